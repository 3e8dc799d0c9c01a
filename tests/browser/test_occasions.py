"""A race from the GM's desk to the winning post, and a game of one's own, on phones."""

from django.urls import reverse
from playwright.sync_api import expect

from tests.playing import Paris, man
from tests.staging import install
from tests.turns.sheet.table import play_month
from turns.lifecycle.opening import found


def test_a_race_is_staged_entered_and_watched(campaign, gm, player, rival_player, new_page, assert_accessible):
    riders = {"Armand": player, "Blaise": rival_player, "Claude": gm}
    town = Paris(*(man(name, club="red-phillips") for name in riders))
    for each in town.month.men():
        each.horses = 1
    install(campaign, town, **riders)
    found(campaign)
    desk = new_page(gm)
    desk.goto(reverse("admin:desk", args=[campaign.pk]))
    desk.get_by_role("link", name="Stage an occasion").click()
    assert_accessible(desk)
    desk.get_by_role("link", name="Stage a new one").click()
    desk.get_by_label("Title").fill("The Dauphin’s Plate")
    desk.get_by_label("Contest").select_option("race")
    assert_accessible(desk)
    desk.get_by_role("button", name="Put it in the diary").click()

    for user in riders.values():
        page = new_page(user)
        page.goto("/c/paris/")
        page.get_by_role("link", name="open invitation").click()
        page.get_by_role("button", name="Compete").click()
        expect(page.get_by_text("On your sheet", exact=True)).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Change").click()
    page.get_by_label("Wager").fill("15")
    page.get_by_role("button", name="Change my order").click()
    expect(page.get_by_text("Competes")).to_have_count(3)
    assert_accessible(page)
    race = page.url
    page.goto("/c/paris/occasions/new/")
    assert_accessible(page)

    play_month(campaign)
    page.goto(race)
    expect(page.locator("use.running")).to_have_count(3)
    expect(page.get_by_role("main")).to_contain_text("15 crowns were staked")
    assert_accessible(page)


def test_five_taps_from_the_front_page_to_his_first_gazette(stranger, new_page, assert_accessible):
    page = new_page(stranger)
    page.goto("/")
    page.get_by_role("button", name="Play now").click()
    name = page.get_by_label("His name").input_value()
    page.get_by_role("button", name="Roll the dice").click()
    page.get_by_role("button", name="A higher place in society").click()
    assert_accessible(page)
    page.get_by_role("button", name="Take this month").first.click()
    page.get_by_role("button", name="Play October", exact=True).click()
    page.wait_for_url("**/gazette/1625-10/")
    expect(page.get_by_role("main")).to_contain_text(name)

    page.get_by_role("link", name="Orders", exact=True).click()
    page.get_by_role("link", name="December").click()
    page.get_by_role("combobox", name="Week 1", exact=True).select_option("rest")
    expect(page.get_by_role("img", name="written")).to_be_visible()
    assert_accessible(page)
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Forget this sheet").click()
    expect(page.get_by_text("You now have no sheet for December 1625.")).to_be_visible()
