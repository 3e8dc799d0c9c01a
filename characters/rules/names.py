"""Names for NPCs, ladies and rivals."""

from collections.abc import Container

from arcadia.engine.rows import key_from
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
