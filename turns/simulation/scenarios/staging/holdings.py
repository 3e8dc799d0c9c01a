"""A character's holding is keyed by his name, and a neighbour by its own: so one character can border on another."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta

from characters.models import Character
from characters.month import Month
from domains.models import Border, Holding, Official
from domains.rules import troops
from domains.rules.holdings import borders, levels, pass_to_a_lord, settle, settlements
from domains.tables.holdings import Holdings
from domains.tables.troops import Troops
from turns.simulation.scenarios.file import Count, Name, Scenario, ScenarioError, Section, known

Attribute = Annotated[int, Meta(ge=0, le=99)]
#: The commonest card, so that a scenario's odds can be worked out.
OFFICIALS_DIE = 6


class ListedSettlement(Section):
    level: Annotated[int, Meta(ge=1, le=4)] = 1
    attributes: tuple[Attribute, Attribute, Attribute, Attribute] | None = None


class ListedUnit(Section):
    troops: str = "mercenaries"
    cavalry: bool = False
    knights: bool = False
    animals: bool = False


class ListedNeighbour(Section):
    name: Name
    relationship: Annotated[int, Meta(ge=-10, le=10)] = 0


class ListedHolding(Section):
    """What is left out is as a new holding has it."""

    settlements: Annotated[list[ListedSettlement], Meta(max_length=20)] | None = None
    units: Annotated[list[ListedUnit], Meta(max_length=50)] = []
    treasury: Count | None = None
    neighbours: Annotated[list[ListedNeighbour], Meta(max_length=20)] = []


def stage(month: Month, scenario: Scenario) -> None:
    listed = {man.name: read(man.name, man.holding) for man in scenario.characters if man.holding is not None}
    for name, terms in listed.items():
        found(month, name, terms).ruler = month.world.keyed(Character)[name]
    for name, terms in listed.items():
        for neighbour in terms.neighbours:
            adjoin(month, month.world.keyed(Holding)[name], neighbour)
    for man in scenario.characters:
        affairs = man.orders.get("affairs")
        for affair in affairs if isinstance(affairs, list) else ():
            if isinstance(affair, dict) and affair.get("do") == "buy_holding":
                holding_named(month, str(affair.get("holding") or f"An estate for {man.name}"))


def read(name: str, given: dict[str, Any]) -> ListedHolding:
    try:
        return msgspec.convert(given, ListedHolding)
    except msgspec.ValidationError as error:
        raise ScenarioError(f"In {name}’s holding: {error}") from None


def found(month: Month, name: str, terms: ListedHolding) -> Holding:
    table, world = month.tables[Holdings], month.world
    treasury = table.starting_treasury if terms.treasury is None else terms.treasury
    holding = world.put(
        Holding(name=name, province="Touraine", plot=len(world.keyed(Holding)), treasury=treasury), name
    )
    pass_to_a_lord(month, holding)
    holding.lords_die = OFFICIALS_DIE
    usual = [ListedSettlement(level) for level in table.starting_settlements]
    for settlement in usual if terms.settlements is None else terms.settlements:
        settle(month, holding, settlement.level, settlement.attributes or ())
    for post in table.starting_officials:
        world.add(
            Official(holding=holding, post=post, name=f"Old {post.capitalize()}", die=OFFICIALS_DIE), holding, post
        )
    for unit in terms.units:
        kind = known(unit.troops or "?", month.tables[Troops].troops, "kind of troops")
        troops.enlist(month, holding, kind, cavalry=unit.cavalry, knights=unit.knights, animals=unit.animals)
    return holding


def holding_named(month: Month, name: str) -> Holding:
    return month.world.keyed(Holding).get(name) or found(month, name, ListedHolding())


def adjoin(month: Month, holding: Holding, listed: ListedNeighbour) -> None:
    if listed.name == holding.key:
        raise ScenarioError(f"{holding} cannot be his own neighbour.")
    other = holding_named(month, listed.name)
    if (border := borders(month, holding).get(other.key)) is None:
        month.world.add(Border(one=holding, other=other, relationship=listed.relationship), holding, other)
    elif border.relationship != listed.relationship:
        raise ScenarioError(f"{holding} and {other} share one relationship, and are given two.")


def facts(month: Month, man: Character) -> dict[str, Any]:
    """A holding keeps its figures while the chapter is switched off, and a man with none has none of anything."""
    held = month.world.where(Holding, ruler=man)
    places = [settlement for holding in held for settlement in settlements(month, holding)]
    around = {key: border for holding in held for key, border in borders(month, holding).items()}
    return {
        "holding.support_used": sum(troops.support_used(month, holding) for holding in held),
        "holding.support_limit": sum(levels(month, holding) for holding in held),
        "holding.levy_units": sum(troops.levy_units(month, each) for each in places),
        "holding.treasury": sum(holding.treasury for holding in held),
        **{f"holding.relationship.{key}": border.relationship for key, border in around.items()},
    }
