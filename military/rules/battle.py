"""One battle: its results, the dead, and then the honours, so that promotion finds the places that death has made."""

from collections.abc import Iterator
from typing import NamedTuple

from arcadia.engine.dice import Target
from arcadia.engine.tables import band
from characters.models import Character
from characters.month import Month, RuleState
from characters.rules.death import die
from characters.rules.status import lose_level
from military.events import front as events
from military.events.casualties import DEATHS, Killed
from military.models.regiments import Officer
from military.models.war import Mission, Tour
from military.orders.front import AtTheFront
from military.rules import results
from military.rules.bulletins import BATTLE, bulletin
from military.rules.casualties import dice_with_death, is_killed
from military.rules.commanders import arraign, judge_commander
from military.rules.commands import Command, Soldier
from military.rules.despatches import mourn_officers, send_despatch
from military.rules.formation import Level
from military.rules.honours import mention, promote
from military.rules.roster import rank_name
from military.rules.succession import Fallen
from military.rules.targets import (
    Conduct,
    Targets,
    allowed,
    npc_death,
    outcome_of,
    poltroonery_modifier,
    targets,
)
from military.tables.front import Front
from society.models.offices import Office
from society.rules.offices import vacate_office


class Combatant(NamedTuple):
    man: Character
    tour: Tour
    soldier: Soldier
    command: Command
    conduct: Conduct
    rolls: Targets


class Fields(RuleState, list[str]):
    """Where this month's battles were fought."""


class Battle:
    def __init__(self, month: Month, force: Command) -> None:
        """Each command of the force must have its mission."""
        self.month, self.force = month, force
        self.commands = list(force.downward())
        fields, used = month.tables[Front].fields, month.state(Fields)
        self.field = month.pick([each for each in fields if each not in used] or fields, force.unit, "battlefield")
        used.append(self.field)

    def fight(self) -> None:
        month = self.month
        for command in self.commands:
            command.result = results.roll_result(month, command)
        fallen = self.kill_npcs()
        send_despatch(month, self.force, self.field)
        combatants = sorted(self.combatants(), key=lambda each: each.soldier.seniority)
        unhurt = [each for each in combatants if self.comes_through(each)]
        mourn_officers(month, fallen)
        month.exhibit(BATTLE, self.force.unit, bulletin(month, self.force, self.field, fallen))
        for each in unhurt:
            self.reward(each)
        for command in self.commands:
            judge_commander(month, command, self.field)

    def kill_npcs(self) -> dict[Soldier, str]:
        """The dead, with their corps. An NPC does not dice with death: the exact roll kills him."""
        month, fallen = self.month, {}
        for command in self.commands:
            for soldier in command.soldiers:
                npc = soldier.who
                at_risk = isinstance(npc, Officer | Office) and not soldier.is_chaplain
                if npc and at_risk and month.attempt(npc_death(month, soldier, command), npc, "an officer’s death"):
                    fallen[soldier] = self.corps_of(command)
                    self.strike_from_the_list(npc)
        return fallen

    def strike_from_the_list(self, npc: object) -> None:
        if isinstance(npc, Office):
            vacate_office(self.month, npc)
        elif isinstance(npc, Officer):
            self.month.world.remove(npc)
            self.month.state(Fallen).append(npc)

    @staticmethod
    def corps_of(command: Command) -> str:
        return command.superior.name if command.level is Level.BATTALION and command.superior else command.name

    def combatants(self) -> Iterator[Combatant]:
        for command in self.commands:
            superior = command.superior.result if command.superior else 0
            for soldier in command.soldiers:
                if tour := soldier.tour:
                    conduct = allowed(AtTheFront.of(self.month, tour.man).conduct, command)
                    rolls = targets(self.month, soldier, command, conduct, command.mission, command.result, superior)
                    yield Combatant(tour.man, tour, soldier, command, conduct, rolls)

    def brief(self, man: Character, soldier: Soldier, command: Command) -> None:
        month = self.month
        if soldier is command.commander:
            parts, rows = results.effective_ability(month, command), month.tables[Front].results
            reasons = [f"{by:+} for {why}" if place else f"{why} {by}" for place, (why, by) in enumerate(parts)]
            ability = band(rows, sum(by for _, by in parts)).low or 0
            month.tell(events.Commanded(man, command.full_name, ability, reasons, command.result))
        chain = [f"{each.name} {each.result}" for each in (*command.above, command)]
        verdict, mission = events.VERDICTS[command.mission][command.result - 1][0], str(Mission(command.mission).label)
        month.tell(events.Fought(man, command.full_name, verdict, self.field, mission, chain, month.date.iso))

    def comes_through(self, combatant: Combatant) -> bool:
        month, (man, _, soldier, command, _, rolls) = self.month, combatant
        self.brief(man, soldier, command)
        roll = month.attempt(rolls.death, man, "death")
        if not roll:
            month.tell(events.CameThrough(man))
            return True
        if is_killed(month, man, roll.total, rolls.death.needed):
            month.tell(Killed(man, rank_name(soldier.rank).lower() or "chaplain", self.corps_of(command)))
            leading = f" at the head of the {command.full_name}" if soldier is command.commander else ""
            die(month, man, month.pick(DEATHS[command.mission], man, "his end").format(field=self.field) + leading)
        else:
            dice_with_death(month, man)
        return False

    def reward(self, combatant: Combatant) -> None:
        month, (man, tour, _, command, conduct, rolls) = self.month, combatant
        if conduct.poltroonery and not self.goes_unseen(man, conduct):
            return
        if self.wins(man, rolls.mention, "mention"):
            mention(month, man, f"{'reckless bravery' if conduct.bravery else 'gallantry'} at {self.field}")
        if self.wins(man, rolls.promotion, "promotion"):
            if not conduct.decline_promotion:
                promote(month, man, f"at {self.field}")
            elif rolls.mention:
                mention(month, man, f"refusing promotion after {self.field}")
        if not conduct.poltroonery and self.wins(man, rolls.plunder, "plunder"):
            spoils = outcome_of(month, command.mission, command.result)
            crowns = month.roll(spoils.dice, man, "the plunder’s worth").total * spoils.crowns
            month.credit(man, crowns, "Plunder")
            tour.plunder += crowns
            month.tell(events.Plundered(man, crowns))

    def wins(self, man: Character, target: Target | None, honour: str) -> bool:
        if target is None:
            return False
        if not (roll := self.month.attempt(target, man, honour)):
            self.month.tell(events.Overlooked(man, honour))
        return bool(roll)

    def goes_unseen(self, man: Character, conduct: Conduct) -> bool:
        month = self.month
        roll = month.roll("1d6", man, "poltroonery", [poltroonery_modifier(conduct)])
        row = band(month.tables[Front].poltroonery, roll.total)
        month.tell(events.HungBack(man) if row.keeps_honours else events.SeenSkulking(man))
        if row.loses_level:
            lose_level(month, man)
        if row.court_martial:
            arraign(month, man, "cowardice")
        return row.keeps_honours
