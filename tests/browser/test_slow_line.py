"""The sheet and the hall when every answer takes 1.2 seconds, or never comes."""

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from duelling.models import SavedPlan
from tests.arcadia.factories import PASSWORD
from tests.playing import order
from tests.turns.sheet.table import ORDERS, gentleman, play_month, save, saved
from turns.lifecycle.opening import found
from turns.models import Orders

HALL = "/c/paris/practice-hall/"
LATENCY, BETWEEN_TAPS, PATIENCE = 1200, 300, 20_000


@pytest.fixture
def armand(transactional_db, campaign, player):
    found(campaign)
    gentleman(campaign, "Blaise")
    return gentleman(campaign, "Armand", player=player, club="red-phillips")


@pytest.fixture
def slowly(armand, player, new_page):
    """Opens an address as Armand, and then slows the line."""

    def open_slowly(address):
        page = new_page(player, reduced_motion="reduce")
        page.goto(address)
        line = page.context.new_cdp_session(page)
        line.send("Network.enable")
        conditions = {"offline": False, "latency": LATENCY, "downloadThroughput": -1, "uploadThroughput": -1}
        line.send("Network.emulateNetworkConditions", conditions)
        return page

    return open_slowly


def until_it_says(page, words="Saved"):
    expect(page.locator("#saved")).to_have_text(words, timeout=PATIENCE)


def tap(page, *names):
    """As a finger does, without waiting for the page to be ready."""
    for name in names:
        page.get_by_role("button", name=name, exact=True).click(force=True)
        page.wait_for_timeout(BETWEEN_TAPS)


def test_removing_two_affairs_removes_those_two(armand, slowly):
    save(armand, {"affairs": [order("borrow", amount=5), order("buy_horse"), order("lottery")]})
    page = slowly(ORDERS)
    for at in (0, 1):
        page.locator(f'[id="remove:affairs.{at}"]').click()
        page.wait_for_timeout(BETWEEN_TAPS)
    until_it_says(page)
    assert saved(armand)["affairs"] == [order("lottery")]
    expect(page.locator("#items-affairs > li")).to_have_count(1)


def test_what_is_typed_or_added_during_a_save_is_saved(armand, slowly):
    save(armand, {"affairs": [order("borrow", amount=5)], "week1": [order("club")]})
    page = slowly(ORDERS)
    page.get_by_label("Week 2", exact=True).last.select_option("monastery")
    page.get_by_label("Amount").fill("")
    page.get_by_label("Amount").press_sequentially("120", delay=500)
    page.get_by_label("Add to guests").click()
    page.get_by_label("Add to guests").select_option("blaise")
    until_it_says(page)
    assert saved(armand) == {
        "affairs": [order("borrow", amount=120)],
        "week1": [order("club", guests=["blaise"])],
        "week2": [order("monastery")],
    }
    expect(page.get_by_label("Amount")).to_have_value("120")


@pytest.mark.parametrize("address", [ORDERS + "#at-duel", HALL])
def test_routines_tapped_quickly_are_all_kept(armand, slowly, address):
    page = slowly(address)
    tap(page, *(f"Add: {name}" for name in ("Lunge", "Parry", "Lunge", "Kick", "Block", "Slash")))
    expect(page.locator(".routines strong")).to_have_text(
        ["Lunge", "Parry", "Lunge", "Kick", "Block", "Slash"], timeout=PATIENCE
    )
    tap(page, "Remove routine 1, Lunge", "Remove routine 2, Parry", "Move routine 5, Block, up")
    expect(page.locator(".routines strong")).to_have_text(["Lunge", "Block", "Kick", "Slash"], timeout=PATIENCE)
    if address != HALL:
        assert saved(armand)["duel"]["routines"] == ["lunge", "block", "kick", "slash"]


def test_a_saved_plan_brings_its_weapon_and_a_tap_after_it_counts(armand, player, slowly):
    SavedPlan.objects.create(player=player, name="Hack", weapon="cutlass", routines=["slash", "block"])
    page = slowly(ORDERS + "#at-duel")
    tap(page, "Use “Hack” (cutlass)", "Add: Kick")
    until_it_says(page)
    assert saved(armand)["duel"] == {"weapon": "cutlass", "routines": ["slash", "block", "kick"]}


def test_a_stale_tab_shows_what_differs_and_the_sheet_that_it_replaced_comes_back(
    campaign, armand, slowly, assert_accessible
):
    save(armand, {"week1": [order("rest")]})
    page = slowly(ORDERS)
    play_month(campaign)
    save(armand, {"week3": [order("monastery")]}, ready=True)
    page.get_by_label("Week 2", exact=True).last.select_option("bawdyhouse")
    expect(page.locator("#refusal")).to_contain_text("Saved Stay at the monastery", timeout=PATIENCE)
    expect(page.get_by_role("heading", level=1)).to_have_text("Orders for October 1625")
    assert saved(armand) == {"week3": [order("monastery")]}
    assert_accessible(page)
    tap(page, "Use this one for October 1625")
    until_it_says(page, "Saved and ready")
    assert saved(armand) == {"week1": [order("rest")], "week2": [order("bawdyhouse")]}
    page.get_by_role("link", name="Earlier versions of this sheet").click()
    assert_accessible(page)
    page.get_by_role("button", name="Bring this one back").click()
    until_it_says(page, "Saved and ready")
    assert saved(armand) == {"week3": [order("monastery")]}


def test_a_forecast_sends_nothing(armand, slowly):
    page = slowly(ORDERS)
    tap(page, "Forecast my month")
    expect(page.locator("#forecast")).to_contain_text("You stay", timeout=PATIENCE)
    until_it_says(page, "Not sent yet")
    assert not Orders.objects.exists()


def write_to_the_gm(page, words):
    page.locator("#fold-special > summary").click()
    page.get_by_role("textbox", name="A word to the GM").fill(words)


def test_what_is_written_while_the_line_is_down_is_sent_when_it_is_back(armand, player, new_page):
    page = new_page(player)
    page.goto(ORDERS)
    page.context.set_offline(True)
    write_to_the_gm(page, "I bribe the porter.")
    until_it_says(page, "Not saved")
    page.context.set_offline(False)
    until_it_says(page)
    assert saved(armand)["special"] == "I bribe the porter."


def test_a_save_whose_answer_is_lost_is_not_taken_for_another_tabs(armand, player, new_page):
    page = new_page(player)
    page.goto(ORDERS)
    page.route("**/orders/", lambda route: (route.fetch(), route.abort()), times=1)
    page.get_by_label("Add to affairs").select_option("buy_horse")
    until_it_says(page, "Not saved")
    page.get_by_label("Week 2", exact=True).last.select_option("monastery")
    until_it_says(page)
    assert (saved(armand)["affairs"], saved(armand)["week2"]) == ([order("buy_horse")], [order("monastery")])


def test_what_was_not_saved_outlasts_a_reload(armand, player, new_page):
    page = new_page(player)
    page.goto(ORDERS)
    page.route("**/orders/", lambda route: route.abort(), times=1)
    write_to_the_gm(page, "I bribe the porter.")
    until_it_says(page, "Not saved")
    page.on("dialog", lambda leaving: leaving.accept())
    page.reload()
    until_it_says(page)
    assert saved(armand)["special"] == "I bribe the porter."


def test_what_is_written_after_his_sign_in_expires_waits_for_him(armand, player, new_page):
    page = new_page(player)
    page.goto(ORDERS)
    Session.objects.all().delete()
    write_to_the_gm(page, "I bribe the porter.")
    page.locator("[name=login]").fill(player.email)
    page.locator("[name=password]").fill(PASSWORD)
    page.locator("[name=password]").press("Enter")
    page.get_by_role("button", name="Send it now").click()
    until_it_says(page)
    assert saved(armand)["special"] == "I bribe the porter."


def test_a_plan_is_forgotten_only_at_the_second_asking(armand, player, slowly):
    SavedPlan.objects.create(player=player, name="Hack", weapon="cutlass", routines=["slash"])
    page = slowly(HALL)
    page.locator(".forgetting > summary").click()
    assert SavedPlan.objects.exists()
    tap(page, "Forget “Hack” for good")
    expect(page.get_by_role("alert").filter(has_text="is forgotten")).to_be_visible(timeout=PATIENCE)
    assert not SavedPlan.objects.exists()
