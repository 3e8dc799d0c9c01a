"""Names for NPCs, ladies and rivals."""

from collections.abc import Container

from arcadia.engine.rows import key_from
from characters import hooks
from characters.models import Character
from characters.month import Month
from characters.tables.names import Names


def new_name(month: Month, who: str, *, lady: bool = False, taken: Container[str] = ()) -> str:
    """`who` keys the dice. A name whose key is taken gains another given name, until it is free."""
    table = month.tables[Names]
    given_names = table.ladies if lady else table.men
    given, family = month.pick(given_names, who, "name"), month.pick(table.families, who, "family")
    while key_from(f"{given} {family}") in taken:
        given = "-".join([*given.split("-")[-2:], month.pick(given_names, who, "name")])
    return f"{given} {family}"


def npc_name(month: Month, who: str) -> str:
    """One that no character, officer, office-holder or cleric has."""
    while True:
        name = new_name(month, who, taken=month.world.keyed(Character))
        if not any(bears_name(month, name) for bears_name in hooks.bears_name):
            return name
