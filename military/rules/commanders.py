"""What a battle's result makes of the man who commanded."""

from characters.models import Character
from characters.month import Month
from characters.rules.records import lay_charge
from characters.tables.army import MERCENARIES
from military.events.front import Arraigned, Learnt, Noticed
from military.rules import results
from military.rules.commands import Command, Soldier
from military.rules.tours import ends_a_season
from society.models.offices import Office


def judge_commander(month: Month, command: Command, field: str) -> None:
    if (soldier := command.commander) is None:
        return
    tour = soldier.tour
    last_of_the_season = ends_a_season(month, tour) if tour else month.date.closes_season
    if last_of_the_season:
        teach(month, soldier, results.ability_learnt(month, command, soldier.ability))
    if tour and tour.man.alive and command.regiment != MERCENARIES:
        if results.earns_a_title_claim(month, command):
            month.diary(tour.man).title_claims.append(f"the command at {field}")
            month.tell(Noticed(tour.man))
        if last_of_the_season and results.is_incompetent(month, command, command.result):
            arraign(month, tour.man, "gross-incompetence")


def teach(month: Month, soldier: Soldier, change: float) -> None:
    who = soldier.who
    if isinstance(who, Office):
        who.npc_ability = max(who.npc_ability + int(change), 1)
    elif who is not None:
        was, who.ability_halves = who.ability_halves, max(who.ability_halves + round(2 * change), 2)
        if isinstance(who, Character) and who.alive and who.ability_halves != was:
            month.tell(Learnt(who, "raised" if change > 0 else "lowered", f"{who.ability_halves / 2:g}"))


def arraign(month: Month, man: Character, offence: str) -> None:
    lay_charge(month, man, offence, guilty=True, martial=True)
    month.tell(Arraigned(man, offence.replace("-", " ")))
