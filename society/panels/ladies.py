from django.template.loader import render_to_string

from characters import hooks
from characters.models import Character
from characters.month import Month
from society.models.ladies import Liaison
from society.rules.ladies import mistress_of


@hooks.panel.join
def panel(month: Month, man: Character) -> str | None:
    if not (lady := mistress_of(month, man)):
        return None
    liaison = month.world.first(Liaison, lover=man)
    context = {"lady": lady, "in_secret": liaison is not None, "neglected": (liaison or lady).months_neglected}
    return render_to_string("society/panels/ladies.html", context)
