"""Taking back published months. Their turns stay on record, as undone."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import msgspec
from django.db.models import QuerySet
from django.utils import timezone

from arcadia.campaigns.models import Campaign
from arcadia.engine import snapshot, store
from arcadia.engine.calendar import Date
from arcadia.engine.tables import Document, house_rules_for
from turns.lifecycle.edits import Edit, edits_between
from turns.lifecycle.inputs import CHARACTERS, instructions_of, recorded
from turns.lifecycle.opening import enact, open_turn
from turns.lifecycle.restoring import restore_world
from turns.lifecycle.resuming import resume
from turns.lifecycle.schedule import a_full_turn_after
from turns.models import Turn
from turns.models.house_rules import Amendment
from turns.models.notices import Notice
from turns.models.rulings import EarlierResult
from turns.models.undo import Undoing
from turns.resolver import resolve

HouseRules = dict[str, Document]


class Beginning(NamedTuple):
    """How a turn stood when it was played or, if it has not been published, how it stands."""

    turn: Turn
    #: Packed, since many years of months may be undone at once.
    world: bytes
    house_rules: HouseRules


def roll_back(current: Turn, month: Date, *, replay: bool, newest_rules: bool = False) -> Turn:
    """Return to the start of a published month, and open it. `current` is the turn under way, locked.

    With `newest_rules` the month is played under the latest house rules, instead of its own.
    """
    campaign = Campaign.objects.select_for_update(no_key=True).get(pk=current.campaign_id)
    played = campaign.turns.published().filter(month__gte=month).order_by("month")
    now = Beginning(current, snapshot.pack(store.read(campaign.pk)), campaign.house_rules)
    undone = [*map(beginning_of, played), now]
    newest = newest_house_rules(campaign)

    set_aside(undone, replay=replay, newest_rules=newest_rules)
    restore_world(campaign, month, [each.world for each in undone], replay=replay)
    campaign.exhibits.filter(month__gte=month).delete()
    campaign.month, campaign.house_rules = month, undone[0].house_rules
    campaign.save(update_fields=["month", "house_rules"])
    Amendment.objects.filter(campaign=campaign).delete()
    if newest != campaign.house_rules and (newest_rules or not replay):
        Amendment.objects.create(campaign=campaign, house_rules=newest)
    if newest_rules:
        enact(campaign)
    turn = open_turn(campaign, a_full_turn_after(campaign, timezone.now()))
    resume(turn)
    return turn


def beginning_of(turn: Turn) -> Beginning:
    return Beginning(turn, bytes(turn.record.before), house_rules_for(instructions_of(turn.record).tables))


def still_to_come(campaign: Campaign) -> QuerySet[Undoing]:
    """The months that an earlier undo took back, and play has not reached again."""
    return Undoing.objects.filter(turn__campaign=campaign, turn__month__gt=campaign.month).order_by("turn__month")


def newest_house_rules(campaign: Campaign) -> HouseRules:
    planned = Amendment.objects.filter(campaign=campaign).values_list("house_rules", flat=True)
    later = still_to_come(campaign).values_list("next_house_rules", flat=True)
    newest: HouseRules = [each for each in (campaign.house_rules, *planned, *later) if each is not None][-1]
    return newest


def set_aside(undone: Sequence[Beginning], *, replay: bool, newest_rules: bool) -> None:
    turns = [each.turn for each in undone]
    campaign = turns[-1].campaign
    planned = Amendment.objects.filter(campaign=campaign).values_list("house_rules", flat=True).first()
    undoings = [Undoing(turn=turn, replay=replay) for turn in turns]
    if replay:
        for (earlier, later), undoing in zip(pairwise(undone), undoings[1:], strict=True):
            undoing.edits = msgspec.to_builtins(edits_after(earlier.turn, later.world), enc_hook=int)
    if replay and not newest_rules:
        following = [*(each.house_rules for each in undone[1:]), planned]
        for each, rules, undoing in zip(undone, following, undoings, strict=True):
            undoing.next_house_rules = None if rules == each.house_rules else rules
    else:
        still_to_come(campaign).update(next_house_rules=None)
    if not replay:
        still_to_come(campaign).update(replay=False, edits=[])
    Undoing.objects.bulk_create(undoings)
    Turn.objects.filter(pk__in=[turn.pk for turn in turns]).update(state=Turn.State.UNDONE)
    EarlierResult.objects.filter(turn__in=turns).delete()
    for turn in turns:
        Notice.objects.filter(campaign=campaign, key__startswith=f"gazette:{turn.pk}:", sent_at=None).delete()


def edits_after(turn: Turn, next_world: bytes) -> list[Edit]:
    """What was changed by hand between this month's end and the next month's play."""
    after = resolve(recorded(turn.record).month()).world.snapshot()
    if snapshot.digest(after) != turn.record.digest:
        return []  # It was played by an earlier release, so a GM's edits cannot be told from changes to the rules.
    edits = edits_between(snapshot.unpack(snapshot.pack(after)), snapshot.unpack(next_world))
    return [edit for edit in edits if edit.table != CHARACTERS or (edit.before and edit.after)]
