"""Plays a sheet many times through the real resolver, in a small world made only of what its player knows."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec

from arcadia.engine.dice import Dice, derive
from arcadia.engine.rooms import topic_of
from arcadia.engine.rows import GameRow, game_models
from arcadia.engine.snapshot import Snapshot, layout
from arcadia.engine.world import World
from characters.models import Character
from characters.month import WEEKS, Month
from characters.sheet import Sheet
from domains.rules.holdings import holding_of
from society.models.ladies import Lady
from society.models.offices import Office
from society.rules.abductions import abduct
from society.rules.offices import offices_of
from turns.phases import PHASES, Phase
from turns.resolver import resolve
from turns.rules import sheets

PLAYS = 200
#: A sheet that involves a crowd is played fewer times, so that it takes no longer.
MAN_MONTHS = 1400
FEWEST_PLAYS = 20
#: The range that is shown leaves out this share of the plays at either end.
OUTLIERS = 0.05
#: What a host must be doing for each kind of visit to succeed.
HOSTING = {"toady": "club", "attend": "party"}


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
    status: Spread
    crowns: Spread
    weeks: dict[int, list[Use]]


def forecast(known: Month, key: str, sheet: Sheet, most_plays: int = PLAYS) -> Forecast:
    """`known` is the month as he sees it. The dice are its own, so the same question gets the same answer."""
    level, (world, company) = known.living[key].social_level, cut_down(known, key, sheet)
    written = {other: companion(key, sheet, other) for other in company} | {key: sheet}
    plays = min(most_plays, max(MAN_MONTHS // (len(company) + 1), FEWEST_PLAYS))
    phases = that_concern(known, known.living[key], sheet)
    fates: Counter[str] = Counter()
    used: Counter[tuple[int, int | None]] = Counter()
    status, crowns = [], []
    for play in range(plays):
        seed = derive("forecast", play)
        month = resolve(Month(known.date, World(world), known.tables, Dice(seed, seed), written), phases)
        man = month.world.keyed(Character)[key]
        fates[fate_of(man, level)] += 1
        used.update((week, month.diary(man).alternatives.get(week)) for week in WEEKS)
        status.append(man.status)
        crowns.append(man.cash)
    weeks = {
        week: [
            *(Use(each.label, used[week, at] / plays) for at, each in enumerate(alternatives)),
            *[Use("Duty, rest or absence instead", used[week, None] / plays)] * bool(used[week, None]),
        ]
        for week, alternatives in zip(WEEKS, sheet.weeks, strict=True)
        if alternatives
    }
    chances = {fate: fates[fate] / plays for fate in ("rise", "stay", "fall", "death")}
    return Forecast(plays=plays, status=spread(status), crowns=spread(crowns), weeks=weeks, **chances)


def fate_of(man: Character, level: int) -> str:
    if man.whereabouts == "dead":
        return "death"
    return "rise" if man.social_level > level else "fall" if man.social_level < level else "stay"


def spread(results: list[int]) -> Spread:
    ranked, trimmed = sorted(results), int(len(results) * OUTLIERS)
    return Spread(ranked[trimmed], ranked[len(ranked) // 2], ranked[-1 - trimmed])


def that_concern(known: Month, man: Character, sheet: Sheet) -> list[Phase]:
    """The month as far as his reckoning, without the phases in which only NPCs would act."""
    topics = {topic_of(order) for order in sheets.orders_on(sheet)}
    concerned = {
        "Appointments": man.church or offices_of(known, man) or topics & {"appointments", "church"},
        "Holdings": holding_of(known, man) or "holdings" in topics,
        PHASES[-1].name: False,
    }
    # With so few ladies in this world, every abduction would be of his.
    return [
        phase._replace(steps=[step for step in phase.steps if step is not abduct])
        for phase in PHASES
        if concerned.get(phase.name, True)
    ]


def words_in(document: Any) -> Iterator[str]:
    if isinstance(document, str):
        yield document
    elif isinstance(document, dict | list | tuple):
        for each in document.values() if isinstance(document, dict) else document:
            yield from words_in(each)


def cut_down(known: Month, key: str, sheet: Sheet) -> tuple[Snapshot, list[str]]:
    """The world without the men and ladies who have nothing to do with him, and the keys of the men who have."""
    world, man = known.world, known.living[key]
    named = {key, *words_in(msgspec.to_builtins(sheet))}
    # Those who hold the ranks and offices that he might otherwise find vacant.
    regiments = {man.regiment, *named} - {""}
    officers = (each for each in known.living.values() if each.regiment in regiments and each.ranks_at_least("captain"))
    holders = (post.holder for post in world.all(Office) if post.holder and post.kind in named)
    kept = named | {each.key for each in (*officers, *holders)}
    for model in game_models().values():
        links = [link.name for _, link in layout(model).links]
        for row in world.all(model) if links else ():
            linked: list[GameRow] = [each for link in links if (each := getattr(row, link))]
            if row.key in named or any(each is man for each in linked):
                kept |= {row.key, *(each.key for each in linked)}
    company = [other for other in known.living if other in kept and other != key]
    small = world.snapshot()
    for people in (Character, Lady):
        small[people._meta.label_lower] = [row for row in small[people._meta.label_lower] if row[0] in kept]
    return small, company


def companion(key: str, sheet: Sheet, other: str) -> Sheet:
    """Another man's orders are his secret. He is taken to be at home when called on, and otherwise idle."""
    weeks = {
        f"week{week}": [{"do": HOSTING[each.key()], "guests": [key]}]
        for week, alternatives in zip(WEEKS, sheet.weeks, strict=True)
        for each in alternatives
        if each.key() in HOSTING and getattr(each, "host", "") == other
    }
    return sheets.read(weeks)
