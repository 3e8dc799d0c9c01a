"""Looking sends nothing; what is done once is not done again; habits carry over."""

import pytest

from characters.models import Character
from tests.playing import order
from tests.turns.sheet.table import Paper, play_month, save, saved
from turns.gm import seats
from turns.lifecycle.inputs import gather, recorded
from turns.lifecycle.undoing import roll_back
from turns.models import Orders, StandingOrders
from turns.resolver import resolve
from turns.sheet.lasting import lasting
from turns.sheet.repeating import as_document

WEEKS = {"week4": [order("monastery")]}
HABITS = {
    "support": "concon",
    "front": {"poltroonery": 2},
    "duel": {
        "weapon": "sabre",
        "routines": ["slash", "block"],
        "challenge_on": ["insult", "regiment"],
        "plans": [{"against": "dagger", "routines": ["slash"]}],
    },
    "policy": {"loan": "accept", "shirk": True},
}


def as_played(campaign):
    return resolve(gather(campaign.turns.current().get()).month()).sheets["armand"]


def stand(man, sheet):
    StandingOrders.objects.create(character=man, document=as_document(sheet))


def test_a_forecast_of_a_blank_sheet_sends_nothing(player_client, armand):
    paper = Paper(player_client)
    assert "You stay" in player_client.post("/c/paris/orders/", paper.values | {"act": "forecast"}, follow=True).text
    assert not Orders.objects.exists()


def test_a_forecast_of_last_months_habits_sends_nothing(campaign, player_client, armand):
    save(armand, HABITS)
    play_month(campaign)
    player_client.post("/c/paris/orders/", Paper(player_client).values | {"act": "forecast"})
    assert not campaign.turns.current().get().orders.exists()


def test_cancelled_standing_orders_do_not_run_and_can_be_had_back(campaign, player_client, armand):
    stand(armand, WEEKS | HABITS)
    paper = Paper(player_client).send(act="unstand")
    assert (paper.values["week4.0.do"], Orders.objects.exists(), StandingOrders.objects.exists()) == ("", False, False)
    assert as_played(campaign).week4 == ()
    paper.send(act=f"restore:{armand.sheet_versions.get().pk}")
    assert saved(armand)["week4"] == WEEKS["week4"]


def test_same_as_last_month_is_the_month_that_ran_on_standing_orders(campaign, player_client, armand):
    save(armand, {"week1": [order("rest")]})
    stand(armand, WEEKS)
    play_month(campaign)
    play_month(campaign)
    Paper(player_client).send(act="unstand").send(act="repeat")
    assert saved(armand) == WEEKS


@pytest.mark.parametrize(
    ("sheet", "kept"),
    [
        ({"affairs": [order("borrow", amount=99), order("join_club", club="hunters")]}, {}),
        ({"affairs": [order("give", to="x", amount=1), order("lottery")]}, {"affairs": [order("lottery")]}),
        ({"week1": [order("wed"), order("rest")], "week2": [order("wed")]}, {"week1": [order("rest")]}),
        ({"holding": {"ruler": order("rule"), "marshal": order("disband")}}, {"holding": {"ruler": order("rule")}}),
    ],
)
def test_what_is_done_once_does_not_last(sheet, kept):
    assert lasting(as_document(sheet)) == kept


def test_a_loan_among_standing_orders_is_taken_only_in_the_month_that_it_was_written(campaign, player_client, armand):
    Paper(player_client).send({"affairs.0.do": "borrow", "affairs.0.amount": "99"}, act="stand")
    assert [each.key() for each in as_played(campaign).affairs] == ["borrow"]
    play_month(campaign)
    assert as_played(campaign).affairs == ()
    Paper(player_client).send(act="repeat")
    assert "affairs" not in saved(armand)


def test_standing_orders_stored_with_a_loan_do_not_take_it(campaign, armand):
    stand(armand, {"affairs": [order("borrow", amount=99)], **WEEKS})
    played = as_played(campaign)
    assert (played.affairs, [each.key() for each in played.week4]) == ((), ["monastery"])


def test_a_silent_man_keeps_his_habits_and_does_his_duties_and_is_absent_all_the_same(campaign, armand):
    save(armand, WEEKS | HABITS)
    play_month(campaign)
    play_month(campaign)
    sheet = as_played(campaign)
    assert (sheet.duel.routines, sheet.front.poltroonery, sheet.support) == (("slash", "block"), 2, "concon")
    assert (sheet.policy.loan, sheet.policy.shirk, sheet.week4) == ("accept", False, ())
    assert Character.objects.get(pk=armand.pk).months_absent == 1


def test_a_new_player_has_nothing_of_the_last_ones_sheets_but_a_replay_has(campaign, player_client, armand):
    save(armand, HABITS)
    play_month(campaign)
    october = campaign.turns.current().get()
    play_month(campaign)
    save(armand, {"special": "A secret"})
    save(armand, {})
    seats.change_hands(armand, armand.player_id)
    assert (as_played(campaign).duel.routines, armand.sheet_versions.count()) == ((), 0)
    assert "Same as last month" not in Paper(player_client).html
    replay = roll_back(campaign.turns.current().get(), october.month, replay=True)
    replay = type(replay).objects.get(pk=replay.pk)
    assert gather(replay).instructions.habits == recorded(october.record).instructions.habits != {}
