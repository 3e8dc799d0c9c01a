"""Every route is walked by those who must learn nothing from it. A new route is walked with no change here."""

import re
from copy import deepcopy
from html import unescape
from unittest.mock import patch
from urllib.parse import unquote, urlsplit

import pytest
import time_machine
from django.contrib import admin
from django.core.cache import cache
from django.db import transaction
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from arcadia.campaigns.models import Campaign
from characters.models import Character, Exhibit
from tests.secrets.planting import STEM, SURNAME, plant, resolve, seeds
from tests.secrets.routes import crawl, is_a_models_page, routes, spellings
from turns.home.api.world import kinds
from turns.lifecycle.opening import found
from turns.models.press import Invitation, Piece
from turns.models.talk import Post, Thread
from turns.models.tokens import Token

pytestmark = pytest.mark.slow
#: What the content security policy forbids, and a browser would therefore silently leave out.
INLINE = re.compile(rb'<style|<script(?![^>]*(?:src=|json))|<[^>]*\s(?:style|on[a-z]+|hx-on[\w:-]*)="')
PRIVATE_TALK = {"letter", "club title", "club post", "circle title", "circle post"}


class Visitor(Client):
    """Leaves no trace: no request signs him out, spends his allowance or removes a secret before it is found."""

    def __init__(self, user=None):
        super().__init__()
        if user:
            self.force_login(user)

    def request(self, **request):
        cookies = deepcopy(self.cookies)
        cache.clear()
        with transaction.atomic():
            response = super().request(**request)
            transaction.set_rollback(True)
        self.cookies = cookies
        return response


def text_of(response):
    """Headers and body, with figures as they would be written with no commas."""
    return re.sub(
        r"(?<=\d),(?=\d{3})", "", unescape(f"{response.headers} {response.getvalue().decode(errors='replace')}")
    )


def found_in(address, response, secrets):
    """What is in the address he knew already. A figure counts only where it stands alone, not inside a hash."""
    text = text_of(response)
    return {
        what
        for what, marker in secrets.items()
        if str(marker) in text
        and str(marker) not in unquote(address)
        and re.search(rf"\b{re.escape(str(marker))}\b", text)
    }


def keeps_to_the_policy(response):
    is_a_page = response.get("Content-Type", "").startswith("text/html")
    return "Content-Security-Policy" in response and not (is_a_page and INLINE.search(response.content))


def every_address(campaign):
    months = [turn.month.iso for turn in campaign.turns.all()]
    by_name = {
        "slug": [campaign.slug],
        "campaign": list(Campaign.objects.values_list("pk", flat=True)),
        "month": months,
        "date": months,
        "key": ["Armand", "a-key", *Exhibit.objects.values_list("key", flat=True)],
        "kind": list(kinds()),
        "number": [row.pk for model in (Campaign, Piece, Invitation, Token) for row in model.objects.all()],
        "app_label": ["turns"],
    }
    in_the_talk = {
        "key": ["club-hunters", "circles", *Thread.objects.values_list("key", flat=True)],
        "number": list(Post.objects.values_list("pk", flat=True)),
    }

    def values_for(view, name):
        if name in ("object_id", "id") and hasattr(view, "model_admin"):
            return view.model_admin.model._default_manager.order_by("pk").values_list("pk", flat=True)[:1] or [1]
        if ".talk" in view.__module__ and name in in_the_talk:
            return in_the_talk[name]
        return by_name.get(name, [1, "Armand", months[0]])

    spelt = {route.shape: spellings(route, values_for) for route in routes()}
    assert [shape for shape, addresses in spelt.items() if not addresses] == [], "Give these routes values above."
    return [*(address for addresses in spelt.values() for address in addresses), *autocompletes()]


def autocompletes():
    for model, page in admin.site._registry.items():
        for field in page.autocomplete_fields:
            names = model._meta
            yield f"/admin/autocomplete/?app_label={names.app_label}&model_name={names.model_name}&field_name={field}"


@pytest.fixture
def secrets(campaign, player, rival_player, other_campaign, caplog):
    caplog.set_level("CRITICAL", "django.request")  # Or a failure would come with a thousand refusals.
    with time_machine.travel(timezone.now(), tick=False):
        planted = plant(campaign, player, rival_player)
        found(other_campaign)
        yield planted


@pytest.fixture
def outsiders(stranger, rival_player, other_gm):
    users = {"a passer-by": None, "a stranger": stranger, "the rival": rival_player, "another GM": other_gm}
    return {who: Visitor(user) for who, user in users.items()}


def explore(addresses, secrets, campaign, *insiders):
    """Returns every address that those who may know come upon, and which secrets they are shown."""
    reached, shown = dict.fromkeys(addresses), set()
    for user in insiders:
        for address, response in crawl(Visitor(user), addresses):
            assert found_in(address, response, seeds(campaign)) == set(), address
            assert keeps_to_the_policy(response), address
            reached[address] = None
            shown |= found_in(address, response, secrets)
    return list(reached), shown


def attempts(visitor, address):
    yield (page := visitor.get(address))
    if page.status_code == 200 and 'name="q"' in text_of(page):
        yield visitor.get(urlsplit(address).path, {"q": STEM})
    if not is_a_models_page(address):
        yield visitor.post(address)


def leaks(outsiders, addresses, secrets):
    # Outside a campaign's own desk, the admin has no cause to name its people at all.
    in_the_admin = secrets | {"a name": SURNAME}
    return "\n".join(
        f"{address} shows {who} {what}"
        for who, visitor in outsiders.items()
        for address in addresses
        for response in attempts(visitor, address)
        for what in found_in(address, response, in_the_admin if address.startswith("/admin/") else secrets)
    )


def test_no_route_gives_away_a_secret(campaign, secrets, gm, player, outsiders):
    addresses, everything = every_address(campaign), secrets | seeds(campaign)
    models_pages = [each for each in addresses if is_a_models_page(each)]
    others = [each for each in addresses if each not in models_pages]

    while_open, shown = explore(others, secrets, campaign, player)
    assert leaks(outsiders, while_open, everything) == ""

    resolve(campaign.turns.current().get())
    webhook = reverse("admin:turns_webhook_change", args=[campaign.webhook.pk])
    in_review, shown_to_the_gm = explore([*while_open, webhook], secrets, campaign, gm)
    assert leaks(outsiders, in_review + models_pages, everything) == ""

    assert shown_to_the_gm & PRIVATE_TALK == set()
    assert shown | shown_to_the_gm == set(secrets), "A marker that nobody is shown proves nothing."


def test_no_page_changes_with_a_hidden_author(campaign, secrets, rival_player):
    def pages():
        with (
            patch("django.middleware.csrf._get_new_csrf_string", return_value="0" * 32),
            patch("arcadia.templatetags.stamps.new_token", return_value="0"),
        ):
            return {address: page.getvalue() for address, page in crawl(rival, addresses)}

    rival = Visitor(rival_player)
    addresses = [each for each in every_address(campaign) if f"/{campaign.slug}/" in each]
    before = pages()
    # The gazette is stored as it was printed, so the change below cannot reach it.
    month = campaign.turns.published().get().month
    printed = rival.get(f"/api/v1/campaigns/paris/gazettes/{month.iso}/").json()["edition"]["articles"]
    libel = {"title": "A libel", "text": "Fie!"}
    assert sorted(printed, key=len) == [libel, libel | {"byline": "Argus"}]
    Piece.objects.update(author=Character.objects.get(key="Claude"))
    assert [address for address, page in pages().items() if page != before[address]] == []


def test_a_private_campaign_shows_outsiders_nobody(campaign, secrets, outsiders):
    Campaign.objects.filter(pk=campaign.pk).update(private=True, description=secrets.word("description"))
    del outsiders["the rival"]
    addresses = [each for each in every_address(campaign) if not each.startswith("/admin/")]
    assert leaks(outsiders, addresses, secrets | {"a name": SURNAME}) == ""


def test_no_route_fails_on_a_mangled_address(campaign, secrets, gm, player):
    def values_for(view, name):
        real = {"slug": [campaign.slug], "campaign": [campaign.pk, "9" * 30]}
        return real.get(name, ["%00", "9" * 30, "0000-00", "9999-12"])

    query = "?" + "&".join(f"{name}=%00é" for name in ("q", "page", "page_size", "man", "to", "next", "from"))
    mangled = [each for route in routes() for each in spellings(route, values_for) if not is_a_models_page(each)]
    mangled.remove("/healthz")
    resolve(campaign.turns.current().get())
    at_the_desk, elsewhere = Visitor(gm), Visitor(player)
    at_the_desk.raise_request_exception = elsewhere.raise_request_exception = False
    answers = {each: (at_the_desk if each.startswith("/admin/") else elsewhere).get(each + query) for each in mangled}
    assert [address for address, answer in answers.items() if answer.status_code >= 500] == []
