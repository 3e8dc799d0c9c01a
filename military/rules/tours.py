"""A man's service in the field: with whom, at what rank, and when he next fights."""

from arcadia.engine.calendar import MONTHS_IN_A_SEASON, Date
from characters.models import Character, Rank, Whereabouts
from characters.month import Month
from characters.tables.army import FRONTIER, Army
from military.models.war import Tour


def season_from(start: Date) -> Date:
    """The last of three months."""
    return start + (MONTHS_IN_A_SEASON - 1)


def tour_of(month: Month, man: Character) -> Tour | None:
    return None if man.in_paris else month.world.first(Tour, man=man)


def new_tour(man: Character, unit: str, began: Date, ends: Date | None = None) -> Tour:
    return Tour(man=man, unit=unit, began=began, ends=season_from(began) if ends is None else ends)


def set_out(month: Month, tour: Tour, whereabouts: str = Whereabouts.FRONT) -> Tour:
    """It takes the place of any tour that he is on, but his wounds and his plunder go with him."""
    for old in month.world.where(Tour, man=tour.man):
        tour.wounded |= old.wounded
        tour.plunder += old.plunder
        month.world.remove(old)
    tour.man.whereabouts = whereabouts
    return month.world.add(tour, tour.man)


def serving_rank(month: Month, man: Character, tour: Tour | None) -> str:
    """On the frontier a civilian serves as a private, and a general as a colonel."""
    if tour is None or tour.unit != FRONTIER:
        return man.rank
    if tour.rank:
        return tour.rank
    return Rank.COLONEL if man.rank in month.tables[Army].general_staff else man.rank or Rank.PRIVATE


def ends_a_season(month: Month, tour: Tour) -> bool:
    served: int = month.date - tour.began + 1
    return served % MONTHS_IN_A_SEASON == 0


def next_battle(month: Month, tour: Tour) -> Date:
    first = max(month.date, tour.began)
    if month.switches.battles == "monthly":
        return first
    return first + (season_from(tour.began) - first) % MONTHS_IN_A_SEASON


def battle_is_due(month: Month, tour: Tour) -> bool:
    return next_battle(month, tour) == month.date


def tours_at_the_front(month: Month) -> list[Tour]:
    """In order of precedence."""
    men = month.world.where(Character, whereabouts=Whereabouts.FRONT)
    tours = (tour_of(month, man) for man in sorted(men, key=month.precedence) if man.alive)
    return [tour for tour in tours if tour]
