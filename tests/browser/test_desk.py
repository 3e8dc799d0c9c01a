"""A GM runs a month from a phone."""

import pytest
from playwright.sync_api import expect

from tests.playing import order
from tests.turns.sheet.table import gentleman, save
from turns.lifecycle import births
from turns.lifecycle.opening import found
from turns.models.press import Piece


@pytest.fixture
def armand(transactional_db, campaign, player):
    found(campaign)
    births.add_rivals(campaign, 5)
    return gentleman(campaign, "Armand", player=player)


@pytest.fixture
def page(new_page, armand, gm):
    page = new_page(gm)
    page.goto("/c/paris/")
    follow(page, "GM’s desk")
    return page


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_gm_corrects_a_sheet_sets_a_die_publishes_and_undoes(page, armand, assert_accessible):
    main = page.get_by_role("main")
    save(armand, {"affairs": [order("join_regiment", regiment="PM")], "week1": [order("rest")]})
    press(page, "Resolve now")

    follow(page, "Sheet of Armand")
    page.get_by_role("combobox", name="Week 1", exact=True).select_option("monastery")
    expect(page.locator("#ledger")).to_contain_text("Alms to the monastery")
    assert_accessible(page)
    follow(page, "Back to the desk")

    follow(page, "Set a die")
    page.get_by_label("Search").fill("armand application")
    press(page, "Find")
    assert_accessible(page)
    follow(page, "Armand: application")
    page.get_by_label("The dice show").fill("6")
    page.get_by_label("Reason").fill("The colonel knew his father")
    assert_accessible(page)
    press(page, "Overrule it")
    assert_accessible(page)

    press(page, "Resolve again")
    expect(main).to_contain_text("Alms to the monastery")
    expect(main).to_contain_text("by the GM’s ruling: succeeded")
    assert_accessible(page)
    press(page, "Publish")
    expect(main).to_contain_text("September 1625 is published")
    armand.refresh_from_db()
    assert armand.regiment == "PM"

    page.goto("/c/paris/gazette/")
    follow(page, "The month’s dice")
    expect(main).to_contain_text("The colonel knew his father")
    assert_accessible(page)

    follow(page, "GM’s desk")
    follow(page, "Undo published months")
    page.get_by_label("Reopen orders").check()
    page.get_by_label("Reason").fill("Half of you were on holiday")
    assert_accessible(page)
    press(page, "Undo")
    expect(page.get_by_role("heading", name="September 1625 Open")).to_be_visible()
    armand.refresh_from_db()
    assert (armand.regiment, armand.cash) == ("", 500)

    press(page, "See as alice")
    page.goto("/c/paris/rulings/")
    expect(main).to_contain_text("Half of you were on holiday")
    assert_accessible(page)


def test_he_clears_his_queue_and_rewords_the_gazette(page, armand, campaign, assert_accessible):
    main = page.get_by_role("main")
    gentleman(campaign, "Blaise")
    save(armand, {"affairs": [order("challenge", opponent="blaise")], "special": "I sell my father’s horse."})
    Piece.objects.create(author=armand, title="An ode", text="To the Queen.")
    page.reload()
    assert_accessible(page)
    press(page, "He has cause")
    press(page, "Approve")
    follow(page, "Add an effect for him")
    page.get_by_label("Crowns").fill("30")
    page.get_by_label("Reason").fill("A yellow horse")
    assert_accessible(page)
    press(page, "Add it")
    follow(page, "Answer it")
    page.get_by_label("Your answer").fill("It fetches thirty crowns.")
    press(page, "Answer")
    expect(main).to_contain_text("Nothing needs you.")

    press(page, "Resolve now")
    follow(page, "Reword the gazette")
    assert_accessible(page)
    follow(page, "Reword the headline")
    page.get_by_label("Your headline").fill("A yellow horse is sold")
    press(page, "Save")
    follow(page, "Preview the gazette")
    expect(page.get_by_role("heading", name="A yellow horse is sold")).to_be_visible()
    assert_accessible(page)


def test_he_adds_a_club_and_is_stopped_from_leaving_a_gap_in_a_table(page, assert_accessible):
    follow(page, "House rules")
    assert_accessible(page)
    page.get_by_role("link", name="Money", exact=True).click()
    page.locator("[name='wealth.1.low']").fill("300")
    press(page, "Save")
    expect(page.get_by_role("main")).to_contain_text("gap between 249 and 300")
    assert_accessible(page)

    follow(page, "House rules")
    page.get_by_role("link", name="Clubs", exact=True).first.click()
    page.get_by_label("Its name").fill("The Pine Cone")
    press(page, "Add the club")
    page.goto("/c/paris/clubs/")
    expect(page.get_by_role("main")).to_contain_text("The Pine Cone")
