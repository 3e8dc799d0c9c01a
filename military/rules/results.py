"""Battle results, from the army down, and what they make of a commander."""

from collections import Counter, defaultdict

from arcadia.engine.dice import Modifier
from arcadia.engine.tables import band
from characters.models import Character
from characters.month import Month
from military.rules.commands import Command
from military.rules.formation import Level
from military.tables.front import Front
from society.rules.embezzlement import army_penalty

WORST = 6


def pressure(month: Month, result: int) -> int:
    """What a command's result adds to the ability of every commander under it."""
    return band(month.tables[Front].higher_command, result).ability


def own_ability(month: Month, command: Command) -> list[Modifier]:
    table, ability = month.tables[Front], command.commander.ability if command.commander else 0
    advised = command.adjutant is not None and command.adjutant.ability >= ability + table.adjutant_lead
    return [("military ability", ability), *([("an abler adjutant", table.adjutant_bonus)] if advised else [])]


def effective_ability(month: Month, command: Command) -> list[Modifier]:
    """Its named parts, once the commands above have their results."""
    above = ((f"the result of the {each.name}", pressure(month, each.result)) for each in command.above)
    return [*own_ability(month, command), *(each for each in above if each[1])]


def results_open(month: Month, command: Command, ability: int) -> list[int]:
    """The result for each face of the die."""
    penalty = army_penalty(month, command.unit) if command.level is Level.ARMY else 0
    return [min(result + penalty, WORST) for result in band(month.tables[Front].results, ability).results]


def roll_result(month: Month, command: Command) -> int:
    if fixed := month.fixed.result:
        return fixed
    leader = command.commander.who if command.commander else None
    die = month.roll("1d6", leader if isinstance(leader, Character) else command.unit, "battle result")
    return results_open(month, command, sum(by for _, by in effective_ability(month, command)))[die.total - 1]


def result_odds(month: Month, command: Command) -> dict[tuple[int, int], float]:
    """The chance of each pair of its result and its superior's, which is 0 if it has none."""
    states: dict[tuple[int, int, int], float] = {(0, 0, 0): 1}
    for each in (*command.above, command):
        ability = sum(by for _, by in own_ability(month, each))
        following: dict[tuple[int, int, int], float] = defaultdict(float)
        for (pressed, superior, _), chance in states.items():
            faces = results_open(month, each, ability + pressed)
            for result, ways in Counter(faces).items():
                following[pressed + pressure(month, result), result, superior] += chance * ways / len(faces)
        states = following
    pairs: dict[tuple[int, int], float] = defaultdict(float)
    for (_, result, superior), chance in states.items():
        pairs[result, superior] += chance
    return pairs


def is_incompetent(month: Month, command: Command, result: int) -> bool:
    return result >= month.tables[Front].incompetent_on.get(command.level.noun, WORST + 1)


def earns_a_title_claim(month: Month, command: Command) -> bool:
    table = month.tables[Front]
    outshone = command.superior is not None and command.superior.result - command.result >= table.title_better_by
    return outshone or command.result <= table.title_on.get(command.level.noun, 0)


def ability_learnt(month: Month, command: Command, ability: int) -> float:
    table, result = month.tables[Front].learning, command.result
    if result >= table.routed_on and command.level >= Level.REGIMENT:
        return -table.loss
    if ability + result < table.outdone_below:
        return table.gain
    return table.able_gains[result - 1] if ability >= table.able_from and result <= len(table.able_gains) else 0
