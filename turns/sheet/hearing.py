"""Rivals answer a player's petitions as he sends them, so that he can still change his sheet."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import msgspec

from characters.models import Character
from characters.month import Month
from characters.order import Order
from characters.petitions import ACCEPT, REFUSE
from characters.sheet import Sheet
from characters.viewing import month_seen_by
from society.orders.outings import INVITATIONS
from society.rivals.evenings import evenings_on
from turns.models import Orders, SentPetition, Turn
from turns.rivals.replies import Asked, answered, released_by
from turns.rules import sheets
from turns.sheet.solo import Disclosure

WORDS = {ACCEPT: "Yes.", REFUSE: "No."}
#: The rivals who consider each evening that a player has posted: those nearest to him in level.
READERS = 20


def key_in(row_id: str) -> str:
    return row_id.partition(".")[2]


def as_asked(month: Month, row: SentPetition) -> Asked:
    orders = msgspec.convert(row.disclosure, Disclosure).orders
    weeks = tuple(int(place.removeprefix("week")) for place in sorted(orders) if place.startswith("week"))
    shown = next(iter(orders.values()), None)
    shows = msgspec.convert(shown, sheets.catalogue(Order)[shown["do"]]) if shown else None
    return Asked(month.living[key_in(row.sender_id)], row.policy, row.key, shows, weeks)


def rewrite(orders: Orders, sheet: Sheet) -> None:
    if (document := sheets.dumps(sheet)) != orders.document:
        orders.document, orders.version = document, orders.version + 1
        orders.save(update_fields=["document", "version"])


def hear(turn: Turn, standing: Sequence[SentPetition], withdrawn: Iterable[SentPetition] = ()) -> None:
    """`standing` holds all that some senders now ask of some rivals, who answer it afresh. The turn must be locked."""
    dealings: dict[tuple[str, str], list[SentPetition]] = defaultdict(list)
    for row in (*standing, *withdrawn):
        dealings[row.to_id, row.sender_id].append(row)
    written = {each.character_id: each for each in turn.orders.filter(character__in={to for to, _ in dealings})}
    for (to, sender), rows in sorted(dealings.items()):
        month, asked = (
            month_seen_by(turn.campaign, key_in(to)),
            [row for row in rows if row in standing and not row.late],
        )
        if to not in written or not {key_in(to), key_in(sender)} <= month.living.keys():
            for row in asked:
                row.reply = "He has sent no word this month."
            continue
        sheet = released_by(sheets.loads(written[to].document), key_in(sender), (row.key for row in rows))
        sheet, replies = answered(month, month.living[key_in(to)], sheet, (as_asked(month, row) for row in asked))
        rewrite(written[to], sheet)
        for row, reply in zip(asked, replies, strict=True):
            row.reply = f"{WORDS.get(reply.answer, '')} {reply.reason}".strip()
    SentPetition.objects.bulk_update(standing, ["reply"])


def hear_those_waiting(turn: Turn) -> None:
    """Whatever was put to the rivals before they had written their sheets."""
    if waiting := list(turn.petitions.filter(reply="").exclude(to__temperament="").order_by("key")):
        hear(turn, waiting)


def read_the_diary(turn: Turn) -> None:
    """As orders close, rivals take up the evenings that players have posted, where those beat their own plans."""
    notices = set(turn.invitations.values_list("host", "week"))
    if not notices:
        return
    public = month_seen_by(turn.campaign)
    written = {key_in(each.character_id): each for each in turn.orders.all()}
    rivals = [man for man in public.in_paris() if man.temperament and man.key in written]
    for host in (man for man in public.in_paris() if man.key in written and not man.temperament):
        for _, week, hosting in evenings_on(sheets.loads(written[host.key].document), host):
            for rival in nearest(host, filter(hosting.admits, rivals)) if (host.pk, week) in notices else ():
                month, sheet = month_seen_by(turn.campaign, rival.key), sheets.loads(written[rival.key].document)
                notice = Asked(month.living[host.key], INVITATIONS.key, "", hosting, (week,))
                replied = answered(month, month.living[rival.key], sheet, [notice])[0]
                rewrite(written[rival.key], msgspec.structs.replace(replied, answers=sheet.answers))


def nearest(host: Character, rivals: Iterable[Character]) -> list[Character]:
    return sorted(rivals, key=lambda man: (abs(man.social_level - host.social_level), man.key))[:READERS]
