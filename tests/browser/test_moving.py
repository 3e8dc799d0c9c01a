from pathlib import Path

from playwright.sync_api import expect

from characters.models import Character
from turns.lifecycle.opening import found

TESTS = Path(__file__).parents[1]


def test_a_gm_corrects_his_roster_brings_it_in_and_a_player_claims_his_man(
    new_page, campaign, gm, stranger, assert_accessible
):
    found(campaign)
    page = new_page(gm)
    page.goto(f"/admin/campaigns/campaign/{campaign.pk}/desk/")
    page.get_by_role("link", name="Bring in a roster").click()
    assert_accessible(page)
    faulty = b"Name;SL;Club;Notes\nCyrano;four;Bothwels;poet\nRagueneau;2;;"
    page.get_by_label("Spreadsheet").set_input_files({"name": "men.csv", "mimeType": "text/csv", "buffer": faulty})
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_text("Row 2, column B (sl): “four” is not a number.")).to_be_visible()
    assert_accessible(page)

    page.get_by_label("Spreadsheet").set_input_files(TESTS / "turns/transfer/rosters/french.xlsx")
    page.get_by_role("button", name="Preview again").click()
    expect(page.get_by_role("cell", name="15,000")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Bring them in").click()
    link = page.get_by_role("textbox", name="Blaise").input_value()
    assert_accessible(page)

    his = new_page(stranger)
    his.goto(link[link.index("/c/") :])
    assert_accessible(his)
    his.get_by_role("button", name="Take the seat").click()
    expect(his.get_by_text("You have your seat in Paris.")).to_be_visible()
    assert Character.objects.get(player=stranger).name == "Blaise"


def test_a_gm_imports_a_campaign_copies_it_and_exports_it(new_page, stranger, assert_accessible):
    page = new_page(stranger)
    page.goto("/admin/")
    page.get_by_role("link", name="Import a campaign").click()
    page.get_by_label("Export").set_input_files(TESTS / "turns/transfer/rosters/french.xlsx")
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("alert")).to_contain_text("not an export")
    assert_accessible(page)
    page.get_by_label("Export").set_input_files(TESTS / "exports/1.0.0.json")
    page.get_by_role("button", name="Import").click()
    assert_accessible(page)
    page.get_by_role("link", name="the desk").click()

    page.get_by_role("link", name="Try a change on a copy").click()
    assert_accessible(page)
    page.get_by_role("button", name="Make a private copy").click()
    expect(page.get_by_role("heading", name="Le Siège (copy)")).to_be_visible()

    page.get_by_role("link", name="Export the campaign").click()
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the export").click()
    assert b"Armand" in download.value.path().read_bytes()
