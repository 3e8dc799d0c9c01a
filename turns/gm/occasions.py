"""The GM's occasions: staging, saving and calling them off, and judging their entries."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from django.core.exceptions import ValidationError

from arcadia.engine.calendar import Date
from arcadia.engine.events import listed
from arcadia.engine.figures import written_out
from arcadia.engine.tables import Tables
from characters.models import Character
from characters.viewing import month_seen_by
from society.models.occasions import Occasion
from society.rules.contests import verdict_key
from society.rules.fixtures import occasions, staged
from society.tables.occasions import Occasions, Programme
from turns.diary import announcing
from turns.diary.listings import Diary
from turns.gm.desk import Desk, DeskError
from turns.house_rules.amending import amend, planned, with_table
from turns.models.rulings import Ruling

MOST_SAVED = 40
TOPIC = "occasions"


class Judging(NamedTuple):
    occasion: Occasion
    entries: list[tuple[Character, str]]
    #: The keys of those whom he has placed.
    verdict: list[str]

    def ruling(self, placed: Sequence[str]) -> Ruling:
        names = {man.key: man.name for man, _ in self.entries}
        return Ruling(
            kind=Ruling.Kind.JUDGEMENT,
            key=verdict_key(self.occasion),
            value=",".join(placed),
            subject=f"The entries at {self.occasion.called}",
            verdict=listed([names[key] for key in placed]) or "left to the vote",
            touches=list(names),
        )


def saved(desk: Desk) -> dict[str, Programme]:
    return Tables.under(planned(desk.campaign))[Occasions].saved


def keep(desk: Desk, programmes: dict[str, Programme]) -> None:
    """They are house rules, so they are logged, undone and exported as any other."""
    if len(programmes) > MOST_SAVED:
        raise DeskError(f"You can save at most {MOST_SAVED} occasions. Forget one first.")
    document = written_out(Tables.under(planned(desk.campaign))[Occasions])
    document["saved"] = msgspec.json.decode(msgspec.json.encode(programmes))
    try:
        amend(desk.campaign, with_table(desk.campaign, TOPIC, document), desk.gm)
    except ValidationError as error:
        raise DeskError(" ".join(error.messages)) from None


def stage(desk: Desk, programme: Programme, date: Date, *, save: bool) -> Occasion:
    """One that he saves replaces any saved under the same title."""
    kept, key = saved(desk), announcing.new_key(programme.name)
    with desk.locked():
        occasion = staged(programme, date, key)
        announcing.announce(desk.campaign, occasion)
        desk.log("Staged an occasion", occasion, [("When", "", f"{date}, week {occasion.week}")])
        if save:
            # Under the same key, so that this year's stands in for the one that would return.
            keep(desk, {name: each for name, each in kept.items() if each.name != programme.name} | {key: programme})
    return occasion


def forget(desk: Desk, key: str) -> None:
    if key in (kept := saved(desk)):
        keep(desk, {name: each for name, each in kept.items() if name != key})


def call_off(desk: Desk, key: str) -> Occasion:
    with desk.locked() as turn:
        occasion = occasions(month_seen_by(turn.campaign)).get(key)
        if occasion is None or occasion.called_off:
            raise DeskError("That occasion is not on, so nothing was done.")
        announcing.call_off(desk.campaign, key, by_gm=True)
        desk.log("Called off an occasion", occasion, men=[occasion.host.key] if occasion.host else [])
    return occasion


def to_judge(desk: Desk) -> list[Judging]:
    """This month's judged contests that have any entry."""
    if not desk.turn.orders.filter(document__contains='"entry":').exists():
        return []
    diary, found = Diary(month_seen_by(desk.campaign), desk.turn), []
    verdicts = dict(desk.turn.rulings.filter(kind=Ruling.Kind.JUDGEMENT).values_list("key", "value"))
    for occasion in diary.in_order():
        if occasion.contest == Occasion.Contest.JUDGED and occasion.is_on and (entries := diary.entries(occasion)):
            verdict = verdicts.get(verdict_key(occasion))
            found.append(Judging(occasion, entries, [] if verdict is None else verdict.split(",")))
    return found
