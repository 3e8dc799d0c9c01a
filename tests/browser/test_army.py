import pytest
from playwright.sync_api import expect

from tests.military.soldiers import QUIET_DAY, soldier, war
from tests.staging import install
from tests.turns.sheet.table import ORDERS, gentleman, saved
from turns.lifecycle.opening import found


@pytest.mark.parametrize("width", [360, 1280])
def test_from_a_battle_to_a_regiment_and_the_army_list(campaign, player, new_page, assert_accessible, width):
    paris = war(soldier("major"), soldier(name="Blaise")).play(QUIET_DAY | {"Blaise/death": 12, "a stray shot": 6})
    install(campaign, paris, Armand=player)
    page = new_page(player, viewport={"width": width, "height": 740})
    page.goto("/c/paris/order-of-battle/")
    page.get_by_role("link", name="Results of August 1626").click()
    expect(page.locator(".battalion").filter(has_text="Blaise").get_by_text("killed")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="27th Musketeers").click()
    expect(page.locator(".roster .mine")).to_have_text("Armand")
    assert_accessible(page)
    page.locator(".kicker").get_by_role("link", name="The regiments").click()
    expect(page.locator(".card.accent")).to_contain_text("27th Musketeers")
    assert_accessible(page)


def test_the_odds_follow_his_choice_of_bravery(campaign, player, new_page, assert_accessible):
    found(campaign)
    armand = gentleman(campaign, "Armand", player=player, regiment="27M", rank="private", whereabouts="front")
    page = new_page(player)
    page.goto(ORDERS)
    page.get_by_label("Bravery").select_option("2")
    expect(page.locator(".odds .mine")).to_contain_text("Bravery 2")
    assert_accessible(page)
    assert saved(armand)["front"] == {"bravery": 2}
