"""Plays a scenario through the real resolver, and judges its expectations."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import msgspec

from arcadia.engine.calendar import Date
from arcadia.engine.dice import Dice, derive
from arcadia.engine.orders import stale
from arcadia.engine.rooms import modules_in
from arcadia.engine.tables import Tables
from arcadia.engine.world import World
from characters.models import Character
from characters.month import WEEKS, Month
from characters.order import Order
from characters.sheet import Sheet
from turns.resolver import resolve
from turns.rules import sheets
from turns.simulation.scenarios import staging
from turns.simulation.scenarios.file import Expectation, Man, Scenario, ScenarioError, Written
from turns.simulation.scenarios.staging.army import fixed_by
from turns.simulation.scenarios.staging.offices import as_written

#: Nothing happens in a scenario that nobody ordered, unless its `[rules]` say so.
QUIET = dict.fromkeys(
    ("illness", "drunkenness", "footpads", "abductions", "new_ladies", "npc_lords", "calendar"), False
)
#: The options that may name something which the first month does not have, such as a decision that no NPC makes.
FOUND_IN_PLAY = {"play", "unit", "settlement", "shrine", "target", "neighbour", "what"}
STANDARD_ERRORS = 4

Facts = dict[str, dict[str, Any]]


@cache
def staging_functions(function: str) -> list[Callable[..., Any]]:
    modules = sorted(modules_in(staging.__name__), key=lambda module: getattr(module, "ORDER", 50))
    return [getattr(module, function) for module in modules if hasattr(module, function)]


class Play:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.fixed = fixed_by(scenario)
        self.tables = Tables.under({"switches": QUIET | scenario.rules})
        try:
            self.start = Date.parse(scenario.month)
            stage = Month(self.start, World(), self.tables, Dice("stage", "stage"), fixed=self.fixed)
            stage.switches  # noqa: B018 - reading them checks them
        except ValueError as error:
            raise ScenarioError(str(error)) from None
        for set_up in staging_functions("stage"):
            set_up(stage, scenario)
        self.before = stage.world.snapshot()
        self.sheets = {man.name: read_sheet(man.name, reworded(stage, man)) for man in scenario.characters}

    def opening(self) -> Month:
        """The first month, not yet played."""
        return Month(self.start, World(self.before), self.tables, Dice("", ""), self.sheets)

    def months(
        self, run: int = 0, set_dice: Mapping[str, int] | None = None, judgements: Mapping[str, str] | None = None
    ) -> Iterator[Month]:
        world = World(self.before)
        for passed in range(self.scenario.months):
            if passed:
                world = World(world.snapshot())
            dice = Dice(derive("scenario", run, passed), derive("secret", run, passed), set_dice)
            yield resolve(
                Month(self.start + passed, world, self.tables, dice, self.sheets, judgements, fixed=self.fixed)
            )

    def proofread(self) -> None:
        """A misspelt name is the file's mistake, and not an order that failed."""
        month = self.opening()
        for name, sheet in self.sheets.items():
            for order in sheets.orders_on(sheet):
                if (found := stale(order, month)) and self.misspelt(order, option=found[0]):
                    raise ScenarioError(f"In {name}’s order `{order.key()}`: {found[1]}")

    def misspelt(self, order: Order, option: str) -> bool:
        """Someone whom the file lists is rightly spelt, though he is dead or she has not yet been carried off."""
        listed = [man.name for man in self.scenario.characters] + [lady.name for lady in self.scenario.ladies]
        return option.rpartition(".")[2] not in FOUND_IN_PLAY and getattr(order, option, None) not in listed

    def runs(self) -> list[Facts]:
        self.proofread()
        return [self.facts_after(list(self.months(run))[-1]) for run in range(self.scenario.runs)]

    def facts_after(self, month: Month) -> Facts:
        offices, found = as_written(month, self.scenario), {}
        for man in month.world.all(Character):
            his = {fact: value for facts in staging_functions("facts") for fact, value in facts(month, man).items()}
            found[man.name] = his | {"office": offices.get(his["office"], his["office"])}
        return found


def reworded(stage: Month, man: Man) -> Written:
    sheet = man.orders
    for reword in staging_functions("reword"):
        sheet = reword(stage, man.name, sheet)
    return sheet


def read_sheet(name: str, orders: Written) -> Sheet:
    """A week with no order is `rest`, and so is not open to an invitation."""
    resting = {f"week{n}": [{"do": "rest"}] for n in WEEKS if orders.get(f"week{n}") in (None, [])}
    try:
        return sheets.read(orders | resting | {"policy": in_the_singular(orders.get("policy", {}))})
    except msgspec.ValidationError as error:
        raise ScenarioError(f"In {name}’s orders: {error}") from None


def in_the_singular(policy: Any) -> Any:
    """The rules speak of “loans” and “weddings”, and so may a file."""
    if not isinstance(policy, dict):
        return policy
    plurals = {f"{key}s": key for key in sheets.policies()}
    return {plurals.get(key, key): choice for key, choice in policy.items()}


class Result(NamedTuple):
    expectation: Expectation
    share: float
    met: bool


def judge(expectation: Expectation, runs: Sequence[Facts]) -> Result:
    who, fact, chance = expectation.who, expectation.fact, expectation.chance
    if who not in runs[0]:
        raise ScenarioError(f"An expectation names “{who}”, who is not a character.")
    if not fact.startswith("holding.") and fact not in runs[0][who]:
        raise ScenarioError(f"There is no fact “{fact}”. Choose from: {', '.join(runs[0][who])}.")
    share = sum(run[who].get(fact, "") == expectation.value for run in runs) / len(runs)
    tolerance = STANDARD_ERRORS * math.sqrt(chance * (1 - chance) / len(runs))
    return Result(expectation, share, abs(share - chance) <= tolerance)
