from django.template.loader import render_to_string

from characters import hooks
from characters.models import Character, Whereabouts
from characters.month import Month
from military.models.captivity import Spy
from military.rules.captivity import cell_of, held_with, last_month, ransom_of
from military.tables.treachery import Spying


@hooks.panel.join
def panel(month: Month, man: Character) -> str | None:
    context: dict[str, object] = {}
    if man.whereabouts == Whereabouts.CAPTIVE:
        cell = cell_of(month, man)
        context |= {"cell": cell, "last_month": last_month(month, cell), "ransom": ransom_of(month, man)}
        context["cellmates"] = held_with(month, man)
    if month.world.first(Spy, man=man):
        context["spying"] = month.tables[Spying]
    return render_to_string("military/panels/captivity.html", context) if context else None
