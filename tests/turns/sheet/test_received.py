"""What a petition tells a man reaches each page that reckons his month."""

import pytest

from tests.playing import Paris, man, order, sheet
from tests.staging import install
from tests.turns.sheet.table import ORDERS, play_month, save
from turns.lifecycle.opening import found
from turns.models import SentPetition
from turns.rules import sheets
from turns.sheet import briefing

INVITING = order("club", guests=["armand"])


@pytest.fixture
def invited(armand, bertrand):
    """At level 4 he needs 4 SP to keep his place, and only his host can bring them."""
    bertrand.club, bertrand.social_level, bertrand.cash = "bothwells", 12, 5000
    bertrand.save()
    save(bertrand, sheet(week1=INVITING, week2=INVITING, week3=INVITING, week4=INVITING))
    save(armand, sheet(answers={SentPetition.objects.get().key: "accept"}))
    return armand


def test_an_accepted_invitation_is_in_the_sheet_the_home_page_and_the_forecast(invited, player_client, campaign):
    tallies = [player_client.get(page).context["tally"] for page in (ORDERS, "/c/paris/")]
    forecast = player_client.get("/c/paris/forecast/").context["forecast"]
    play_month(campaign)
    invited.refresh_from_db()
    assert invited.social_level >= 4
    assert [(each.status, each.next_level) for each in tallies] == [(invited.status, invited.social_level)] * 2
    assert (forecast.fall, forecast.status.middle) == (0, invited.status)


def test_one_that_is_withdrawn_is_not(invited, bertrand, player_client):
    save(bertrand, {})
    assert player_client.get(ORDERS).context["tally"].prospect == "fall"


def test_it_discloses_nothing_that_its_words_do_not(armand, bertrand):
    bertrand.club = "red-phillips"
    bertrand.save()
    evening = order("club", guests=["armand"], carouse=True, when={"cash_at_least": 30})
    save(bertrand, sheet(week1=order("bawdyhouse"), week2=[order("visit"), evening]))
    disclosed = SentPetition.objects.get().disclosure
    assert disclosed == {"orders": {"week2": order("club", guests=["armand"])}, "club": "red-phillips"}


@pytest.mark.parametrize(("free", "told"), [([], True), ([3], False)])
def test_he_is_told_before_and_after_if_his_own_orders_keep_him_away(invited, player_client, campaign, free, told):
    weeks = {f"week{week}": order("monastery") for week in (1, 2, 3, 4) if week not in free}
    save(invited, sheet(answers={SentPetition.objects.get().key: "accept"}, **weeks))
    warning = "You have accepted Bertrand’s invitation for weeks 1, 2, 3 and 4, but will not be there."
    assert (warning in player_client.get(ORDERS).text) == told
    play_month(campaign)
    assert ("Bertrand’s invitation, but it came to nothing" in invited.reports.get().document) == told


def test_a_rivals_challenge_says_that_he_has_cause(campaign, player, monkeypatch):
    town = Paris(man("Armand"), man("Blaise"), cause=[{"by": "Blaise", "against": "Armand"}])
    town.month.living["Blaise"].temperament = "duellist"
    install(campaign, town, Armand=player)
    challenge = sheets.read({"affairs": [order("challenge", opponent="Armand")]})
    monkeypatch.setattr(briefing, "rivals_sheets", lambda *_: {"Blaise": challenge})
    turn = found(campaign)
    briefing.brief_rivals(turn.pk)
    assert "He has cause." in turn.petitions.get().text
