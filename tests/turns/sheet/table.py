"""Sets the table for tests of the sheet, and fills in its form as a browser with no script would."""

from html.parser import HTMLParser

from arcadia.campaigns.models import Campaign
from characters.models import Character
from turns.lifecycle import publishing, resolving
from turns.models import Orders
from turns.sheet import closing
from turns.sheet.repeating import draft_of
from turns.sheet.saving import save_sheet

ORDERS = "/c/paris/orders/"


def gentleman(campaign, name, **columns):
    given = {"social_level": 4, "cash": 500, "has_leave": True, "arrived": campaign.month} | columns
    return Character.objects.create(campaign=campaign, name=name, **given)


def save(man, document, **arguments):
    campaign = Campaign.objects.get(pk=man.campaign_id)
    return save_sheet(campaign, man.key, document, **{"month": campaign.month, "version": None} | arguments)


def saved(man):
    return draft_of(Orders.objects.filter(character=man).latest("turn__month"))


def play_month(campaign):
    turn = campaign.turns.current().get()
    closing.close(turn.pk)
    resolving.play(turn.pk)
    assert publishing.publish(turn.pk)
    campaign.refresh_from_db()


class Paper(HTMLParser):
    """The sheet as a page shows it: what its form would send, and what each list offers."""

    def __init__(self, client, response=None):
        super().__init__()
        self.client, self.response = client, response or client.get(ORDERS)
        self.html, self.values, self.offers, self.into = self.response.text, {}, {}, None
        self.feed(self.html[self.html.index('<form id="sheet"') :])

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        name, value = attributes.get("name"), attributes.get("value", "")
        if tag == "input" and (attributes.get("type") not in ("checkbox", "radio") or "checked" in attributes):
            self.values[name] = value
        elif tag == "select":
            self.list, self.offers[name] = name, {}
        elif tag == "option":
            self.into = self.offers[self.list], value
            if "selected" in attributes or not self.offers[self.list]:
                self.values[self.list] = value
        elif tag == "textarea":
            self.into, self.values[name] = (self.values, name), ""

    def handle_data(self, data):
        if self.into:
            self.into[0][self.into[1]] = data

    def handle_endtag(self, tag):
        self.into = None

    def send(self, changes=(), act="save"):
        response = self.client.post(
            self.response.wsgi_request.path, {**self.values, **dict(changes), "act": act}, follow=True
        )
        return Paper(self.client, response)
