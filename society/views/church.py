from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponseBase

from arcadia.engine.dice import Target
from characters.models import Character
from characters.month import Month
from characters.viewing import Viewpoint, game_page
from society.models.church import Mission
from society.orders.church import TakeOrders
from society.rules.clergy import churchmen, clerics, position_of, vacancies
from society.rules.missions import location_of, risk_of_death
from society.rules.preferment import chance_of_vacancy, steps_above, suit_for
from society.tables.church import Church, Position
from society.tables.missions import Missions


class Rung(NamedTuple):
    position: Position
    characters: list[Character]
    npcs: list[str]
    vacancies: int


def rung(month: Month, key: str) -> Rung:
    npcs = [each.name for each in clerics(month, key)]
    return Rung(month.tables[Church].positions[key], churchmen(month, key), npcs, max(vacancies(month, key), 0))


def ladder(month: Month) -> list[Rung]:
    return [rung(month, key) for key in reversed(month.tables[Church].positions)]


def calling(month: Month, man: Character) -> dict[str, Any]:
    steps = steps_above(month, man).items()
    return {
        "position": position_of(month, man),
        "impediment": TakeOrders.lacks(month, man),
        "steps": [(step, suit_for(month, man, key), chance_of_vacancy(month, key)) for key, step in steps],
    }


@game_page
def church(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    month, missions = viewpoint.month_with("church"), viewpoint.month.tables[Missions]
    return viewpoint.render(
        request,
        "society/church/church.html",
        ladder=ladder(month),
        preferment=month.date if month.date.opens_season else month.date.season_start + 3,
        missions=missions,
        abroad=[(mission, location_of(month, mission)) for mission in month.world.all(Mission)],
        fields=[(each, risk_of_death(each), Target(each.loot).chance) for each in missions.locations.values()],
        **(calling(month, viewpoint.me) if viewpoint.me else {}),
    )
