import pytest

from arcadia.campaigns.models import Campaign
from characters.viewing import month_seen_by
from society.models.ladies import Lady
from tests.playing import Paris, man, order, sheet
from tests.turns.sheet.rehearsing import Players
from tests.turns.sheet.table import save
from turns.models import Turn
from turns.rules import sheets
from turns.sheet.forecast import Spread, forecast
from turns.sheet.views import forecast as views


@pytest.fixture
def marie(turn):
    return Lady.objects.create(campaign=turn.campaign, name="Marie", social_level=4)


def foretold(man, plays=20, **parts):
    month = month_seen_by(Campaign.objects.get(pk=man.campaign_id), man.key)
    return forecast(month, man.key, sheets.read(sheet(**parts)), plays)


def test_a_month_with_no_dice_in_it_is_certain(armand):
    result = foretold(armand, week1=order("monastery"))
    assert (result.rise, result.stay, result.fall) == (0, 0, 1)
    assert (result.status, result.crowns) == (Spread(-2, -2, -2), Spread(488, 488, 488))


def test_alternatives_are_used_as_often_as_the_dice_allow(armand, marie):
    """A lady of his own level is won on a 3 or more."""
    weeks = {"week1": order("court", lady="marie"), "week2": [order("visit"), order("bawdyhouse")]}
    visit, bawdyhouse = foretold(armand, plays=200, **weeks).weeks[2]
    assert (visit.chance, bawdyhouse.chance) == pytest.approx((4 / 6, 2 / 6), abs=0.1)


def test_a_host_is_taken_to_be_at_his_club(armand, bertrand):
    bertrand.club, bertrand.social_level = "bothwells", 10
    bertrand.save()
    assert foretold(armand, week1=order("toady", host="bertrand")).weeks[1][0].chance == 1


def test_neither_others_secrets_nor_the_seed_change_it(armand, bertrand, marie):
    bertrand.club = "red-phillips"
    bertrand.save()
    his = {
        "affairs": [order("lend", to="bertrand", amount=50), order("challenge", opponent="bertrand")],
        "week1": order("court", lady="marie", gifts=2),
        "week2": order("toady", host="bertrand", carouse=True),
    }
    before = foretold(armand, **his)

    bertrand.cash, bertrand.strength, bertrand.rapier_quarters, bertrand.endurance = 999, 18, 80, 3
    bertrand.save()
    marie.wealthy = marie.influential = True
    marie.save()
    save(bertrand, sheet(week1=order("court", lady="marie"), policy={"loan": "accept"}, duel={"accept": "always"}))
    Turn.objects.update(seed="another", secret_seed="yet another")
    Campaign.objects.update(seed="a third")
    assert foretold(armand, **his) == before

    armand.cash = 30
    armand.save()
    assert foretold(armand, **his) != before


def test_forecasts_are_rationed(player_client, turn, time_machine):
    time_machine.move_to(turn.opened_at, tick=False)
    answers = [player_client.get("/c/paris/forecast/").status_code for _ in range(views.FORECASTS_A_MINUTE + 1)]
    assert answers == [302] * views.FORECASTS_A_MINUTE + [429]


def test_a_contest_is_foretold_against_ordinary_men():
    """He pays 7 to come and 8 to live, and wins the 1,000 crowns about one time in six."""
    games = {"name": "The games", "fee": 7, "contest": "dancing", "prizes": {"first": {"crowns": 1000, "status": 30}}}
    armand = man("Armand", cash=100, week1=order("occasion", occasion="The games", compete=True))
    players = Players.of(Paris(armand, occasion=[games]))
    preview, result = players.verdicts("Armand")["week1.0"].preview, players.forecast("Armand", 120)
    assert (preview.crowns, preview.chance) == (-7, pytest.approx(1 / 6))
    assert (result.crowns, result.rise) == (Spread(85, 85, 1085), pytest.approx(1 / 6, abs=0.1))
