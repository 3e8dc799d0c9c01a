"""Joining cause and effect: the month's facts, sorted into what could each be one story."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum

from military.rules.bulletins import Bulletin
from turns.gazette import kinds
from turns.gazette.news import Item
from turns.gazette.town import Town
from turns.gazette.writing.words import Person

#: The share of their weight that its lesser facts add to a matter, and the most that they can add.
SHARE, MOST_ADDED = 4, 14
#: A rival who dies unknown is less news than his event says.
A_DEATH, A_LEVEL, A_PLAYERS_DEATH = 26, 3, 60
#: When more arrive than this, as in the first month, nobody's arrival is news.
A_COACHFUL = 5
#: A matter is named for one of these only if it has nothing else.
ASIDES = frozenset({*kinds.SEQUELS, "Remarked", "Declared"})
Sort = Enum("Sort", "DUEL BATTLE OBITUARY OCCASION MAN NOTICE")


@dataclass(eq=False)
class Matter:
    sort: Sort
    #: What it is named for.
    chief: Item
    #: In the order that they happened, the chief among them.
    items: list[Item]
    bulletin: Bulletin | None = None

    @property
    def weight(self) -> int:
        weights = sorted(item.weight for item in self.items)
        return weights[-1] + min(sum(weights[:-1]) // SHARE, MOST_ADDED)

    @property
    def man(self) -> Person | None:
        return self.chief.man


def matters_in(town: Town, items: Sequence[Item]) -> list[Matter]:
    """The weightiest first. Routine is in none of them."""
    arrivals = sum(item.kind == "Arrived" for item in items)
    left_out = {*kinds.ROUTINE, "Forthcoming", *["Arrived"] * (arrivals > A_COACHFUL)}
    loose = dict.fromkeys(item for item in items if item.kind not in left_out)
    found = []
    for sorter in (duels, obituaries, battles, occasions, men, notices):
        for matter in list(sorter(town, list(loose))):
            found.append(matter)
            for item in matter.items:
                loose.pop(item, None)
    deaths = {each.man: each.weight for each in found if each.sort is Sort.OBITUARY}
    for duel in (each.chief for each in found if each.chief.kind == "duels.Killed"):
        duel.weight = max(duel.weight, deaths.get(duel.fields["loser"], 0) + 1)  # How he died comes before his life.
    return sorted(found, key=lambda matter: (-matter.weight, matter.chief.number))


def duels(town: Town, items: list[Item]) -> Iterator[Matter]:
    """Each with whatever else passed between the two men, and what it cost them at law."""
    between = defaultdict(list)
    for item in items:
        if len(item.men) == 2 and item.kind in (*kinds.PROVOCATIONS, "Condemned", "Murdered"):
            between[frozenset(item.men)].append(item)
    disgraced = [item for item in items if item.kind == "Disgraced"]
    for duel in (item for item in items if item.kind in kinds.DUELS and item.fact.link in town.duels):
        causes = [each for each in between[frozenset(duel.men)] if each.number < duel.number or each.kind == "Murdered"]
        costs = [each for each in disgraced if each.man in duel.men and 0 < each.number - duel.number <= 4]
        yield Matter(Sort.DUEL, duel, in_order([*causes, duel, *costs]))


def obituaries(town: Town, items: list[Item]) -> Iterator[Matter]:
    for item in items:
        if item.kind in kinds.DEPARTURES and (man := item.man):
            history = sum(thread.pattern.weight for thread in item.threads)
            item.weight = A_DEATH + A_LEVEL * man.peak + A_PLAYERS_DEATH * man.player + history
            yield Matter(Sort.OBITUARY, item, [item])


def battles(town: Town, items: list[Item]) -> Iterator[Matter]:
    """What follows a battle's despatch is of that battle, if it befell somebody who was there."""
    bulletins = {(each.name, each.field): each for each in town.battles}
    matter, present = None, set[str]()
    for item in items:
        if item.kind == "BattleFought" and (bulletin := bulletins.get((item.fields["command"], item.fields["field"]))):
            matter, present = Matter(Sort.BATTLE, item, [item], bulletin), set(keys_in(bulletin))
            item.weight += 8 * any(town.men[key].player for key in present if key in town.men)
            yield matter
        elif matter and (
            item.kind in kinds.OF_COMMANDS or (item.kind in kinds.IN_BATTLE and item.man and item.man.key in present)
        ):
            matter.items.append(item)


def keys_in(command: Bulletin) -> Iterator[str]:
    yield from (each.key for each in (command.commander, *command.staff, *command.ranks) if each and each.key)
    for part in command.parts:
        yield from keys_in(part)


def occasions(town: Town, items: list[Item]) -> Iterator[Matter]:
    held = defaultdict(list)
    for item in items:
        if item.event.topic == "occasions":
            held[item.where, item.fact.week].append(item)
    return (Matter(Sort.OCCASION, weightiest(each), each) for each in held.values())


def men(town: Town, items: list[Item]) -> Iterator[Matter]:
    months, is_war = defaultdict(list), any(item.kind == "ArmyMarched" for item in items)
    for item in items:
        if item.man and item.kind not in ("Reported", "Sailed") and not (is_war and item.kind == "Marched"):
            months[item.man].append(item)
    return (Matter(Sort.MAN, weightiest(each), each) for each in months.values())


def notices(town: Town, items: list[Item]) -> Iterator[Matter]:
    """What concerns no character. The plans for the war are one story."""
    if war := [item for item in items if item.kind in ("Committed", "Organised", "Deployed", "ArmyMarched", "Marched")]:
        yield Matter(Sort.NOTICE, weightiest(war), war)
    yield from (Matter(Sort.NOTICE, item, [item]) for item in items if item not in war)


def weightiest(items: Sequence[Item]) -> Item:
    return max(items, key=lambda item: (item.kind not in ASIDES, item.weight))


def in_order(items: Sequence[Item]) -> list[Item]:
    return sorted(items, key=lambda item: item.number)
