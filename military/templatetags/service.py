"""A soldier's figures: his odds in battle, and his ways out of a cell."""

from typing import Any

from django import template

from characters.models import Character
from characters.month import Month
from characters.tables.army import MERCENARIES
from military.inmates import inmate
from military.orders.front import MOST, AtTheFront
from military.rules.captivity import held_with
from military.rules.chances import Prospect, percent, tour_in_prospect
from military.rules.formation import level_of_unit
from military.rules.targets import Conduct

register = template.Library()
register.filter("chance", percent)

DEGREES = range(1, MOST + 1)
CONDUCTS = {
    **{f"Bravery {degree}": Conduct(bravery=degree) for degree in reversed(DEGREES)},
    "Neither": Conduct(),
    **{f"Poltroon {degree}": Conduct(poltroonery=degree) for degree in DEGREES},
}


@register.filter
def signed(modifier: int) -> str:
    return f"{modifier:+}".replace("-", "−") if modifier else "0"


@register.inclusion_tag("military/sheet/odds.html")
def battle_odds(month: Month, man: Character, part: AtTheFront) -> dict[str, Any]:
    tour, certain = tour_in_prospect(month, man)
    if not level_of_unit(month, tour.unit):
        return {}
    prospect, mercenary = Prospect(month, tour), tour.unit == MERCENARIES
    conducts = {
        name: conduct._replace(decline_promotion=part.decline_promotion)
        for name, conduct in CONDUCTS.items()
        if not (mercenary and conduct.poltroonery)
    }
    return {
        "month": month,
        "prospect": prospect,
        "condition": "" if certain else "If the company fights" if mercenary else "If you volunteer",
        "unpromotable": prospect.unpromotable,
        "rows": [(name, each == part.conduct, prospect.chances(each)) for name, each in conducts.items()],
    }


@register.inclusion_tag("military/sheet/cell.html")
def cell(month: Month, man: Character) -> dict[str, Any]:
    return {"month": month, "inmate": inmate(month, man, man), "cellmates": held_with(month, man)}
