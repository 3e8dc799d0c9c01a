"""How each career fares when rivals play many years under one set of rules."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import median_low
from typing import Any

from msgspec import Struct

from arcadia.engine.calendar import MONTHS_IN_A_YEAR
from characters.events.money import Defaulted
from characters.events.orders import OrderFailed
from characters.models import Character
from characters.month import Month
from characters.postbag import Postbag
from characters.tables.rivals import Rivals
from duelling.events.duels import Fought
from duelling.orders.challenges import Challenge
from society.orders.outings import Hosting
from turns.rules.sheets import orders_on
from turns.simulation.campaigns import in_memory
from turns.simulation.players import takes_advice


class Life(Struct):
    """One rival, as of the last month that he played."""

    career: str
    months: int = 0
    first_level: int = 0
    level: int = 0
    peak: int = 0
    cash: int = 0
    died: bool = False


def approaches_to(month: Month, player: Character) -> int:
    orders = [order for key, sheet in month.sheets.items() if key != player.key for order in orders_on(sheet)]
    invitations = sum(isinstance(each, Hosting) and player.key in each.guest_list for each in orders)
    challenges = sum(isinstance(each, Challenge) and each.opponent == player.key for each in orders)
    return invitations + challenges + sum(letter.to == player.key for letter in month.state(Postbag))


class Run:
    """One seed's campaign, added up a month at a time."""

    def __init__(self, months: Iterable[Month]) -> None:
        self.lives: dict[str, Life] = {}
        self.months = self.carried_out = 0
        #: For each player's month, how often rivals wrote to him, invited him or challenged him.
        self.approaches: list[int] = []
        self.events: Counter[type] = Counter()
        for month in months:
            self.add(month)

    def add(self, month: Month) -> None:
        self.months += 1
        self.approaches += [approaches_to(month, man) for man in month.living.values() if not man.temperament]
        self.carried_out += month.carried_out.total()
        self.events.update(type(event) for event, _ in month.chronicle.happenings)
        for man in (each for each in month.world.all(Character) if each.temperament):
            # His first month is not counted, since it is over by the time that he is first seen.
            if life := self.lives.get(man.key):
                life.months += 1
            else:
                career = month.tables[Rivals].of(man.temperament).career
                life = self.lives[man.key] = Life(career, first_level=man.social_level)
            life.level, life.peak, life.died = man.social_level, man.peak_level, man.whereabouts == "dead"
            life.cash = man.cash if man.alive else life.cash

    def count(self, kind: type) -> int:
        return sum(times for event, times in self.events.items() if issubclass(event, kind))

    @property
    def peak(self) -> int:
        return max(life.peak for life in self.lives.values())

    def leaders(self) -> set[str]:
        return {life.career for life in self.lives.values() if life.peak == self.peak}


class Career(Struct):
    name: str
    men: int
    levels_a_year: float
    peak: int
    #: The seeds in which nobody rose higher than one of these. A tie counts for both careers.
    highest_in: int
    #: The median of their cash when last seen.
    wealth: int
    deaths: int


class Balance(Struct):
    careers: list[Career]
    #: The highest level reached in each seed.
    peaks: list[int]
    #: The share of all orders, counting each alternative that was passed over.
    failed_orders: float
    defaults_a_month: float
    duels_a_month: float
    #: Of each twelve months, those in which a rival wrote to, invited or challenged a player who takes the planner's
    #: advice; and the most times that they did so in one.
    months_approached: float
    most_approaches: int


def measure(characters: int, months: int, seeds: Iterable[object], house_rules: Mapping[str, Any]) -> Balance:
    return summed_up([Run(campaign(characters, months, seed, house_rules)) for seed in seeds])


def campaign(rivals: int, months: int, seed: object, house_rules: Mapping[str, Any]) -> Iterator[Month]:
    return in_memory(rivals, months, seed, house_rules, players=[takes_advice])


def summed_up(runs: Sequence[Run]) -> Balance:
    lives = defaultdict(list)
    for run in runs:
        for life in run.lives.values():
            lives[life.career].append(life)
    months, failed = sum(run.months for run in runs), sum(run.count(OrderFailed) for run in runs)
    approaches = [each for run in runs for each in run.approaches] or [0]
    return Balance(
        careers=[career_of(name, lives[name], runs) for name in sorted(lives)],
        peaks=[run.peak for run in runs],
        failed_orders=failed / max(failed + sum(run.carried_out for run in runs), 1),
        defaults_a_month=sum(run.count(Defaulted) for run in runs) / months,
        duels_a_month=sum(run.count(Fought) for run in runs) / months,
        months_approached=MONTHS_IN_A_YEAR * sum(map(bool, approaches)) / len(approaches),
        most_approaches=max(approaches),
    )


def career_of(name: str, lives: Sequence[Life], runs: Sequence[Run]) -> Career:
    gained, months = sum(life.level - life.first_level for life in lives), sum(life.months for life in lives)
    return Career(
        name=name,
        men=len(lives),
        levels_a_year=gained * MONTHS_IN_A_YEAR / max(months, 1),
        peak=max(life.peak for life in lives),
        highest_in=sum(name in run.leaders() for run in runs),
        wealth=median_low(life.cash for life in lives),
        deaths=sum(life.died for life in lives),
    )
