"""The court list, the ventures and the prisoners, as each viewer sees them."""

import pytest

from characters.rules.records import lay_charge
from military.models.captivity import Spy
from society.rules.gaol import imprison
from society.rules.investments import invest
from tests.playing import man, order, play
from tests.staging import install


def a_busy_paris():
    paris = play(
        man("Armand", cash=5000, affairs=order("sponsor", destination="persia", amount=1500)),
        man("Blaise", regiment="27M", rank="captain", whereabouts="captive"),
        man("Denis", sl=13, regiment="PM", rank="major"),
        month="1626-03",
    )
    month, armand = paris.month, paris.man("Armand")
    armand.social_level = 4
    lay_charge(month, armand, "bribery", guilty=True)
    lay_charge(month, paris.man("Blaise"), "cowardice", guilty=True, martial=True)
    lay_charge(month, paris.man("Denis"), "treason", guilty=False)
    imprison(month, paris.man("Denis"), 1, "tax evasion")
    invest(month, armand, "arms", 3000)
    month.world.add(Spy(man=armand), armand)
    return paris


@pytest.fixture
def pages(campaign, player, rival_player, client, player_client, rival_client):
    install(campaign, a_busy_paris(), Armand=player, Denis=rival_player)
    return lambda path: [each.get(f"/c/paris/{path}/").text for each in (player_client, rival_client, client)]


def test_only_the_accused_sees_the_odds_of_a_guilty_man(pages):
    """Guilty on 7 or more, and on 5 or more if he did it."""
    assert [("83%" in page, "58%" in page) for page in pages("courts")] == [(True, False), (False, True), (False, True)]


def test_a_captives_case_is_listed_as_waiting(pages):
    assert all("He is a prisoner of war, and the case waits" in page for page in pages("courts"))


def test_a_ship_is_public_and_an_investment_is_not(pages):
    assert [("1,500" in page, "3,000" in page) for page in pages("ventures")] == [
        (True, True),
        (True, False),
        (True, False),
    ]


def test_a_player_sees_his_chances_of_freeing_a_prisoner(pages):
    shown = [("400 crowns" in page, "Rescue a prisoner: 17%" in page) for page in pages("prisoners")]
    assert shown == [(True, True), (True, True), (True, False)]


def test_a_spys_public_page_shows_his_trial_and_not_his_secrets(pages):
    for page in pages("people/Armand"):
        assert ("For bribery" in page, "Spying" in page, "3,000" in page) == (True, False, False)
