from django.http import HttpRequest, HttpResponseBase

from arcadia.engine.dice import Target
from characters.viewing import Viewpoint, game_page
from society.models.expeditions import Expedition
from society.models.investments import Investment
from society.orders.investments import Invest
from society.rules.expeditions import aboard, capital, destination_of, seaworthy, shares_in
from society.tables.expeditions import Expeditions
from society.tables.investments import Investments


@game_page
def ventures(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    month, me = viewpoint.month_with("ventures"), viewpoint.me
    expeditions, investments = month.tables[Expeditions], month.tables[Investments]
    stakes = {each.kind: each.stake for each in month.world.where(Investment, investor=me)} if me else {}
    ships = [
        {
            "ship": ship,
            "destination": destination_of(month, ship),
            "in_port": ship.sails >= month.date,
            "seaworthy": seaworthy(month, ship),
            "capital": capital(month, ship),
            "shares": shares_in(month, ship),
            "aboard": aboard(month, ship),
        }
        for ship in sorted(month.world.all(Expedition), key=lambda ship: ship.due)
    ]
    routes = expeditions.destinations.values()
    return viewpoint.render(
        request,
        "society/ventures/ventures.html",
        ships=ships,
        expeditions=expeditions,
        routes=[(each, Target(each.storms_on).chance, Target(each.pirates_on).chance) for each in routes],
        investments=investments,
        trades=[(trade, stakes.get(kind)) for kind, trade in investments.kinds.items()],
        closed=Invest.lacks(month, me) if me else None,
    )
