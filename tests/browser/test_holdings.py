"""A seigneur governs from a phone."""

import pytest
from playwright.sync_api import expect

from tests.domains.estates import Estate, lord
from tests.playing import order
from tests.staging import install
from turns.lifecycle.opening import found


@pytest.fixture
def page(new_page, campaign, player):
    estate = Estate(lord(units=["archers", {"cavalry": True}], treasury=9000)).garrison("Valmont", "watch")
    estate.appoint("castellan").give(castellan=order("raid", neighbour="Valmont", men=20))
    install(campaign, estate, Armand=player)
    found(campaign)
    return new_page(player)


def test_from_the_map_to_a_raids_report(page, assert_accessible):
    page.goto("/c/paris/provinces/")
    assert_accessible(page)
    page.get_by_role("link", name="Armand, held by Armand").click()
    expect(page.get_by_role("heading", name="1st Archers")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Armand upon Valmont").click()
    expect(page.get_by_role("heading", name="Round 1")).to_be_visible()
    assert_accessible(page)


def test_the_sheet_gives_each_order_its_price_and_the_odds_of_whoever_acts(page):
    page.goto("/c/paris/orders/")
    part = page.locator("#at-holding")
    if part.get_attribute("open") is None:
        part.locator("summary").first.click()
    part.get_by_label("Seneschal", exact=True).and_(page.locator("select")).select_option("raise_popularity")
    expect(part).to_contain_text("1,500 sous. Persuasion on d6.")
    expect(part).to_contain_text("50%")
    part.get_by_label("Yourself", exact=True).and_(page.locator("select")).select_option("rule")
    expect(page.locator("#weeks")).to_contain_text("Attend to your estate")
    part.get_by_label("Marshal", exact=True).and_(page.locator("select")).select_option("hire")
    expect(part).to_contain_text("Takes your support to 4 of 3")
