import pytest
from playwright.sync_api import expect

from tests.duelling.bouts import duel
from tests.staging import install
from tests.turns.sheet.table import ORDERS, gentleman, saved
from turns.lifecycle.opening import found

HALL = "/c/paris/practice-hall/"
REPLAY = "/c/paris/duels/1626-01/Armand.v.Blaise/"


@pytest.fixture
def armand(transactional_db, campaign, player):
    found(campaign)
    gentleman(campaign, "Blaise")
    return gentleman(campaign, "Armand", player=player)


def add(editor, *names):
    for name in names:
        count = editor.locator(".routines li").count()
        editor.get_by_role("button", name=f"Add: {name}", exact=True).click()
        expect(editor.locator(".routines li")).to_have_count(count + 1)


def test_a_replay_is_acted_out_or_else_is_a_table(transactional_db, campaign, new_page, assert_accessible):
    install(campaign, duel())
    page = new_page(reduced_motion="reduce")
    page.goto(REPLAY)
    page.get_by_role("button", name="The next beat").click(click_count=2)
    expect(page.locator(".commentary")).to_have_text("Armand lunges home for 20.")
    expect(page.get_by_label("Endurance of Blaise")).to_have_attribute("value", "80")
    assert_accessible(page)
    page.get_by_role("slider").press("End")
    expect(page.locator(".commentary")).to_have_text("Blaise surrenders. Armand has the day.")

    plain = new_page(java_script_enabled=False)
    plain.goto(REPLAY)
    expect(plain.get_by_role("row")).to_have_count(1 + 9)
    expect(plain.get_by_role("button", name="Play")).to_be_hidden()


@pytest.mark.parametrize("scripts", [True, False])
def test_a_plan_goes_from_the_hall_to_the_sheet(armand, player, new_page, assert_accessible, scripts):
    page = new_page(player, java_script_enabled=scripts, reduced_motion="reduce")
    page.goto(HALL)
    add(page, "Lunge", "Kick")
    page.get_by_role("button", name="Move routine 2, Kick, up").press("Enter")
    expect(page.locator(".routines li").first).to_contain_text("1 close 2 kick")
    page.get_by_role("button", name="Fight it out").click()
    expect(page.locator("#prospects")).to_contain_text("One of the 1,000 bouts")
    if scripts:
        assert_accessible(page)
    page.get_by_label("A name for this plan").fill("The boot")
    page.get_by_role("button", name="Save the plan").click()
    expect(page.get_by_role("alert").filter(has_text="Saved.")).to_be_visible()

    page.goto(ORDERS)
    page.locator("#at-duel > summary").click()
    page.get_by_role("button", name="Use “The boot”").click()
    expect(page.locator(".routines li").first).to_be_visible()
    page.get_by_label("An enmity of regiments").uncheck()
    page.get_by_role("button", name="Add a plan").click()
    page.get_by_label("Against this man").select_option(label="Blaise")
    add(page.locator(".special-plan"), "Block")
    if scripts:
        expect(page.locator("#saved")).to_have_text("Saved")
        assert_accessible(page)
    orders = saved(armand)["duel"]
    assert orders == {
        "weapon": "rapier",
        "routines": ["kick", "lunge"],
        "challenge_on": [],
        "plans": [{"opponent": "blaise", "routines": ["block"]}],
    }
