from django.http import HttpRequest, HttpResponseBase

from characters.models import Character
from characters.rules.records import barred
from characters.viewing import Viewpoint, game_page
from society.rules.gambling import stakes_taken
from society.rules.membership import admits, requirement
from society.rules.toadying import glamour
from society.tables.clubs import Clubs

MEMBERS_NAMED = 24


@game_page
def clubs(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    month, me, cards = viewpoint.month, viewpoint.me, []
    for key, club in month.tables[Clubs].clubs.items():
        members = [man for man in month.world.where(Character, club=key) if man.alive]
        members.sort(key=lambda man: (-man.social_level, man.name))
        cards.append(
            {
                "club": club,
                "admits": requirement(club),
                "stakes": stakes_taken(club),
                "members": members[:MEMBERS_NAMED],
                "unnamed": len(members[MEMBERS_NAMED:]),
                "mine": me and me.club == key,
                "open": me and admits(month, club, me),
                "barred": me and barred(month, me, key, club.name),
                "glamour": me and glamour(month, club, me),
            }
        )
    return viewpoint.render(request, "society/clubs/clubs.html", cards=cards)
