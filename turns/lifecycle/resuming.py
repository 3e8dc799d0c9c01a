"""When a month that was undone comes round again, it takes up what its undone turn held."""

from collections.abc import Iterable
from typing import Any, TypeVar

import msgspec
from django.db.models import Exists, Model, OuterRef, QuerySet
from django.utils import timezone

from arcadia.engine import store
from arcadia.engine.rows import revise
from characters.models import Character
from turns.lifecycle.edits import Edit, with_edits
from turns.lifecycle.inputs import instructions_of
from turns.models import Orders, Turn
from turns.models.house_rules import Amendment
from turns.models.rulings import Ruling
from turns.models.undo import Understudy, Undoing
from turns.rules.sheets import Draft
from turns.sheet import closing

Row = TypeVar("Row", bound=Model)

REPLAYED = "It is being replayed with the same orders and dice."


def resume(turn: Turn) -> None:
    """Call it on every turn that follows another, as it opens."""
    waiting = Undoing.objects.filter(turn__campaign=turn.campaign_id, turn__month=turn.month, replayed_as=None)
    undoing = waiting.select_related("turn").first()
    recall_understudies(turn, keep_arrivals=bool(undoing and undoing.replay))
    if undoing is None:
        return
    old = undoing.turn
    if undoing.replay:
        repeat_surroundings(undoing, turn)
    if undoing.replay and was_played(old):
        undoing.replayed_as = turn
        undoing.save()
        replay(old, turn)
    else:
        undoing.delete()
        reopen(old, turn)


def was_played(turn: Turn) -> bool:
    """Whether its seed is known to the players, who must then not be let to write orders under it."""
    return turn.published_at is not None or hasattr(turn, "replay_of")


def recall_understudies(turn: Turn, *, keep_arrivals: bool) -> None:
    playing = Character.objects.filter(Character.live, campaign=turn.campaign_id, player=OuterRef("player"))
    waiting = Character.objects.filter(campaign=turn.campaign_id, understudy__isnull=False, player__isnull=False)
    earliest = {man.player_id: man for man in waiting.filter(~Exists(playing)).order_by("-arrived")}
    for man in earliest.values():
        arrived = max(man.arrived, turn.month) if keep_arrivals else turn.month
        Character.objects.filter(pk=man.pk).update(left_in=None, fate="", arrived=arrived)
        Understudy.objects.filter(character=man).delete()
        revise(turn.campaign_id)


def repeat_surroundings(undoing: Undoing, turn: Turn) -> None:
    """The same seeds, the edits that came before the month, and the house rules that came after it."""
    turn.seed, turn.secret_seed = undoing.turn.seed, undoing.turn.secret_seed
    turn.save(update_fields=["seed", "secret_seed"])
    if undoing.edits:
        world = store.read(turn.campaign_id, history=True)
        store.write(turn.campaign_id, world, with_edits(world, msgspec.convert(undoing.edits, list[Edit])))
    if undoing.next_house_rules is not None:
        Amendment.objects.get_or_create(campaign=turn.campaign, defaults={"house_rules": undoing.next_house_rules})


def replay(old: Turn, turn: Turn) -> None:
    men = {man.key: man for man in Character.objects.filter(Character.live, campaign=turn.campaign_id)}
    copy(old.orders.filter(character__left_in=None), turn=turn)
    if old.published_at:
        # Standing orders may have changed since, so those that were played become saved sheets.
        played = instructions_of(old.record).sheets
        sheets = ((men[key], bytes(sheet).decode()) for key, sheet in played.items() if key in men)
        Orders.objects.bulk_create(
            (Orders(turn=turn, character=man, document=sheet, version=1) for man, sheet in sheets),
            ignore_conflicts=True,
        )
    copy(old.petitions.all(), turn=turn)
    copy(old.rulings.all(), turn=turn)
    closing.close(turn.pk)
    Turn.objects.filter(pk=turn.pk).update(held_because=REPLAYED, deadline=timezone.now())
    closing.queue(turn.pk)


def reopen(old: Turn, turn: Turn) -> None:
    """Players have their sheets back, to change as they please. Rivals write new ones."""
    men = Character.objects.filter(Character.live, campaign=turn.campaign_id, temperament="")
    writers = men.exclude(pk__in=old.withdrawals.values("character"))
    copy(map(in_good_time, old.orders.filter(character__in=writers)), turn=turn, ready=False)
    copy(old.petitions.filter(sender__in=writers, to__left_in=None), turn=turn, late=False)
    copy(old.invitations.filter(host__in=writers), turn=turn)
    rulings: QuerySet[Ruling] = old.rulings.all()
    copy(rulings if turn.seed == old.seed else rulings.exclude(kind__in=Ruling.ON_DICE), turn=turn)


def in_good_time(orders: Orders) -> Orders:
    sheet = msgspec.json.decode(orders.document, type=Draft)
    sheet.pop("late", None)
    orders.document, orders.sent_in_time = msgspec.json.encode(sheet).decode(), []
    return orders


def copy(rows: Iterable[Row], **changes: Any) -> None:
    """Save these rows again as new ones."""
    copies = list(rows)
    for row in copies:
        for name, value in {"pk": None, **changes}.items():
            setattr(row, name, value)
    if copies:
        type(copies[0])._base_manager.bulk_create(copies)
