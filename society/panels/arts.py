from django.template.loader import render_to_string

from characters import hooks
from characters.models import Character
from characters.month import Month
from society.models.arts import Laurels, Play
from society.rules.lottery import tickets_of
from society.rules.theatre import is_finished


@hooks.panel.join
def panel(month: Month, man: Character) -> str | None:
    laurels = month.world.first(Laurels, man=man) or Laurels()
    context = {
        "plays": [(play, is_finished(month, play)) for play in month.world.where(Play, author=man)],
        "successes": laurels.successes,
        "theses": laurels.theses,
        "research": laurels.weeks_of_research,
        "tickets": tickets_of(month, man),
    }
    return render_to_string("society/panels/arts.html", context) if any(context.values()) else None
