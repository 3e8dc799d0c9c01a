"""Each kind of improvement: what it may be aimed at, what it costs, what forbids it, and what it does."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from characters.month import Month
from characters.order import Refusal
from domains.events.improvements import Consecrated, Fortified, Improved, IndustryFounded
from domains.models import Fortification, Holding, Settlement, Shrine
from domains.rules.faith import faith_die, patrons
from domains.rules.fortifications import garrison_needed, in_ice
from domains.rules.holdings import level_name, population, settlements
from domains.rules.troops import enlist, price_of_unit, support_in_words
from domains.tables.faith import Faith
from domains.tables.holdings import Holdings
from domains.tables.improvements import Improvements, Stronghold
from domains.tables.income import Income
from domains.tables.raids import Raids
from domains.tables.troops import Troops


@dataclass
class Work:
    #: What its target is, if it has one.
    aimed_at: ClassVar[str] = ""

    month: Month
    holding: Holding
    kind: str
    named: str

    def targets(self) -> Mapping[str, Any]:
        """With none named, it is aimed at the first."""
        return {}

    @property
    def target(self) -> str:
        return self.named or next(iter(self.targets()), "")

    def refusal(self) -> Refusal:
        if self.aimed_at and self.target not in self.targets():
            return f"For that improvement, name {self.aimed_at}."
        return self.obstacle()

    def obstacle(self) -> Refusal:
        return None

    def price(self) -> int:
        return self.month.tables[Improvements].improvements[self.kind].cost

    def promise(self) -> str:
        raise NotImplementedError

    def build(self) -> None:
        raise NotImplementedError

    def tell(self, outcome: str) -> None:
        self.month.tell(Improved(self.holding.master, outcome))


class Defences(Work):
    def promise(self) -> str:
        return f"+{self.month.tables[Raids].bonus_per_defences} on Battle rolls in defence."

    def build(self) -> None:
        self.holding.defences += 1
        self.month.tell(Fortified(self.holding.master, self.holding, "ditch and palisade"))


class Walls(Work):
    aimed_at = "a kind of fortification"

    @property
    def of_ice(self) -> bool:
        return self.kind == "ice-fortification"

    def targets(self) -> Mapping[str, Stronghold]:
        return self.month.tables[Improvements].fortifications

    def plan(self) -> Stronghold:
        stone = self.targets()[self.target]
        return in_ice(self.month, stone) if self.of_ice else stone

    def obstacle(self) -> Refusal:
        return "Only a mountain holding can build in ice." if self.of_ice and not self.holding.mountainous else None

    def price(self) -> int:
        return self.plan().cost

    def promise(self) -> str:
        fort = self.plan()
        return f"{fort.name}: +{fort.siege_bonus} in defence while {garrison_needed(self.month, fort)} or more hold it."

    def build(self) -> None:
        built = Fortification(holding=self.holding, kind=self.target, of_ice=self.of_ice)
        self.month.world.add(built, self.holding, self.target)
        self.month.tell(Fortified(self.holding.master, self.holding, self.plan().name.lower()))


class MenAtArms(Work):
    aimed_at = "a kind of troops"

    def targets(self) -> Mapping[str, Any]:
        return self.month.tables[Troops].troops

    def price(self) -> int:
        return price_of_unit(self.month, self.target)

    def promise(self) -> str:
        return f"A unit of {self.targets()[self.target].name.lower()}. {support_in_words(self.month, self.holding, 0)}"

    def build(self) -> None:
        self.tell(f"The {enlist(self.month, self.holding, self.target)} have taken your colours.")


class Industry(Work):
    TRADES: ClassVar[dict[bool, tuple[str, ...]]] = {
        True: ("an ironworks", "a glassworks", "a silk manufactory", "a salt works", "a cannon foundry"),
        False: ("a tannery", "a paper mill", "a vineyard", "a lace workshop", "a cheese cellar", "a pottery"),
    }

    @property
    def major(self) -> bool:
        return self.kind == "major-industry"

    def promise(self) -> str:
        table = self.month.tables[Income]
        base = table.base_per_major_industry if self.major else table.base_per_minor_industry
        return f"Adds {base:,} sous to the base of the Annual Income."

    def build(self) -> None:
        self.holding.major_industries += self.major
        self.holding.minor_industries += not self.major
        trade = self.month.pick(self.TRADES[self.major], self.holding, "industry")
        self.month.tell(IndustryFounded(self.holding.master, self.holding, trade))


class PopulationIncrease(Work):
    aimed_at = "one of your settlements"

    def targets(self) -> Mapping[str, Settlement]:
        return {each.key: each for each in settlements(self.month, self.holding)}

    def short_by(self, settlement: Settlement) -> int | None:
        """What its lowest attribute lacks for the next level, if there is one."""
        if settlement.level >= len(self.month.tables[Holdings].levels):
            return None
        needed = settlement.level + self.month.tables[Improvements].attributes_over_level_to_grow
        return needed - min(settlement.attributes)

    def promise(self) -> str:
        settlement, gain = self.targets()[self.target], self.month.tables[Improvements].attributes_per_increase
        promise, short = f"+{gain} to each attribute of {settlement}", self.short_by(settlement)
        if short is None:
            return f"{promise}."
        level = level_name(self.month, settlement.level + 1)
        return f"{promise}, making it a {level}." if short <= gain else f"{promise}; a {level} needs +{short}."

    def build(self) -> None:
        settlement, gain = self.targets()[self.target], self.month.tables[Improvements].attributes_per_increase
        for attribute in Settlement.ATTRIBUTES:
            setattr(settlement, attribute, getattr(settlement, attribute) + gain)
        if (short := self.short_by(settlement)) is not None and short <= 0:
            settlement.level += 1
            self.tell(f"Settlers have made {settlement} a {level_name(self.month, settlement.level)}.")
        else:
            self.tell(f"Settlers have come to {settlement}, and each of its attributes rises by {gain}.")


class PrestigeItem(Work):
    def obstacle(self) -> Refusal:
        most = self.month.tables[Improvements].most_prestige_items
        return f"A holding may have {most} prestige items at most." if self.holding.prestige_items >= most else None

    def promise(self) -> str:
        status, tables = self.month.tables[Holdings].status_per_prestige_item, self.month.tables
        return f"{status} SP for {tables[Income].prestige_upkeep:,} sous a month."

    def build(self) -> None:
        self.holding.prestige_items += 1
        self.tell(f"A new treasure adorns the great hall, which now has {self.holding.prestige_items}.")


class HouseOfGod(Work):
    aimed_at = "a patron saint"

    @property
    def is_temple(self) -> bool:
        return self.kind == "temple"

    def targets(self) -> Mapping[str, str]:
        honoured = patrons(self.month, self.holding)
        return dict(sorted(self.month.tables[Faith].saints.items(), key=lambda saint: saint[0] in honoured))

    def obstacle(self) -> Refusal:
        table, people = self.month.tables[Faith], population(self.month, self.holding)
        each = table.population_per_temple if self.is_temple else table.population_per_shrine
        built = sum(
            shrine.is_temple == self.is_temple for shrine in self.month.world.where(Shrine, holding=self.holding)
        )
        if (built + 1) * each <= people:
            return None
        kind = "church" if self.is_temple else "chapel"
        return f"Each {kind} needs {each} points of Population; {self.holding} has {people}, and has built {built}."

    def promise(self) -> str:
        saint = self.targets()[self.target]
        if self.target in patrons(self.month, self.holding):
            return f"{saint} is a patron already, and only the best of one saint’s buildings adds to Faith."
        return f"Adds to Faith, and the people will expect a holiday for {saint}."

    def build(self) -> None:
        shrine = Shrine(holding=self.holding, saint=self.target, is_temple=self.is_temple)
        saint, kind = self.targets()[shrine.saint], "church" if self.is_temple else "chapel"
        self.month.world.add(shrine, self.holding, shrine.saint, kind)
        die = faith_die(self.month, self.holding)
        self.month.tell(Consecrated(self.holding.master, self.holding, kind, saint, f"d{die}" if die else "spent"))


WORKS: dict[str, type[Work]] = {
    "defences": Defences,
    "fortification": Walls,
    "ice-fortification": Walls,
    "men-at-arms": MenAtArms,
    "major-industry": Industry,
    "minor-industry": Industry,
    "population": PopulationIncrease,
    "prestige-item": PrestigeItem,
    "shrine": HouseOfGod,
    "temple": HouseOfGod,
}
