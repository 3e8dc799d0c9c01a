"""The four rolls after a battle, with every modifier named. The battle and its odds both read these."""

from typing import NamedTuple

from msgspec.structs import replace

from arcadia.engine.dice import Modifier, Target
from characters.models import Rank
from characters.month import Month
from characters.tables.army import MERCENARIES, Army, Modifiers
from military.rules.casualties import HIGHEST_THROW
from military.rules.commands import Command, Soldier
from military.rules.formation import Level
from military.rules.results import is_incompetent
from military.rules.roster import rank_name
from military.tables.front import Front, Outcome
from military.tables.mercenaries import Mercenaries

Named = tuple[str, Modifiers]


class Conduct(NamedTuple):
    bravery: int = 0
    poltroonery: int = 0
    decline_promotion: bool = False


class Targets(NamedTuple):
    """A roll that he does not make is `None`."""

    death: Target
    mention: Target | None
    promotion: Target | None
    plunder: Target | None


def outcome_of(month: Month, mission: str, result: int) -> Outcome:
    return month.tables[Front].outcomes[mission][result - 1]


def station(month: Month, soldier: Soldier, command: Command) -> list[Named]:
    """The modifiers of his regiment or command, and of his rank."""
    table, rank = month.tables[Front], rank_name(soldier.rank)
    if command.regiment == MERCENARIES:
        return [(f"Mercenary {rank.lower()}", month.tables[Mercenaries].modifiers.get(soldier.rank, Modifiers()))]
    if corps := month.tables[Army].corps(command.regiment):
        unit = corps.name, corps.modifiers
    else:
        unit = f"{command.level.noun.capitalize()} command", table.commands.get(command.level.noun, Modifiers())
    return [unit, ("Chaplain", table.chaplain) if soldier.is_chaplain else (rank, table.ranks[soldier.rank])]


def beside_his_superior(month: Month, command: Command, result: int, superior: int) -> list[Named]:
    table, battalion = month.tables[Front], command.level is Level.BATTALION
    if superior and result < superior:
        return [("Did better than your superior", table.better.battalion if battalion else table.better.higher)]
    if superior and result - superior >= table.worse_by:
        return [("Did worse than your superior", table.worse.battalion if battalion else table.worse.higher)]
    return []


def allowed(conduct: Conduct, command: Command) -> Conduct:
    return conduct._replace(poltroonery=0) if command.regiment == MERCENARIES else conduct


def targets(
    month: Month, soldier: Soldier, command: Command, conduct: Conduct, mission: str, result: int, superior: int
) -> Targets:
    """`superior` is the result of the command above, or 0."""
    row, commands = outcome_of(month, mission, result), soldier is command.commander
    named = [
        *station(month, soldier, command),
        *(beside_his_superior(month, command, result, superior) if commands else ()),
        ("Bravery", Modifiers(-conduct.bravery, -conduct.bravery, -conduct.bravery)),
        ("Poltroonery", Modifiers(death=conduct.poltroonery)),
    ]

    def target(base: int, roll: str) -> Target:
        return Target(base, modifiers=[(name, getattr(each, roll)) for name, each in named])

    mercenary = command.regiment == MERCENARIES
    barred = soldier.rank != Rank.PRIVATE if mercenary else commands and is_incompetent(month, command, result)
    return Targets(
        death=never_safe(target(row.death, "death")),
        mention=None if mercenary else target(row.mention, "mention"),
        promotion=None if barred or soldier.is_chaplain else target(row.promotion, "promotion"),
        plunder=None if row.plunder is None else target(row.plunder, "plunder"),
    )


def never_safe(death: Target) -> Target:
    stray: Modifier = ("No man is safe from a stray shot", min(HIGHEST_THROW - death.modified, 0))
    return replace(death, modifiers=[*death.modifiers, stray])


def npc_death(month: Month, soldier: Soldier, command: Command) -> Target:
    half = sum(each.death for _, each in station(month, soldier, command)) // 2
    return Target(outcome_of(month, command.mission, command.result).death, modifiers=[("Half his modifiers", half)])


def poltroonery_modifier(conduct: Conduct) -> Modifier:
    return "Degree of poltroonery", conduct.poltroonery - 1
