"""The routine editor, which the order sheet and the practice hall share."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django import template

from arcadia.inputs import ItemKeys
from characters.models import Character
from characters.month import Month
from duelling.forms import known_routines
from duelling.models import SavedPlan
from duelling.orders.duels import LONGEST_PLAN, MOST_PLANS
from duelling.rules.arms import WEAPONS, usual_weapon
from duelling.rules.cause import CAUSES
from duelling.rules.routines import ACTIONS, ATTACKS, cautions, fault, once_through
from duelling.tables.fight import Fight

register = template.Library()


class Step(NamedTuple):
    #: Its key on the list, and the routine's own.
    item: str
    key: str
    name: str
    #: Each beat's number, action and look.
    beats: list[tuple[int, str, str]]
    ripostes: bool


def steps(table: Fight, plan: Mapping[str, str], weapon: str, against: str) -> list[Step]:
    found, beat = [], 1
    for (item, key), actions in zip(plan.items(), once_through(table, [*plan.values()], weapon, against), strict=True):
        beats = [
            (number, ACTIONS[action], "attack" if action in ATTACKS else "idle" if action == "X" else "guard")
            for number, action in enumerate(actions, beat)
        ]
        routine = table.routines[key]
        found.append(Step(item, key, routine.name, beats, routine.ripostes))
        beat += len(actions)
    return found


@register.inclusion_tag("duelling/editor.html")
def routine_editor(
    month: Month, keys: ItemKeys, path: str, routines: Any, weapon: str, against: str = "", **more: Any
) -> dict[str, Any]:
    """The list at `path` has its weapon beside it. As much of what was typed is drawn as makes sense."""
    typed = routines if isinstance(routines, list) else []
    listed = known_routines(dict(zip(keys.of(path, len(typed)), typed, strict=True)))
    table, plan, name = month.tables[Fight], list(listed.values()), keys.name(path)
    weapon = weapon if weapon in table.weapons else next(iter(table.weapons))
    against, arm = against if against in table.weapons else "", table.weapons[weapon]
    flaw, limit = fault(table, plan, weapon), more.get("surrender_below")
    tried = {"weapon": weapon} | {f"routines.{at}": key for at, key in enumerate(plan)}
    return more | {
        "path": name,
        "weapon_input": name.removesuffix("routines") + "weapon",
        "items": ",".join(listed),
        "arm": arm,
        "steps": steps(table, listed, weapon, against),
        "default": [table.routines[key].name.lower() for key in arm.default_plan if key in table.routines],
        "fault": flaw,
        "cautions": [] if flaw else cautions(table, plan, weapon),
        "most": table.most_routines,
        "full": len(plan) >= LONGEST_PLAN,
        "palette": {key: each.name for key, each in table.routines.items() if table.routine(key, weapon)},
        "query": urlencode(tried | ({"surrender_below": limit} if isinstance(limit, int) else {})),
    }


@register.simple_tag
def armoury(month: Month, man: Character, chosen: Sequence[str] = ()) -> dict[str, Any]:
    """What his sheet's duelling part offers him. A cause that he has `chosen` stays on offer."""
    over_land = month.switches.holdings or "holding" in chosen
    return {
        "weapons": WEAPONS,
        "usual": usual_weapon(month, man),
        "causes": {key: cause for key, cause in CAUSES.items() if key != "holding" or over_land},
        "saved": list(SavedPlan.objects.filter(player__characters=man.pk).values("pk", "name", "weapon", "routines")),
        "most_plans": MOST_PLANS,
    }


@register.filter
def places_among(chosen: Sequence[str], offered: Mapping[str, str]) -> str:
    """The order of a list of ticked boxes, so that a form which he has not touched sends back what it was given."""
    return ",".join(str(list(offered).index(each)) for each in chosen)


@register.filter
def input_name(path: str, keys: ItemKeys) -> str:
    return keys.name(path)


@register.filter
def percent(chance: float) -> str:
    """A small chance of death must not read as none."""
    return "<1%" if 0 < chance < 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
