from collections.abc import Iterable

from django.contrib.humanize.templatetags.humanize import ordinal

from characters.models import Character
from characters.month import Month
from domains.models import Holding, Settlement, Soldiery, Unit
from domains.rules.holdings import levels, nth, settlements
from domains.rules.traits import Pool
from domains.tables.troops import Troops


def units(month: Month, holding: Holding) -> list[Unit]:
    return sorted(month.world.where(Unit, holding=holding), key=lambda unit: unit.key)


def levy_units(month: Month, settlement: Settlement) -> int:
    return sum(settlement.attributes) // month.tables[Troops].attributes_per_levy_unit


def forces(month: Month, holding: Holding) -> list[Soldiery]:
    """Its men-at-arms, then its levies, raised or not."""
    return [*units(month, holding), *(each for each in settlements(month, holding) if levy_units(month, each))]


def size(month: Month, force: Soldiery) -> int:
    """In units."""
    return levy_units(month, force) if isinstance(force, Settlement) else 1


def full_strength(month: Month, force: Soldiery) -> int:
    return size(month, force) * month.tables[Troops].men_per_unit


def fit_men(month: Month, force: Soldiery) -> int:
    return max(full_strength(month, force) - force.wounds, 0)


def token_size(month: Month, force: Soldiery) -> float:
    return (1 + size(month, force)) / 2


def title(force: Soldiery) -> str:
    return f"Levy of {force}" if isinstance(force, Settlement) else force.name


def experience_name(month: Month, level: int) -> str:
    return nth(month.tables[Troops].experience, level)


def value_per_file(month: Month, force: Soldiery) -> int:
    table = month.tables[Troops]
    if isinstance(force, Unit) and (kind := table.troops.get(force.troops)):
        return kind.combat_value + force.extras * table.extra_combat_value
    return table.levy_combat_value


def combat_value(month: Month, among: Iterable[Soldiery]) -> int:
    """Of all their men who are fit to fight."""
    worth = sum(value_per_file(month, force) * fit_men(month, force) for force in among)
    return worth // month.tables[Troops].men_per_file


def attack_pool(month: Month, force: Soldiery) -> Pool:
    return Pool.of(force.experience, force.led_at).upgraded(force.outfits + size(month, force) - 1)


def support_of(month: Month, extras: int) -> int:
    return 1 + extras * month.tables[Troops].extra_support


def support_used(month: Month, holding: Holding) -> int:
    return sum(support_of(month, unit.extras) for unit in month.world.where(Unit, holding=holding))


def price_of_unit(month: Month, troops: str, extras: int = 0) -> int:
    table = month.tables[Troops]
    per_file = min(table.troops[troops].cost + extras * table.extra_cost, table.dearest)
    return -(-per_file * table.men_per_unit // table.men_per_file)


def enlist(
    month: Month, holding: Holding, troops: str, *, cavalry: bool = False, knights: bool = False, animals: bool = False
) -> Unit:
    table, taken = month.tables[Troops], month.world.keyed(Unit)
    number = next(n for n in range(1, len(taken) + 2) if f"{holding.key.replace(' ', '-')}-unit-{n}" not in taken)
    kind = table.troops[troops].name if troops in table.troops else troops
    unit = Unit(holding=holding, name=f"{ordinal(number)} {kind}", troops=troops, experience=table.hired_at)
    unit.cavalry, unit.knights, unit.animals = cavalry, knights, animals
    return month.world.add(unit, holding.key, "unit", number)


def leadership_of(month: Month, man: Character) -> int:
    return min((man.military_ability + 1) // 2, month.tables[Troops].best_leadership)


def command_of(month: Month, man: Character) -> Soldiery | None:
    return month.world.first(Unit, officer=man) or month.world.first(Settlement, officer=man)


def season_with_victory(month: Month, force: Soldiery) -> None:
    table = month.tables[Troops]
    force.raids_won += 1
    if force.raids_won >= table.raids_won_per_level:
        force.raids_won, force.experience = 0, min(force.experience + 1, len(table.experience))


def tend_troops(month: Month) -> None:
    """Wounds mend, and a gentleman's Leadership follows his military ability."""
    recovered = month.tables[Troops].wounds_recovered
    for force in (*month.world.all(Unit), *month.world.all(Settlement)):
        if force.wounds:
            force.wounds = max(force.wounds - recovered, 0)
        if force.officer:
            force.leadership = leadership_of(month, force.officer)


def support_in_words(month: Month, holding: Holding, extras: int) -> str:
    used, limit = support_used(month, holding) + support_of(month, extras), levels(month, holding)
    return f"Takes your support to {used} of {limit}" + (", which will cost Revenue." if used > limit else ".")
