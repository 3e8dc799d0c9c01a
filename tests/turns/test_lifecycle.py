from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
import time_machine

from arcadia.campaigns.models import Campaign
from arcadia.engine import snapshot, store
from characters.models import Character
from turns import tasks
from turns.lifecycle import publishing, resolving, schedule
from turns.lifecycle.births import add_rivals, enrol
from turns.lifecycle.opening import found
from turns.models import Gazette, Orders, Report, StandingOrders, Turn
from turns.sheet import closing
from turns.simulation import campaigns

PARIS = ZoneInfo("Europe/Paris")


def states(campaign):
    return list(campaign.turns.order_by("month").values_list("state", flat=True))


def tick_at(moment):
    with time_machine.travel(moment):
        tasks.tick()


def in_review(turn):
    closing.close(turn.pk)
    resolving.play(turn.pk)


def publish_at_once(campaign):
    Campaign.objects.filter(pk=campaign.pk).update(auto_publish=True)


def test_nothing_happens_before_the_deadline_or_while_paused(campaign, open_turn):
    tick_at(open_turn.deadline - timedelta(seconds=5))
    Campaign.objects.update(paused=True)
    tick_at(open_turn.deadline + timedelta(days=30))
    assert states(campaign) == ["open"]


def test_a_resolved_month_waits_for_its_gm_and_changes_no_live_row(campaign, open_turn, armand):
    before = store.read(campaign.pk)
    tick_at(open_turn.deadline)
    assert (states(campaign), store.read(campaign.pk), Gazette.objects.count()) == (["review"], before, 0)
    assert publishing.publish(open_turn.pk)
    campaign.refresh_from_db()
    assert (states(campaign), str(campaign.month), Report.objects.count()) == (["published", "open"], "October 1625", 1)
    assert snapshot.digest(store.read(campaign.pk, history=True)) == open_turn.record.digest


def test_a_task_delivered_twice_makes_one_month_even_with_nobody_in_it(campaign, open_turn):
    publish_at_once(campaign)
    with time_machine.travel(open_turn.deadline):
        tasks.play_month(open_turn.pk)
        tasks.play_month(open_turn.pk)
    assert (states(campaign), Gazette.objects.count()) == (["published", "open"], 1)


def test_a_month_is_not_published_from_inputs_that_have_changed(
    campaign, open_turn, armand, django_capture_on_commit_callbacks
):
    in_review(open_turn)
    armand.cash = 90_000
    armand.save()
    with django_capture_on_commit_callbacks(execute=True):
        assert not publishing.publish(open_turn.pk)
    assert publishing.publish(open_turn.pk)
    assert Character.objects.get().cash > 89_000


def test_a_character_rolled_during_review_plays_the_next_month(campaign, open_turn, player):
    in_review(open_turn)
    latecomer = enrol(campaign, "Denis", player)
    assert publishing.publish(open_turn.pk)
    assert (latecomer.arrived, Character.objects.get().cash, Report.objects.count()) == (
        open_turn.month + 1,
        latecomer.cash,
        0,
    )


def test_standing_orders_are_used_only_when_there_is_no_sheet(open_turn, armand, blaise):
    for man in (armand, blaise):
        StandingOrders.objects.create(character=man, document='{"week1":[{"do":"monastery"}]}')
    Orders.objects.create(turn=open_turn, character=blaise)
    in_review(open_turn)
    publishing.publish(open_turn.pk)
    assert {each.character.name: "monk" in each.document for each in Report.objects.all()} == {
        "Armand": True,
        "Blaise": False,
    }


@pytest.mark.parametrize(
    ("sheets", "held"),
    [
        ([], "More than half the players sent no orders."),
        (["{}"], ""),
        (['{"special":"I burn down the Louvre."}'], "A player has sent a special order."),
    ],
)
def test_a_month_that_needs_its_gm_does_not_publish_itself(campaign, open_turn, armand, blaise, sheets, held):
    publish_at_once(campaign)
    for document in sheets:
        Orders.objects.create(turn=open_turn, character=armand, document=document)
    tick_at(open_turn.deadline)
    open_turn.refresh_from_db()
    assert (open_turn.held_because, open_turn.state) == (held, "review" if held else "published")


def test_it_closes_early_once_every_player_is_ready(campaign, open_turn, armand, blaise):
    campaign.early_when_ready = True
    for man, state in ((armand, "open"), (blaise, "closed")):
        Orders.objects.create(turn=open_turn, character=man, ready=True)
        closing.close_if_all_ready(open_turn)
        assert states(campaign) == [state]


def test_a_month_fails_after_three_attempts_and_holds_up_no_other(campaign, open_turn, armand, other_campaign):
    Orders.objects.create(turn=open_turn, character=armand, document='{"week1": [{"do": "fly"}]}')
    found(other_campaign)
    for state in ("closed", "closed", "failed"):
        tick_at(open_turn.deadline + timedelta(days=1))
        assert (states(campaign), states(other_campaign)) == ([state], ["review"])
    assert "fly" in campaign.turns.get().error


def test_a_dead_workers_month_is_taken_up_once_its_lease_is_out(campaign, open_turn):
    with time_machine.travel(open_turn.deadline):
        closing.close(open_turn.pk)
        resolving.begin_attempt(open_turn.pk)
    tick_at(open_turn.deadline + resolving.lease() / 2)
    assert states(campaign) == ["closed"]
    tick_at(open_turn.deadline + resolving.lease() * 2)
    assert states(campaign) == ["review"]


def test_after_an_outage_one_month_is_played_and_the_next_is_a_full_turn_away(campaign, open_turn):
    publish_at_once(campaign)
    back = open_turn.deadline + timedelta(days=40, hours=3)
    tick_at(back)
    tick_at(back)
    assert states(campaign) == ["published", "open"]
    assert timedelta(days=7) <= campaign.turns.current().get().deadline - back < timedelta(days=8, hours=1)


@pytest.mark.parametrize(
    ("hour", "first", "local_hours"),
    [
        (time(18), datetime(2027, 3, 21, 18), ["03-28 18:00 CEST", "04-04 18:00 CEST"]),
        (time(18), datetime(2027, 10, 24, 18), ["10-31 18:00 CET", "11-07 18:00 CET"]),
        (time(2, 30), datetime(2027, 3, 21, 2, 30), ["03-28 03:30 CEST", "04-04 02:30 CEST"]),
        (time(2, 30), datetime(2027, 10, 24, 2, 30), ["10-31 02:30 CEST", "11-07 02:30 CET"]),
    ],
)
def test_a_deadline_keeps_its_local_hour_when_the_clocks_change(hour, first, local_hours):
    campaign, deadline, found_hours = Campaign(deadline_time=hour), first.replace(tzinfo=PARIS).astimezone(UTC), []
    for _ in local_hours:
        turn = Turn(campaign=campaign, deadline=deadline, closed_at=deadline + timedelta(seconds=30))
        deadline = schedule.next_deadline(turn, now=deadline + timedelta(hours=20))
        found_hours.append(f"{deadline.astimezone(PARIS):%m-%d %H:%M %Z}")
    assert found_hours == local_hours


@pytest.mark.parametrize(("days", "hours"), [(7, 48), (3, 24)])
def test_petitions_close_early_but_never_by_more_than_a_third_of_the_turn(days, hours):
    opened = datetime(2027, 1, 1, tzinfo=UTC)
    turn = Turn(campaign=Campaign(), opened_at=opened, deadline=opened + timedelta(days=days))
    assert turn.deadline - turn.petitions_close == timedelta(hours=hours)


def test_rivals_that_a_gm_adds_send_ordinary_sheets(campaign, open_turn):
    names = add_rivals(campaign, 4)
    tasks.tick()
    assert sorted(open_turn.orders.values_list("character__name", flat=True)) == sorted(names)


def test_a_months_queries_do_not_grow_with_its_characters_beyond_insert_batches(db, django_assert_max_num_queries):
    def other_than_writes(characters):
        campaign = campaigns.start(f"of-{characters}", 1)
        add_rivals(campaign, characters)
        turn = campaign.turns.get()
        tasks.brief_rivals(turn.pk)
        with django_assert_max_num_queries(1000) as queries:
            campaigns.timed(turn)
        return sum(not query["sql"].split(" times: ")[-1].startswith(("INSERT", "DELETE")) for query in queries)

    assert other_than_writes(20) == other_than_writes(120)
