"""A unit's card."""

from typing import NamedTuple

from characters.month import Month
from domains.models import Settlement, Soldiery, Unit
from domains.rules import troops
from domains.rules.traits import Pool
from domains.tables.troops import Troops

#: A token of size 1, and the largest that a card has room for, in pixels.
TOKEN, LARGEST_TOKEN = 52, 130


class UnitCard(NamedTuple):
    force: Soldiery
    title: str
    traits: list[str]
    #: Which figure its token bears.
    emblem: str
    token_size: float
    pixels: int
    at_work: bool
    experience: str
    pool: Pool
    men: int
    full_strength: int
    combat_value: int


def card_of(month: Month, force: Soldiery) -> UnitCard:
    if isinstance(force, Unit):
        table = month.tables[Troops]
        extras = {
            "Cavalry": force.cavalry,
            "Household knights": force.knights,
            table.animals.capitalize(): force.animals,
        }
        traits = [*(name for name, has in extras.items() if has), f"Support {troops.support_of(month, force.extras)}"]
        emblem = "horse" if force.cavalry else "bow" if force.troops == "archers" else "swords"
    else:
        units = troops.size(month, force)
        traits, emblem = [f"{units} levy unit{'s' * (units != 1)}"], "fork"
    token = troops.token_size(month, force)
    return UnitCard(
        force=force,
        title=troops.title(force),
        traits=traits,
        emblem=emblem,
        token_size=token,
        pixels=min(round(TOKEN * token), LARGEST_TOKEN),
        at_work=isinstance(force, Settlement) and not force.levy_raised,
        experience=troops.experience_name(month, force.experience),
        pool=troops.attack_pool(month, force),
        men=troops.fit_men(month, force),
        full_strength=troops.full_strength(month, force),
        combat_value=troops.combat_value(month, [force]),
    )
