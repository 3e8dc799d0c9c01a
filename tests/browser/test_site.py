from urllib.parse import urlsplit

from playwright.sync_api import expect

from arcadia.campaigns.models import Campaign
from tests.arcadia.factories import PASSWORD


def test_an_invited_newcomer_signs_up_and_joins_without_javascript(new_page, campaign):
    Campaign.objects.update(open_to_all=False)
    page = new_page(java_script_enabled=False)
    page.goto(urlsplit(campaign.invitation_url).path)
    page.get_by_role("main").get_by_role("link", name="Sign up").click()
    page.get_by_label("Email").fill("eloise@example.org")
    page.get_by_label("Username").fill("Éloïse")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign Up").click()
    page.get_by_role("button", name="Join as a player").click()
    expect(page.get_by_text("You have joined Paris as a player.")).to_be_visible()


def test_the_sites_own_pages_are_accessible(new_page, player, other_campaign, assert_accessible):
    for user, addresses in (
        (None, ["/accounts/signup/", "/accounts/login/", "/nothing/"]),
        (player, ["/", "/accounts/", "/accounts/email/", "/c/lyon/join/"]),
    ):
        page = new_page(user)
        for address in addresses:
            page.goto(address)
            assert_accessible(page)


def test_the_menu_opens_and_shuts_by_keyboard(new_page, player, assert_accessible):
    page = new_page(player)
    page.goto("/c/paris/leave/")
    link = page.get_by_role("link", name="Leave the campaign")
    page.locator(".site-menu summary").press("Enter")
    expect(link).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(link).to_be_hidden()
