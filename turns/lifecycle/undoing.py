"""Taking back published months. Their turns stay on record, as undone."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import msgspec
from django.utils import timezone

from arcadia.campaigns.audit import Change
from arcadia.campaigns.models import Campaign
from arcadia.engine import snapshot, store
from arcadia.engine.calendar import Date
from arcadia.engine.tables import Document, Tables, house_rules_for
from characters.models import Character
from turns.gazette.press.column import unprinted
from turns.lifecycle.edits import Edit
from turns.lifecycle.inputs import CHARACTERS, instructions_of, world_before
from turns.lifecycle.interludes import Repetition, arrivals, interlude
from turns.lifecycle.old_months import world_after
from turns.lifecycle.opening import enact, founded, open_turn
from turns.lifecycle.repeating import in_words, repeat, tell_gm
from turns.lifecycle.restoring import restore_world
from turns.lifecycle.resuming import edits_of, resume, still_to_come, was_played
from turns.lifecycle.schedule import a_full_turn_after
from turns.models import Turn
from turns.models.house_rules import Amendment
from turns.models.notices import Notice
from turns.models.rulings import EarlierResult
from turns.models.undo import Undoing
from turns.phases import ENACTING
from turns.talk.letters import recall_postbags

HouseRules = dict[str, Document]

REOPENED = "Reopening puts back what was edited between its months. Make any change by hand that is still wanted."
UNTOLD = (
    "These months were played under other rules, so what you edited just after them cannot be told from what they did. "
    "Newcomers come as they did. Look in the log for any edits, and make them again by hand."
)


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
    now = Beginning(current, snapshot.pack(world_before(current)), campaign.house_rules)
    undone = [*map(beginning_of, played), now]
    newest = newest_house_rules(campaign)

    untold = set_aside(undone, replay=replay, newest_rules=newest_rules)
    restore_world(campaign, month, {each.turn.month: each.world for each in undone}, replay=replay)
    campaign.exhibits.filter(month__gte=month).delete()
    campaign.month, campaign.house_rules = month, undone[0].house_rules
    campaign.save(update_fields=["month", "house_rules"])
    Amendment.objects.filter(campaign=campaign).delete()
    if newest != campaign.house_rules and (newest_rules or not replay):
        Amendment.objects.create(campaign=campaign, house_rules=newest)
    if newest_rules:
        enact(campaign)
    turn = open_turn(campaign, a_full_turn_after(campaign, timezone.now()))
    if replay:
        tell_gm(campaign, [Change(f"Edits after {each}", "", "not known") for each in untold], UNTOLD)
    else:
        keep_only_arrivals(campaign)
    resume(turn)
    return turn


def beginning_of(turn: Turn) -> Beginning:
    return Beginning(turn, bytes(turn.record.before), house_rules_for(instructions_of(turn.record).tables))


def newest_house_rules(campaign: Campaign) -> HouseRules:
    planned = Amendment.objects.filter(campaign=campaign).values_list("house_rules", flat=True)
    later = still_to_come(campaign).values_list("next_house_rules", flat=True)
    newest: HouseRules = [each for each in (campaign.house_rules, *planned, *later) if each is not None][-1]
    return newest


def set_aside(undone: Sequence[Beginning], *, replay: bool, newest_rules: bool) -> list[Turn]:
    """Returns the turns after which the GM's edits could not be found."""
    turns, untold = [each.turn for each in undone], []
    campaign = turns[-1].campaign
    planned = Amendment.objects.filter(campaign=campaign).values_list("house_rules", flat=True).first()
    undoings = [Undoing(turn=turn, replay=replay) for turn in turns]
    for (earlier, later), undoing in zip(pairwise(undone), undoings[1:], strict=True):
        if (edits := edits_between_months(earlier, later)) is None:
            edits = list(arrivals(snapshot.unpack(earlier.world), snapshot.unpack(later.world)))
            untold.append(earlier.turn)
        undoing.edits = msgspec.to_builtins(edits, enc_hook=int)
    if replay and not newest_rules:
        following = [*(each.house_rules for each in undone[1:]), planned]
        for each, rules, undoing in zip(undone, following, undoings, strict=True):
            undoing.next_house_rules = None if rules == each.house_rules else rules
    else:
        still_to_come(campaign).update(next_house_rules=None)
    if not replay:
        still_to_come(campaign).update(replay=False)
    Undoing.objects.bulk_create(undoings)
    if not was_played(turns[-1]):  # What has been written for this month's gazette waits for this month.
        unprinted(campaign.pk).filter(printed_in=None).update(printed_in=turns[-1])
    Turn.objects.filter(pk__in=[turn.pk for turn in turns]).update(state=Turn.State.UNDONE)
    EarlierResult.objects.filter(turn__in=turns).delete()
    recall_postbags(turns)
    for turn in turns:
        Notice.objects.filter(campaign=campaign, key__startswith=f"gazette:{turn.pk}:", sent_at=None).delete()
    return untold


def edits_between_months(earlier: Beginning, later: Beginning) -> list[Edit] | None:
    """What was changed by hand between one month's end and the next month's play, if that can be told."""
    if (ended := world_after(earlier.turn.record)) is None:
        return None
    if later.house_rules != earlier.house_rules:  # What they added to the world, they will add again.
        enacted = founded(ended, later.turn.month, Tables.under(later.house_rules), later.turn.campaign.seed, ENACTING)
        ended = snapshot.unpack(snapshot.pack(enacted))
    return interlude(ended, snapshot.unpack(later.world))


def keep_only_arrivals(campaign: Campaign) -> None:
    """Months that are reopened repeat no edit, but a newcomer has his places, from the month in which he is to come."""
    here = Character.objects.filter(Character.live, campaign=campaign, arrived__lte=campaign.month)
    arrived, early, dropped = set(here.values_list("key", flat=True)), [], []
    for undoing in still_to_come(campaign):
        edits = edits_of(undoing)
        early += [edit for edit in edits if edit.newcomer in arrived]
        dropped += [edit for edit in edits if not edit.newcomer]
        undoing.edits = msgspec.to_builtins([edit for edit in edits if edit.newcomer and edit.newcomer not in arrived])
        undoing.save(update_fields=["edits"])
    for edit in early:
        if edit.table == CHARACTERS and edit.after:
            edit.after["arrived"] = min(edit.after["arrived"], campaign.month)
    for edit in dropped:  # A replay that was under way may not have reached the month in which he changed hands.
        if edit.table == CHARACTERS and edit.after and "temperament" in edit.after:
            here.filter(key=edit.key).update(temperament=edit.after["temperament"])
    repeat(campaign, early, as_before=False)
    if dropped:
        world = store.read(campaign.pk, history=True)
        now = Repetition(world, ())
        tell_gm(campaign, list(in_words([edit for edit in dropped if not now.has(edit)], world)), REOPENED)
