"""Who is under whose command, in peace as in war."""

from characters.models import Character, Rank
from characters.month import Month
from characters.tables.army import Army
from military.rules.formation import STAFFS, formation, plan_of, regiments_of
from society.rules.offices import kind_of, offices_of

COMMANDERS = frozenset(staff.commander for staff in STAFFS.values())


def units_under(month: Month, officer: Character) -> set[str]:
    """His regiment, or the brigade, division or army that he commands with all that is in it."""
    units = {post.unit for post in offices_of(month, officer) if post.kind in COMMANDERS}
    plan = plan_of(month)
    for army, divisions in (formation(month, plan) if units and plan else {}).items():
        for division, brigades in divisions.items():
            if not units.isdisjoint((army, division)):
                units |= {division, *brigades}
    units |= {regiment for unit in units for regiment in regiments_of(month, unit)}
    return units | ({officer.regiment} & month.tables[Army].regiments.keys())


def is_under(month: Month, man: Character, officer: Character) -> bool:
    """Whether he is of lower rank in the officer's command, or its chaplain. The marshal commands the whole army."""
    if not officer.ranks_at_least(Rank.SUBALTERN) or man.ranks_at_least(officer.rank):
        return False
    kinds = ((post.unit, kind_of(month, post)) for post in offices_of(month, man))
    serves_in = {unit for unit, kind in kinds if kind.military or kind.chaplaincy}
    if man.rank and (not man.regiment or man.regiment in month.tables[Army].regiments):
        serves_in.add(man.regiment)
    return bool(serves_in if officer.rank == Rank.MARSHAL else serves_in & units_under(month, officer))
