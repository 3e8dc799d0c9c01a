"""When a month that was undone comes round again, it takes up what its undone turn held."""

import msgspec
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from arcadia.campaigns.models import Campaign
from arcadia.engine.calendar import Date
from arcadia.engine.rows import revise
from arcadia.engine.upgrades import RELEASE
from characters.models import Character
from turns.lifecycle.carrying import CARRIED, Handover
from turns.lifecycle.edits import Edit
from turns.lifecycle.repeating import repeat
from turns.models import Turn
from turns.models.house_rules import Amendment
from turns.models.undo import Understudy, Undoing
from turns.sheet import closing

REPLAYED = "It is being replayed with the same orders and dice."
OTHER_RULES = "Release {} played it first, under other rules, so it may come out otherwise."


def still_to_come(campaign: Campaign) -> QuerySet[Undoing]:
    """The months that an undo took back, and play has not reached again."""
    return Undoing.objects.filter(turn__campaign=campaign, replayed_as=None).order_by("turn__month")


def next_open_month(turn: Turn) -> Date:
    """The first whose orders have not closed. No month that is to be replayed will ever take orders."""
    if turn.state == Turn.State.OPEN:
        return Date(turn.month)
    replays = still_to_come(turn.campaign).filter(replay=True).select_related("turn")
    return Date(max((each.turn.month for each in replays if was_played(each.turn)), default=turn.month)) + 1


def resume(turn: Turn) -> None:
    """Call it on every turn that follows another, as it opens."""
    undoing = still_to_come(turn.campaign).filter(turn__month=turn.month).select_related("turn").first()
    recall_understudies(turn, keep_arrivals=bool(undoing and undoing.replay))
    if undoing is None:
        return
    repeat(turn.campaign, edits_of(undoing), as_before=follows_as_before(turn))
    if undoing.replay:
        turn.seed, turn.secret_seed = undoing.turn.seed, undoing.turn.secret_seed
        turn.save(update_fields=["seed", "secret_seed"])
    if undoing.next_house_rules is not None:
        Amendment.objects.get_or_create(campaign=turn.campaign, defaults={"house_rules": undoing.next_house_rules})
    handover = Handover(undoing.turn, turn, replay=undoing.replay and was_played(undoing.turn))
    for carry in CARRIED.values():
        carry(handover)
    if handover.replay:
        undoing.replayed_as = turn
        undoing.save()
        replay(undoing.turn, turn)
    else:
        undoing.delete()


def edits_of(undoing: Undoing) -> list[Edit]:
    return msgspec.convert(undoing.edits, list[Edit])


def was_played(turn: Turn) -> bool:
    """Whether its seed is known to the players, who must then not be let to write orders under it."""
    return turn.published_at is not None or hasattr(turn, "replay_of")


def follows_as_before(turn: Turn) -> bool:
    """Whether the month before came to what it had when it was last published."""
    versions = turn.campaign.turns.filter(month=turn.month + -1, published_at__isnull=False).order_by("-pk")
    digests = list(versions.values_list("record__digest", flat=True)[:2])
    return len(digests) == 2 and digests[0] == digests[1]


def recall_understudies(turn: Turn, *, keep_arrivals: bool) -> None:
    playing = Character.objects.filter(Character.live, campaign=turn.campaign_id, player=OuterRef("player"))
    waiting = Character.objects.filter(campaign=turn.campaign_id, understudy__isnull=False, player__isnull=False)
    earliest = {man.player_id: man for man in waiting.filter(~Exists(playing)).order_by("-arrived")}
    for man in earliest.values():
        arrived = max(man.arrived, turn.month) if keep_arrivals else turn.month
        Character.objects.filter(pk=man.pk).update(left_in=None, fate="", arrived=arrived)
        Understudy.objects.filter(character=man).delete()
        revise(turn.campaign_id)


def replay(old: Turn, turn: Turn) -> None:
    # The rivals have their old sheets, and one who was then a silent player's is to have none.
    Turn.objects.filter(pk=turn.pk).update(rivals_briefed=True)
    closing.close(turn.pk)
    Turn.objects.filter(pk=turn.pk).update(held_because=reason_to_hold(old), deadline=timezone.now())
    closing.queue(turn.pk)


def reason_to_hold(old: Turn) -> str:
    if old.published_at is None:
        return old.held_because or REPLAYED
    return REPLAYED if old.record.release == RELEASE else f"{REPLAYED} {OTHER_RULES.format(old.record.release)}"
