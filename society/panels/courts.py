from django.template.loader import render_to_string

from characters import hooks
from characters.models import Character, Charge
from characters.month import Month
from society.models.gaol import Fine, GaolTerm
from society.rules.docket import offence_of
from society.rules.tax import tax_due


@hooks.panel.join
def panel(month: Month, man: Character) -> str | None:
    context = {
        "charges": [(offence_of(month, each).name, each) for each in month.world.where(Charge, accused=man)],
        "terms": month.world.where(GaolTerm, man=man),
        "fines": month.world.where(Fine, man=man),
        "tax": tax_due(month, man),
    }
    return render_to_string("society/panels/courts.html", context) if any(context.values()) else None
