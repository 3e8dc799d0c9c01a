"""A campaign with a past, read on a phone."""

import html
import re
from urllib.parse import urljoin, urlsplit

import pytest
from django.urls import resolve
from playwright.sync_api import expect

from characters.models import Character
from turns.lifecycle import births
from turns.simulation import campaigns

HOME = "/c/old-paris/"


@pytest.fixture
def played(transactional_db):
    def play(characters, months):
        campaign = campaigns.start("old-paris", seed=1)
        list(campaigns.play_on(campaign, characters, months))
        return campaign

    return play


def one_page_of_each_kind(client):
    """By route, the first page of it that links lead to."""
    found, waiting = {}, [HOME]
    while waiting:
        address = waiting.pop(0)
        route = resolve(address).view_name
        if route in found or (response := client.get(address)).status_code != 200:
            continue
        if response["Content-Type"].startswith("text/html"):
            found[route] = address
            links = (html.unescape(link) for link in re.findall(r'<a [^>]*href="([^"]+)"', response.text))
            waiting += [path for link in links if (path := urlsplit(urljoin(address, link)).path).startswith("/")]
    return found


def test_every_kind_of_page_is_accessible(played, django_user_model, client, new_page, assert_accessible):
    campaign, user = played(30, months=10), django_user_model.objects.create(username="veteran")
    campaign.memberships.create(user=user)
    man = Character.objects.filter(Character.live, campaign=campaign, whereabouts="paris").earliest("arrived", "key")
    man.player, man.temperament = user, ""
    man.save()
    client.force_login(user)
    pages, page = one_page_of_each_kind(client), new_page(user)
    assert {"turns:gazette_of", "turns:person", "turns:rule", "military:regiment", "duelling:replay"} <= set(pages)
    for address in pages.values():
        page.goto(address)
        assert_accessible(page)


def test_the_last_gazette_can_be_read_offline(played, page):
    headline = played(8, months=1).turns.published().get().gazette.headline
    page.goto(HOME)
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    page.reload()
    page.context.set_offline(True)
    page.goto(f"{HOME}people/")
    expect(page.get_by_role("heading", name=headline)).to_be_visible()
    expect(page.get_by_role("status")).to_contain_text("You are offline")


def test_the_longest_name_widens_no_page(transactional_db, django_user_model, client, new_page):
    campaign, user = campaigns.start("old-paris", seed=1), django_user_model.objects.create(username="w" * 150)
    campaign.memberships.create(user=user)
    births.enrol(campaign, "W" * 60, user)
    list(campaigns.play_on(campaign, 8, months=2))
    client.force_login(user)
    page, too_wide = new_page(user), []
    for address in one_page_of_each_kind(client).values():
        page.goto(address)
        too_wide += [address] * page.evaluate("Number(document.documentElement.scrollWidth > innerWidth)")
    assert too_wide == []
