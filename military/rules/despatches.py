"""What the gazette is told of a battle."""

from collections import Counter
from collections.abc import Mapping

from characters.month import Month
from military.events.casualties import OfficersKilled
from military.events.front import VERDICTS, BattleFought, BrigadeFought, Broke, Shone
from military.rules.commands import Command, Soldier
from military.rules.formation import Level
from military.rules.results import WORST, pressure

OFFICERS_NAMED = 3


def send_despatch(month: Month, force: Command, field: str) -> None:
    """The whole, then each brigade, then the regiments that did much better or much worse."""
    told: Counter[tuple[str, int]] = Counter()

    def action(command: Command) -> tuple[str, str, str, str]:
        """Commands that fared alike are not told of in the same words."""
        verdicts = VERDICTS[command.mission][command.result - 1]
        verdict = verdicts[(month.date + told[command.mission, command.result]) % len(verdicts)]
        told[command.mission, command.result] += 1
        return command.name, command.commander.titled if command.commander else "nobody", verdict, field

    month.tell(BattleFought(*action(force), force.result, force.level is Level.ARMY, month.date.iso))
    below = sorted(list(force.downward())[1:], key=lambda each: each.result)
    for brigade in (each for each in below if each.level is Level.BRIGADE):
        month.tell(BrigadeFought(*action(brigade)))
    if regiments := [each for each in below if each.level is Level.REGIMENT]:
        best, worst = regiments[0], regiments[-1]
        if best.result < force.result and pressure(month, best.result) > 0:
            month.tell(Shone(*action(best)))
        if worst.result == WORST > force.result:
            month.tell(Broke(*action(worst)))


def mourn_officers(month: Month, fallen: Mapping[Soldier, str]) -> None:
    """Only the senior NPCs are named: the order of battle has them all."""
    officers = [f"{each.titled} of the {fallen[each]}" for each in sorted(fallen, key=lambda each: each.seniority)]
    if len(officers) > OFFICERS_NAMED + 1:
        officers[OFFICERS_NAMED:] = [f"{len(officers) - OFFICERS_NAMED} other officers"]
    if officers:
        month.tell(OfficersKilled(officers))
