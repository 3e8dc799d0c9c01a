"""An invented campaign of 25 players moves in from one untidy workbook."""

import pytest
from playwright.sync_api import expect

from characters.models import Character, Debt
from society.models.ladies import Lady
from tests.turns.transfer.test_roster import workbook
from turns.lifecycle.opening import found

FIRST = ["Aubin", "Bastien", "Corentin", "Didier", "Émile"]
LAST = ["Fauvel", "Garnier", "Huet", "Joubert", "Lenoir"]
NAMES = [f"{first} de {last}" for first in FIRST for last in LAST]
CLUBS = ["Red Phillips", "frog & peach", "-", "BLUE GABLES", "The Swan"]
SERVICE = {
    0: ("GDMD", "Lt.Col"),
    1: ("gdmd", "Captain/Brevet Major"),
    2: ("KM", "major"),
    3: ("Picardy Musketeers", ""),
}


def untidy():
    def row(at, name):
        cash = "Comfy" if at == 4 else f"{1000 + at:,} cr"
        initials = f"{name[0]}d{name.split()[-1][0]}"
        return [f" {name} ", initials, 12 - at % 5, cash, CLUBS[at % 5], *SERVICE.get(at, ("", "")), "owes me an email"]

    headings = ["Character", "Abbr", "SL", "Dosh", "Club", "Regiment", "Rank", "Notes"]
    men = [row(*each) for each in enumerate(NAMES)]
    return workbook(
        **{
            "Sept 1625": [["Le Mercure: who is who"], [], headings, *men[:12], [], *men[12:]],
            "Mistresses": [
                ["Lady", "SL", "Attr", "Attendant"],
                ["Odette", 17, "B W I", "AdF"],
                ["Ninon", 9, "B", None],
            ],
            "Loans": [["Debtor", "Owed to", "Crowns", "Due"], ["BdG", "Shylocks", "400", "Dec 1625"]],
        }
    )


@pytest.fixture
def desk(campaign, gm, new_page):
    found(campaign)
    page = new_page(gm)
    page.goto(f"/admin/campaigns/campaign/{campaign.pk}/desk/")
    return page


def test_a_campaign_moves_in_and_plays_a_month(campaign, desk, stranger, new_page, assert_accessible):
    home = desk.url
    desk.get_by_role("link", name="Upload your spreadsheet").click()
    desk.get_by_label("Spreadsheet").set_input_files({"name": "game.xlsx", "mimeType": "", "buffer": untidy()})
    desk.get_by_role("button", name="Preview").click()
    assert_accessible(desk)
    expect(desk.get_by_label("Lt.Col")).to_have_value("lt-colonel")
    desk.get_by_label("GDMD").select_option(label="A new regiment, on the terms of Dragoon Guards")
    desk.get_by_label("The Swan").select_option(label="A new club, on the terms of Hunter’s")
    desk.get_by_label("Dosh").select_option(label="Cash")
    desk.get_by_role("button", name="Use these meanings").click()
    desk.get_by_label("Comfy").select_option(label="1,000 crowns (Comfy)")
    desk.get_by_role("button", name="Use these meanings").click()
    expect(desk.get_by_text("These are not read: Notes.")).to_be_visible()
    assert not Character.objects.exists()
    desk.get_by_role("button", name="Bring them in").dblclick()
    expect(desk.get_by_text("Characters brought in: 25.")).to_be_visible()
    link = desk.get_by_label("Aubin de Fauvel", exact=True).input_value()

    aubin = Character.objects.get(name="Aubin de Fauvel")
    assert (aubin.regiment, aubin.rank, aubin.cash, aubin.club) == ("gdmd", "lt-colonel", 1000, "red-phillips")
    assert Lady.objects.filter(lover=aubin, social_level=17, wealthy=True).count() == 1
    assert (Debt.objects.get().borrower.name, Character.objects.filter(club="the-swan").count()) == (
        "Bastien de Garnier",
        5,
    )

    desk.goto(home)
    desk.get_by_role("link", name="Play a trial month on a copy").click()
    desk.get_by_role("button", name="Make a private copy").click()
    resolve(desk)
    desk.goto(home)
    expect(desk.get_by_role("listitem").filter(has_text="Play a trial month")).to_contain_text("Done")
    assert_accessible(desk)

    player = new_page(stranger)
    player.goto(link[link.index("/c/") :])
    player.get_by_role("main").get_by_role("button").click()
    resolve(desk)
    desk.get_by_role("button", name="Publish").click()
    expect(desk.get_by_role("heading", name="October 1625")).to_be_visible()
    player.goto("/c/paris/report/")
    expect(player.get_by_role("main")).to_contain_text("Odette")


def resolve(desk):
    desk.get_by_role("button", name="Resolve now").click()
    expect(desk.get_by_role("button", name="Publish")).to_be_visible(timeout=30_000)


def test_a_gm_adds_an_office_and_sets_its_terms(campaign, desk, assert_accessible):
    desk.get_by_role("link", name="House rules", exact=True).click()
    assert_accessible(desk)
    desk.get_by_role("link", name="Offices").first.click()
    desk.locator("#name-offices").fill("Master of the Hounds")
    desk.locator("#like-offices").select_option(label="Chancellor")
    desk.get_by_role("button", name="Add the office").click()
    expect(desk.get_by_role("heading", name="Master of the Hounds")).to_be_visible()
    desk.get_by_label("Month", exact=True).select_option(label="October")
    desk.get_by_label("Terms Pay").fill("35")
    assert_accessible(desk)
    desk.get_by_role("button", name="Save").click()
    expect(desk.get_by_text("Saved. It holds from September 1625.")).to_be_visible()
    campaign.refresh_from_db()
    office = campaign.house_rules["offices"]["kinds"]["master-of-the-hounds"]
    assert (office["month"], office["terms"]["pay"]) == (10, 35)
    desk.goto("/c/paris/rules/offices/")
    expect(desk.get_by_role("row").filter(has_text="Master of the Hounds")).to_contain_text("35")
