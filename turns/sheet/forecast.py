"""Plays a sheet many times through the real resolver, in a small world made only of what its player knows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec

from arcadia.engine.dice import Dice, Roll, derive
from arcadia.engine.events import Chronicle, Event, Line
from arcadia.engine.layout import layout
from arcadia.engine.rewinding import RewindableWorld
from arcadia.engine.rows import GameRow, game_models
from arcadia.engine.snapshot import Snapshot
from arcadia.engine.store import no_queries
from arcadia.engine.world import World
from characters.foresight import foresight_of
from characters.models import Character, Whereabouts
from characters.month import WEEKS, Month
from characters.sheet import Sheet
from society.models.ladies import Lady
from society.models.offices import Office
from turns.resolver import steps_through
from turns.sheet.solo import Received, SoloMonth, furnish, obliging, supposed_sheets

PLAYS = 200
#: A sheet that involves a crowd is played fewer times, so that it takes no longer.
MAN_MONTHS = 1400
FEWEST_PLAYS = 20
#: The range that is shown leaves out this share of the plays at either end.
OUTLIERS = 0.05


class Spread(NamedTuple):
    low: int
    middle: int
    high: int


class Use(NamedTuple):
    """How often a week went to one of its alternatives, or to none of them."""

    label: str
    chance: float


@dataclass(frozen=True)
class Forecast:
    plays: int
    rise: float
    stay: float
    fall: float
    death: float
    retire: float
    status: Spread
    crowns: Spread
    weeks: dict[int, list[Use]]


class Unwritten(Chronicle):
    """Nobody reads the report of a forecast's play, so none is worded."""

    def enter(self, reader: str, line: Line) -> None:
        pass

    def record(self, reader: str, roll: Roll) -> None:
        pass

    def tell(self, event: Event) -> None:
        pass


def forecast(
    known: Month, key: str, sheet: Sheet, most_plays: int = PLAYS, received: Sequence[Received] = ()
) -> Forecast:
    """`known` is the month as he sees it, and is left as it is. The same question always gets the same answer."""
    known_orders = [msgspec.to_builtins(sheet), *(each.disclosure.orders for each in received)]
    named = {key, *words_in(known_orders), *(each.sender for each in received)}
    idle = {other: obliging({}) for other in known.living if other in named and other != key}
    others = idle | supposed_sheets(known, key, sheet, received)
    small = World(cut_down(known, key, named))
    furnish(small, others, received)
    world, written, level = RewindableWorld(small.snapshot()), others | {key: sheet}, known.living[key].social_level
    plays = min(most_plays, max(MAN_MONTHS // len(written), FEWEST_PLAYS))
    fates: Counter[str] = Counter()
    used: Counter[tuple[int, int | None]] = Counter()
    status, crowns = [], []
    with no_queries():
        for number in range(plays):
            seed = derive("forecast", number)
            month = played(SoloMonth(known, world, Dice(seed, seed), key, written))
            fates[fate_of(month.man, level)] += 1
            used.update((week, month.diary(month.man).alternatives.get(week)) for week in WEEKS)
            status.append(month.man.status)
            crowns.append(month.man.cash)
            world.rewind()
    weeks = {
        week: [
            *(Use(each.label, used[week, at] / plays) for at, each in enumerate(alternatives)),
            *[Use("Duty, rest or absence instead", used[week, None] / plays)] * bool(used[week, None]),
        ]
        for week, alternatives in zip(WEEKS, sheet.weeks, strict=True)
        if alternatives
    }
    chances = {fate: fates[fate] / plays for fate in ("rise", "stay", "fall", "death", "retire")}
    return Forecast(plays=plays, status=spread(status), crowns=spread(crowns), weeks=weeks, **chances)


def played(month: SoloMonth) -> SoloMonth:
    month.chronicle = Unwritten()
    for step in steps_through(month):
        if not month.man.alive:
            break
        if foresight_of(step).concerns(month, month.man):
            month.play(step)
    return month


def fate_of(man: Character, level: int) -> str:
    if not man.alive:
        return "death" if man.whereabouts == Whereabouts.DEAD else "retire"
    return "rise" if man.social_level > level else "fall" if man.social_level < level else "stay"


def spread(results: list[int]) -> Spread:
    ranked, trimmed = sorted(results), int(len(results) * OUTLIERS)
    return Spread(ranked[trimmed], ranked[len(ranked) // 2], ranked[-1 - trimmed])


def words_in(document: Any) -> Iterator[str]:
    if isinstance(document, str):
        yield document
    elif isinstance(document, dict | list | tuple):
        for each in document.values() if isinstance(document, dict) else document:
            yield from words_in(each)


def cut_down(known: Month, key: str, named: set[str]) -> Snapshot:
    """The world without the men and ladies who have nothing to do with him, or with anything that is named."""
    world, man = known.world, known.living[key]
    # Those who hold the ranks and offices that he might otherwise find vacant.
    regiments = {man.regiment, *named} - {""}
    officers = (each for each in known.living.values() if each.regiment in regiments and each.ranks_at_least("captain"))
    holders = (post.holder for post in world.all(Office) if post.holder and post.kind in named)
    kept = named | {each.key for each in (*officers, *holders)}
    for model in game_models().values():
        links = [link.name for link in layout(model).links.values()]
        for row in world.all(model) if links else ():
            linked: list[GameRow] = [each for link in links if (each := getattr(row, link))]
            if row.key in named or any(each is man for each in linked):
                kept |= {row.key, *(each.key for each in linked)}
    small = world.snapshot()
    for people in (Character, Lady):
        small[people._meta.label_lower] = [row for row in small[people._meta.label_lower] if row[0] in kept]
    return small
