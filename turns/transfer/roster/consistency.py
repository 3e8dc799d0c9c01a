"""What does not hang together in a town, though each of its rows is sound."""

from collections import Counter
from collections.abc import Iterator

from arcadia.engine.dice import Dice
from arcadia.engine.world import World
from arcadia.text import likeness
from characters.models import Character, Debt
from characters.month import Month
from characters.tables.army import Army
from characters.tables.peerage import Peerage
from characters.tables.property import Property
from domains.models import Holding
from society.tables.clubs import Clubs
from turns.resolver import resolve
from turns.rules.subsystems import records_left_out
from turns.transfer.roster.entries import Entry


def note_names(month: Month, roster: list[Entry]) -> None:
    """A name or an address that two men share is told at the later of their lines."""
    named = {entry.row for entry in roster if entry.values.get("name")}
    names = {likeness(man.name): "in Paris" for man in month.world.all(Character) if man not in named}
    addresses: dict[str, int] = {}
    for entry in roster:
        man, number = entry.row, entry.line.row
        if man in named and (first := names.setdefault(likeness(man.name), f"in row {number}")) != f"in row {number}":
            entry.wrong.setdefault("name", f"There is already a man called {man.name} {first}.")
        address = entry.values.get("email", "").casefold()
        if address and (earlier := addresses.setdefault(address, number)) != number:
            entry.wrong["email"] = f"Row {earlier} has this address too, and a player has one character at a time."


def note_links(month: Month, entries: list[Entry]) -> None:
    left_out = records_left_out(month.switches)
    for entry in entries:
        if entry.new and entry.table.kind.model in left_out and not entry.copied:
            entry.wrong.setdefault(entry.table.kind.needs, "This part of the game is switched off in the house rules.")
        match entry.row:
            case Debt() as debt if debt.borrower_id == debt.lender_id:
                entry.wrong.setdefault("lender", "A man cannot owe himself.")
            case Holding(ruler=man) if entry.values.get("ruler") and month.world.where(Holding, ruler=man)[1:]:
                entry.wrong.setdefault("ruler", f"{man} may rule only one holding.")


def oddities(month: Month) -> Iterator[str]:
    """Those that the game can play, and that the GM may have meant."""
    tables = month.tables
    for man in month.world.all(Character):
        held = {
            "club": tables[Clubs].clubs.get(man.club),
            "rank": tables[Army].terms(man.regiment, man.rank),
            "title": tables[Peerage].titles.get(man.title),
            "residence": tables[Property].residences.get(man.residence),
        }
        for what, terms in held.items():
            if terms and man.social_level < (terms.minimum_level or 0):
                yield f"{man} is of level {man.social_level}, and his {what} asks for {terms.minimum_level}."
        if man.rank and man.church:
            yield f"{man} is both a soldier and a clergyman."
    for debt in month.world.all(Debt):
        if debt.due < month.date:
            yield f"{debt}, which fell due in {debt.due}."
    plots = Counter(holding.plot for holding in month.world.all(Holding))
    yield from (f"Two holdings are on plot {plot} of the map." for plot, count in plots.items() if count > 1)


def breakdown(month: Month) -> str:
    """Why a month with no orders cannot be played in this town; "" if it can."""
    try:
        resolve(Month(month.date, World(month.world.snapshot()), month.tables, Dice("trial", "trial")))
    except Exception as error:  # Any rule may be the one to meet the value that it cannot play.
        return f"A trial month in this town broke down ({type(error).__name__}: {error})."
    return ""
