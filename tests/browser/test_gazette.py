"""The gazette on a phone, and a player's line from his sheet to the page."""

from playwright.sync_api import expect

from characters.models import Character
from turns.simulation import campaigns

HOME = "/c/old-paris/"


def test_a_line_on_his_sheet_is_in_his_month_on_the_first_screen(
    transactional_db, django_user_model, new_page, assert_accessible
):
    campaign, user = campaigns.start("old-paris", seed=1), django_user_model.objects.create(username="veteran")
    list(campaigns.play_on(campaign, 30, 9))
    campaign.memberships.create(user=user)
    man = Character.objects.filter(
        Character.live, campaign=campaign, whereabouts="paris", regiment="", church="", ill=False
    ).first()
    man.player, man.temperament = user, ""
    man.save()
    campaign.turns.current().get().orders.filter(character=man).delete()
    page = new_page(user)
    page.goto(f"{HOME}orders/")
    page.locator('select[name="week1.0.do"]').select_option("rest")
    page.get_by_text("A line for the gazette…").first.click()
    page.get_by_label("In your own words").first.fill("I was thinking, whatever the servants say")
    page.get_by_label("In your own words").first.blur()
    expect(page.locator("summary", has_text="I was thinking")).to_be_visible()
    list(campaigns.play_on(campaign, 30, 10))

    page.goto(f"{HOME}gazette/")
    for part in (".yours", ".lead h2", ".lead .drop-cap"):
        expect(page.locator(part)).to_be_in_viewport()
    expect(page.locator(".gazette")).to_contain_text("“I was thinking, whatever the servants say.”")
    assert_accessible(page)
    for address in ("gazette/threads/", "gazette/volume/1626/", f"people/{man.key}/"):
        page.goto(HOME + address)
        assert_accessible(page)
