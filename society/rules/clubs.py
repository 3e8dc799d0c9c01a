from collections.abc import Iterator

from arcadia.engine.events import Line
from characters import hooks
from characters.models import Character
from characters.month import Month
from characters.rules.records import bar
from society.events.clubs import StruckOff
from society.rules.evenings import pass_evening
from society.rules.membership import club_of
from society.rules.outings import Arrivals
from society.tables.clubs import Clubs


@hooks.upkeep.join
def upkeep(month: Month, man: Character) -> Iterator[Line]:
    if man.club and man.in_paris and (club := club_of(month, man)):
        yield Line(f"Dues at {club}", -club.dues)


@hooks.standing.join
def standing(month: Month, man: Character) -> Iterator[Line]:
    if man.club and man.in_paris and (club := club_of(month, man)):
        yield Line(f"Member of {club}", status=club.status)


def collect_dues(month: Month) -> None:
    for man in month.in_paris():
        if club := club_of(month, man):
            if man.cash >= club.dues:
                month.post(man, upkeep(month, man))
            else:
                bar(month, man, man.club, month.tables[Clubs].months_barred)
                man.club = ""
                month.tell(StruckOff(man, club.name))


def report_gatherings(month: Month) -> None:
    """Play out and tell the week at each club, from the best down, and then at each house."""
    arrivals = month.state(Arrivals)
    ranks = {key: club.rank for key, club in month.tables[Clubs].clubs.items()}
    for place in sorted(arrivals, key=lambda place: (place.kind, ranks.get(place.key, 0), place.key)):
        pass_evening(month, arrivals.pop(place))
