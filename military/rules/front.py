"""A month at the front: a battle, or the camp."""

from collections import defaultdict

from characters.foresight import unforeseen
from characters.models import Character, Whereabouts
from characters.month import Month
from characters.tables.army import MERCENARIES
from military.events.front import CampNews, Encamped, InHospital
from military.models.war import Detachment, Plan, Tour
from military.rules.battle import Battle
from military.rules.commands import Command, mission_under
from military.rules.formation import Level, unit_name
from military.rules.marching import armies_fight, detachment, plan_in_force
from military.rules.muster import muster
from military.rules.tours import battle_is_due, next_battle, season_from, tours_at_the_front
from military.tables.mercenaries import Mercenaries
from society.rules.offices import offices_of

LETTERS_PRINTED = 3


def has_a_stake_in_the_war(month: Month, man: Character) -> bool:
    return man.whereabouts == Whereabouts.FRONT or bool(armies_fight(month, month.date) and offices_of(month, man))


@unforeseen(has_a_stake_in_the_war)
def wage_war(month: Month) -> None:
    tours = [tour for tour in tours_at_the_front(month) if tour.unit != MERCENARIES]
    plan = plan_in_force(month, month.date) if armies_fight(month, month.date) else None
    if tours or plan:
        forces = engage(month, tours, plan)
        if plan:
            plan.results = [force.result for force in forces if force.level is Level.ARMY]


def engage(month: Month, tours: list[Tour], plan: Plan | None = None) -> list[Command]:
    """Those whose battle is due fight it, along with the plan's armies; the rest have a month in camp."""
    due = [tour for tour in tours if battle_is_due(month, tour)]
    for tour in due:
        if tour.man.ill:
            month.tell(InHospital(tour.man))
    forces = muster(month, [tour for tour in due if not tour.man.ill], plan)
    for force in forces:
        give_missions(month, force)
        Battle(month, force).fight()
    write_home(month, [tour for tour in tours if not battle_is_due(month, tour)])
    return forces


def give_missions(month: Month, force: Command) -> None:
    plan, mission = plan_in_force(month, month.date, force.unit), month.fixed.mission
    if not (mission or plan):
        mission = month.tables[Mercenaries].mission if force.unit == MERCENARIES else detach(month, force).mission
    for command in force.downward():
        command.mission = mission or mission_under(month, command, plan.deployment if plan else 1)


def detach(month: Month, force: Command) -> Detachment:
    """A unit that fights alone rolls its deployment once a season."""
    if apart := detachment(month, force.unit, month.date):
        return apart
    mission = mission_under(month, force, month.roll("1d6", force.unit, "force deployment").total)
    until = season_from(month.date.season_start)
    return month.world.add(Detachment(regiment=force.unit, mission=mission, until=until), force.unit)


def write_home(month: Month, tours: list[Tour]) -> None:
    camps = defaultdict(list)
    for tour in tours:
        month.tell(Encamped(tour.man, str(next_battle(month, tour))))
        camps[tour.unit].append(tour.man)
    for _ in range(min(len(camps), LETTERS_PRINTED)):
        unit = month.pick(sorted(camps), "camp", "a letter")
        month.tell(CampNews(month.pick(camps.pop(unit), "camp", "its writer"), unit_name(month, unit)))
