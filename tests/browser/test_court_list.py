from tests.military.test_court_list import a_busy_paris
from tests.staging import install


def test_the_courts_ventures_and_prisons_are_accessible_on_a_phone(new_page, campaign, player, assert_accessible):
    install(campaign, a_busy_paris(), Armand=player)
    page = new_page(player)
    for address in ("courts", "ventures", "prisoners"):
        page.goto(f"/c/paris/{address}/")
        assert_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
