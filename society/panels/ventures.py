from django.template.loader import render_to_string

from characters import hooks
from characters.models import Character
from characters.month import Month
from society.models.expeditions import Berth, Share
from society.models.investments import Investment


@hooks.panel.join
def panel(month: Month, man: Character) -> str | None:
    context = {
        "investments": month.world.where(Investment, investor=man),
        "shares": month.world.where(Share, sponsor=man),
        "berth": month.world.first(Berth, man=man),
    }
    return render_to_string("society/panels/ventures.html", context) if any(context.values()) else None
