from msgspec.structs import replace

from characters.month import Month
from domains.models import Fortification, Holding
from domains.rules.treasury import percent_up
from domains.tables.improvements import Improvements, Stronghold
from domains.tables.raids import Raids


def in_ice(month: Month, stone: Stronghold) -> Stronghold:
    ice = month.tables[Improvements].ice
    return replace(
        stone,
        name=f"{stone.name} of ice",
        armour=stone.armour if stone.earthwork else stone.armour * ice.armour_percent // 100,
        supplies=stone.supplies * ice.supplies_percent // 100,
        cost=percent_up(stone.cost, ice.cost_percent),
    )


def stronghold(month: Month, built: Fortification) -> Stronghold | None:
    stone = month.tables[Improvements].fortifications.get(built.kind)
    return in_ice(month, stone) if stone and built.of_ice else stone


def strongholds(month: Month, holding: Holding) -> list[Stronghold]:
    """The best first."""
    found = filter(None, (stronghold(month, each) for each in month.world.where(Fortification, holding=holding)))
    return sorted(found, key=lambda each: (-each.siege_bonus, -each.toughness, -each.armour, -each.supplies))


def garrison_needed(month: Month, fort: Stronghold) -> int:
    return percent_up(fort.defenders, month.tables[Raids].garrison_percent)
