"""A newcomer's first month, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.arcadia.factories import PASSWORD
from tests.playing import order
from tests.turns.sheet.table import ORDERS, gentleman, play_month, save, saved
from turns.lifecycle import births
from turns.lifecycle.opening import found
from turns.models import Orders

NAME = "Éloi d’Aubigné"


@pytest.fixture
def paris(transactional_db, campaign):
    found(campaign)
    births.add_rivals(campaign, 5)
    return campaign


@pytest.fixture
def armand(paris, player):
    return gentleman(paris, "Armand", player=player)


def settled(page, words="Saved"):
    expect(page.locator("#saved")).to_have_text(words)


def tab_to(page, control):
    for _ in range(200):
        if control.evaluate("control => control === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"The Tab key never reaches {control}.")


def test_from_sign_up_to_the_gazette(paris, page, assert_accessible):
    page.goto("/c/paris/")
    assert_accessible(page)
    page.get_by_role("link", name="Sign up and play").click()
    page.get_by_label("Email").fill("eloi@example.org")
    page.get_by_label("Username").fill("eloi")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    page.get_by_role("button", name="Join as a player").click()
    page.get_by_role("link", name="Roll your character").click()
    page.get_by_label("His name").fill(NAME)
    page.get_by_role("button", name="Roll the dice").click()
    expect(page.get_by_role("listitem").filter(has_text="Strength")).to_be_visible()
    assert_accessible(page)

    page.get_by_role("button", name="A higher place in society").click()
    assert_accessible(page)
    page.get_by_role("button", name="Take this month").first.click()
    settled(page)
    page.get_by_label("Week 4", exact=True).and_(page.locator("select")).select_option("monastery")
    expect(page.locator("#ledger")).to_contain_text("Alms to the monastery")
    page.get_by_role("button", name="Forecast my month").click()
    expect(page.locator("#forecast")).to_contain_text("You rise")
    page.get_by_role("button", name="My orders are ready").click()
    settled(page, "Saved and ready")
    assert_accessible(page)

    play_month(paris)
    page.goto("/c/paris/")
    expect(page.get_by_role("heading", name="Your September 1625")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Gazette", exact=True).click()
    expect(page.get_by_role("main")).to_contain_text(NAME)


def test_from_sign_up_to_the_gazette_by_keyboard_alone(paris, page):
    def follow(role, name):
        tab_to(page, page.get_by_role(role, name=name, exact=True))
        with page.expect_navigation():
            page.keyboard.press("Enter")

    def enter(control, words):
        tab_to(page, control)
        page.keyboard.type(words)

    page.goto("/c/paris/")
    follow("link", "Sign up and play")
    for label, words in (("Email", "eloi@example.org"), ("Username", "eloi"), ("Password", PASSWORD)):
        enter(page.get_by_label(label), words)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    follow("button", "Join as a player")
    follow("link", "Roll your character")
    enter(page.get_by_label("His name"), NAME)
    follow("button", "Roll the dice")
    follow("link", "Or write your own month from a blank sheet.")

    enter(page.get_by_label("Add to affairs"), "Borrow")
    page.keyboard.press("Enter")
    enter(page.get_by_label("Amount"), "40")
    first_week = page.get_by_role("combobox", name="Week 1", exact=True)
    enter(first_week, "Stay")
    expect(page.locator("#ledger")).to_contain_text("Alms to the monastery")
    expect(first_week).to_be_focused()
    tab_to(page, page.get_by_role("button", name="My orders are ready"))
    page.keyboard.press("Enter")
    settled(page, "Saved and ready")
    expect(page.get_by_role("button", name="Not ready after all")).to_be_focused()
    written = saved(Orders.objects.get().character)
    assert (written["affairs"], written["week1"]) == ([order("borrow", amount=40)], [order("monastery")])

    play_month(paris)
    follow("link", "Gazette")
    expect(page.get_by_role("main")).to_contain_text(NAME)


def test_the_sheet_is_sent_without_javascript(armand, player, new_page):
    page = new_page(player, java_script_enabled=False)
    page.goto(ORDERS)
    page.get_by_label("Add to affairs").select_option("borrow")
    page.get_by_role("button", name="Add", exact=True).click()
    page.get_by_label("Amount").fill("40")
    page.get_by_role("combobox", name="Week 2", exact=True).select_option("monastery")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("button", name="Forecast my month").click()
    page.get_by_role("link", name="Back to my orders").click()
    page.get_by_role("button", name="My orders are ready").click()
    expect(page.locator("#saved")).to_have_text("Saved and ready")
    assert saved(armand) == {
        "support": "as-needed",
        "affairs": [order("borrow", amount=40)],
        "week2": [order("monastery")],
    }


def test_what_he_types_during_a_slow_save_is_kept(armand, player, new_page):
    save(armand, {"affairs": [order("borrow")]})
    page, held = new_page(player), []
    page.goto(ORDERS)
    page.route("**/orders/", lambda route: held.append(route), times=1)
    with page.expect_request("**/orders/"):
        page.get_by_role("combobox", name="Week 1", exact=True).select_option("monastery")
    page.get_by_label("Amount").press_sequentially("12")
    while not held:  # Playwright hands over the route a little after it tells of the request.
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.locator("#ledger")).to_contain_text("Alms to the monastery")
    page.keyboard.type("3")
    expect(page.locator("#ledger")).to_contain_text("+123")
    assert saved(armand)["affairs"] == [order("borrow", amount=123)]


def test_a_save_that_fails_says_so_and_can_be_tried_again(armand, player, new_page):
    page = new_page(player)
    page.goto(ORDERS)
    page.route("**/orders/", lambda route: route.abort(), times=1)
    page.get_by_role("combobox", name="Week 1", exact=True).select_option("monastery")
    settled(page, "Not saved")
    page.get_by_role("button", name="Save").click()
    settled(page)
    assert saved(armand)["week1"] == [order("monastery")]


def test_a_stale_tab_asks_which_sheet_to_keep(armand, player, new_page):
    page = new_page(player)
    page.goto(ORDERS)
    save(armand, {"week1": [order("rest")]})
    page.get_by_role("combobox", name="Week 1", exact=True).select_option("monastery")
    expect(page.locator("#refusal")).to_contain_text("saved from somewhere else")
    assert saved(armand)["week1"] == [order("rest")]
    page.get_by_role("button", name=re.compile("Use this one")).click()
    settled(page)
    assert saved(armand)["week1"] == [order("monastery")]
