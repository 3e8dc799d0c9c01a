"""The military year: September's commitment, May's deployment and June's march."""

from collections.abc import Sequence

from arcadia.engine.calendar import Moon
from characters.foresight import as_far_as_foreseen, unforeseen
from characters.models import Character, Whereabouts
from characters.month import Month
from characters.tables.army import FRONTIER
from military.events.plans import ArmyMarched, Committed, Deployed, Marched, Organised
from military.models.war import Plan, Tour
from military.orders.plans import MINISTER_OF_STATE, MINISTER_OF_WAR, Commit, Deploy, Organise, decided
from military.rules import marching, roster
from military.rules.formation import (
    STAFFS,
    Level,
    brigade_names,
    coming_summer,
    formation,
    in_summer,
    missions_in_words,
    numbered,
    plan_of,
    unit_name,
)
from military.rules.tours import battle_is_due, set_out, tour_of, tours_at_the_front
from military.tables.plans import Plans
from society.rules.investments import invested, pay_out
from society.rules.offices import close_post, holder, office, offices_of, open_post
from society.tables.offices import Offices


def make_first_plans(month: Month) -> None:
    if month.date.month != Moon.SEPTEMBER:
        plan = commit_brigades(month)
        if in_summer(month.date):
            deploy(month, plan)


def has_a_stake_in_the_plans(month: Month, man: Character) -> bool:
    return month.date.month in (Moon.SEPTEMBER, Moon.MAY) and bool(
        man.rank or offices_of(month, man) or invested(month, man)
    )


@unforeseen(has_a_stake_in_the_plans)
def make_plans(month: Month) -> None:
    if month.date.month == Moon.SEPTEMBER:
        commit_brigades(month)
    elif month.date.month == Moon.MAY and (plan := plan_of(month)):
        deploy(month, plan)


def minister(month: Month, kind: str) -> Character | str:
    post = office(month, kind)
    return holder(month, kind) or (post.npc if post else "") or "the King"


def nearest(allowed: Sequence[int], wanted: int) -> int:
    return min(allowed, key=lambda each: abs(each - wanted), default=1)


def counted(number: int, one: str, many: str) -> str:
    return f"one {one}" if number == 1 else f"{ {2: 'two', 3: 'three'}.get(number, number) } {many}"


def commit_brigades(month: Month) -> Plan:
    """A plan that the GM has already entered stands, unless a player's order changes it."""
    year, marshal = coming_summer(month.date), roster.marshal(month)
    plan = plan_of(month) or month.world.add(Plan(year=year, commitment=0), year)
    if commit := decided(month, holder(month, MINISTER_OF_STATE), Commit):
        plan.commitment = commit.column
    plan.commitment = plan.commitment or month.roll("1d6", MINISTER_OF_STATE, "force commitment").total
    month.tell(Committed(minister(month, MINISTER_OF_STATE), brigade_names(month, plan.commitment), str(year)))
    allowed = month.tables[Plans].commitment(plan.commitment)
    wanted = decided(month, roster.acting_player(marshal), Organise) or plan
    plan.divisions, plan.armies = nearest(allowed.divisions, wanted.divisions), nearest(allowed.armies, wanted.armies)
    divisions, armies = counted(plan.divisions, "division", "divisions"), counted(plan.armies, "army", "armies")
    month.tell(Organised(roster.acting_player(marshal) or "the Marshal", divisions, armies))
    raise_commands(month, plan)
    return plan


def raise_commands(month: Month, plan: Plan) -> None:
    """Open the offices of each division and army in the plan, and abolish those of the rest."""
    armies, kinds = formation(month, plan), month.tables[Offices].kinds
    standing = {*armies, *(division for divisions in armies.values() for division in divisions)}
    for level in (Level.ARMY, Level.DIVISION):
        for unit in (numbered(level, number + 1) for number in range(month.tables[Plans].most_divisions)):
            for kind in STAFFS[level].offices:
                if kind in kinds and not kinds[kind].serves:
                    (open_post if unit in standing else close_post)(month, kind, unit)


def deploy(month: Month, plan: Plan) -> None:
    if order := decided(month, holder(month, MINISTER_OF_WAR), Deploy):
        plan.deployment = order.column
    plan.deployment = plan.deployment or month.roll("1d6", MINISTER_OF_WAR, "force deployment").total
    month.tell(Deployed(minister(month, MINISTER_OF_WAR), missions_in_words(month, plan, plan.deployment)))


@unforeseen(lambda month, man: month.date.month == Moon.SEPTEMBER and invested(month, man))
def pay_investors(month: Month) -> None:
    if month.date.month == Moon.SEPTEMBER and (plan := plan_of(month)):
        past = [each for each in month.world.all(Plan) if each.year < plan.year]
        results = [result for each in past for result in each.results]
        pay_out(month, len(brigade_names(month, plan.commitment)), average_result(month, results))
        for each in past:
            month.world.remove(each)


def average_result(month: Month, results: Sequence[int]) -> int:
    """To the nearest, a half to the worse. If no army fought, a die stands for the war."""
    if results:
        return (2 * sum(results) + len(results)) // (2 * len(results))
    return month.fixed.result or month.roll("1d6", "commerce", "the year’s war").total


def march(month: Month) -> None:
    """Everyone whose unit is in the field joins it, and those with no battle ahead this month go into camp."""
    if in_summer(month.date) and (plan := plan_of(month)):
        if not plan.deployment:
            with as_far_as_foreseen():
                deploy(month, plan)
        if month.date.opens_season:
            month.tell(ArmyMarched(brigade_names(month, plan.commitment)))
    for man in month.world.where(Character, whereabouts=Whereabouts.FRONT):
        if not tour_of(month, man):
            set_out(month, marching.strays_tour(month, man))
    if units := marching.units_in_the_field(month):
        for man in month.men():
            if owed := marching.call_up(month, man, units):
                answer_the_call(month, owed)
    for tour in tours_at_the_front(month):
        month.diary(tour.man).in_camp = not battle_is_due(month, tour)


def answer_the_call(month: Month, owed: Tour) -> None:
    if marching.can_march(owed.man):
        set_out(month, owed, Whereabouts.ABROAD if marching.in_garrison(month, owed) else Whereabouts.FRONT)
        month.tell(Marched(owed.man, unit_name(month, owed.unit)))
    elif (tour := tour_of(month, owed.man)) and tour.unit != FRONTIER:
        tour.unit = owed.unit  # he may have won or lost a staff post since he marched
