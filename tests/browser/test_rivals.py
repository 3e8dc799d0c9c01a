"""A newcomer asks a rival for a favour and an evening, and sees what the rival then thinks of him."""

from playwright.sync_api import expect

from tests.turns.sheet.table import gentleman, play_month, save
from turns.lifecycle.births import add_rivals
from turns.lifecycle.opening import found


def test_he_asks_a_rival_and_is_remembered(campaign, player, new_page, assert_accessible):
    found(campaign)
    add_rivals(campaign, 8)
    gentleman(campaign, "Armand", player=player)
    save(gentleman(campaign, "Raoul", temperament="climber", social_level=12, cash=5000, club="bothwells"), {})
    page = new_page(player)
    page.goto("/c/paris/rivals/")
    expect(page.get_by_text("none of them will plot against you")).to_be_visible()
    assert_accessible(page)

    page.get_by_role("link", name="Raoul", exact=True).click()
    page.get_by_role("button", name="Ask for a favour").click()
    expect(page.get_by_role("status")).to_contain_text("No. He does not use his influence for a stranger.")
    page.get_by_label("For an evening").select_option("Week 2")
    page.get_by_role("button", name="Ask for an evening").click()
    expect(page.get_by_role("heading", name="He has a price: 48 crowns")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Agree to it").click()
    expect(page.get_by_text("Week 2 of your sheet now takes you to his club.")).to_be_visible()

    play_month(campaign)
    page.goto("/c/paris/rivals/")
    expect(page.get_by_text("You spent an evening with him")).to_be_visible()
    assert_accessible(page)
