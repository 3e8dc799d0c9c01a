"""All that a player can read of a campaign: its pages, found by following links, and the API's stored documents."""

import re
from html import unescape
from urllib.parse import urljoin, urlsplit

DOCUMENTS = ("gazettes/{month}/", "gazettes/{month}/exhibits/", "reports/{month}/")
LISTS = ("characters/", "world/lady/", "world/holding/", "orders/standing/", "press/", "letters/")


def addresses(client, home):
    """Those that are linked from the home page, at any remove, but for the player rules."""
    waiting, found = [home], {}
    while waiting:
        address = waiting.pop()
        if address in found or not address.startswith(home) or address.startswith(f"{home}rules/"):
            continue
        found[address] = response = client.get(address)
        if response.status_code == 200:
            waiting += [urlsplit(urljoin(address, link)).path for link in re.findall('href="([^"]*)"', response.text)]
    return sorted(address for address, response in found.items() if response.status_code == 200)


def documents(client, campaign):
    months = [turn.month.iso for turn in campaign.turns.published()]
    calls = [*LISTS, *(call.format(month=month) for month in months for call in DOCUMENTS)]
    answers = {call: client.get(f"/api/v1/campaigns/{campaign.slug}/{call}") for call in calls}
    assert {call: each.status_code for call, each in answers.items()} == dict.fromkeys(calls, 200)
    return {call: each.json() for call, each in answers.items()}


def words_on(client, address):
    response = client.get(address, follow=True)
    assert response.status_code == 200, address
    return " ".join(unescape(re.sub("<[^>]*>", "", response.text)).split())
