from django.template.loader import render_to_string

from characters import hooks
from characters.models import Character
from characters.month import Month
from society.models.church import Mission
from society.models.influence import Favour
from society.models.titles import Endowment
from society.rules.candidates import next_heard
from society.rules.missions import location_of
from society.rules.offices import kind_of, name_of, offices_of
from society.rules.patrons import in_his_gift


@hooks.panel.join
def panel(month: Month, man: Character) -> str | None:
    favours = (each for each in month.world.where(Favour, man=man) if each.until is None or each.until >= month.date)
    context = {
        "offices": [(name_of(month, post), next_heard(month, post)) for post in offices_of(month, man)],
        "gift": sorted({kind_of(month, post).name for post in in_his_gift(month, man)}),
        "estates": len(month.world.where(Endowment, man=man)),
        "missions": [(location_of(month, each).name, each.ends) for each in month.world.where(Mission, man=man)],
        "favours": sorted(favour.level for favour in favours),
    }
    return render_to_string("society/panels/offices.html", context) if any(context.values()) else None
