from collections import ChainMap
from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta

from arcadia.engine.orders import Pick
from characters.models import Character
from characters.month import Month
from characters.order import Refusal
from domains.models import Settlement
from domains.orders.commands import Command, is_his, respell
from domains.rules.deeds import Agent
from domains.rules.improvements import WORKS, Work
from domains.tables.faith import Faith
from domains.tables.improvements import Improvement, Improvements, Stronghold
from domains.tables.troops import Kind, Troops

KINDS = {
    "defenses": "defences",
    "new-industry-major": "major-industry",
    "new-industry-minor": "minor-industry",
    "population-increase": "population",
    "chapel": "shrine",
    "church": "temple",
}
TARGETS = {"castle-large": "large-castle", "castle-small": "small-castle"}
HEADINGS = {Settlement: "Settlement", Stronghold: "Fortification", Kind: "Troops", str: "Patron"}


def kinds(month: Month) -> dict[str, Improvement]:
    return {key: each for key, each in month.tables[Improvements].improvements.items() if key in WORKS}


def targets(month: Month) -> Mapping[str, Any]:
    tables = month.tables
    saints, troops, forts = tables[Faith].saints, tables[Troops].troops, tables[Improvements].fortifications
    among: list[Any] = [saints, troops, forts, month.world.keyed(Settlement)]
    return ChainMap(*among)


def within_reach(month: Month, man: Character, target: Any) -> bool:
    return not isinstance(target, Settlement) or is_his(month, man, target)


def described(target: Any) -> str:
    name = priced(target) if isinstance(target, Stronghold) else getattr(target, "name", target)
    return f"{HEADINGS[type(target)]}: {name}"


def priced(improvement: Improvement | Stronghold) -> str:
    return f"{improvement.name} ({improvement.cost:,} sous)" if improvement.cost else improvement.name


class Improve(Command, frozen=True):
    """Build, settle or hire. A holding makes one improvement a year, and the marshal’s hiring is one."""

    label = "Make an improvement"
    action = "improve"

    kind: Annotated[str, Pick(kinds, "improvement", label=priced)]
    target: Annotated[
        str,
        Pick(targets, "settlement, fortification, troops or saint", within_reach, described),
        Meta(description="Which settlement, fortification, troops or saint, for an improvement that needs one."),
    ] = ""

    def __post_init__(self) -> None:
        respell(self, "kind", KINDS)
        respell(self, "target", TARGETS)

    def work(self, agent: Agent) -> Work:
        return WORKS[self.kind](agent.month, agent.holding, self.kind, self.target)

    def obstacle(self, agent: Agent) -> Refusal:
        return self.work(agent).refusal() if self.kind in WORKS else "There is no such improvement."

    def price(self, agent: Agent) -> int:
        return self.work(agent).price()

    def promise(self, agent: Agent) -> str:
        return self.work(agent).promise()

    def perform(self, agent: Agent) -> None:
        self.work(agent).build()
