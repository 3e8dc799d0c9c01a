"""Whom each club will have."""

from arcadia.engine.events import listed
from arcadia.engine.tables import Tables
from characters.models import Character, Rank
from characters.month import Month
from characters.tables.army import Army
from society.rules.offices import is_minister
from society.tables.clubs import Club, Clubs


def club_of(month: Month, man: Character) -> Club | None:
    return month.tables[Clubs].clubs.get(man.club)


def admits(month: Month, club: Club, man: Character) -> bool:
    return (
        (club.minimum_level is not None and man.social_level >= club.minimum_level)
        or man.church in club.clergy
        or (bool(man.rank) and admits_by_rank(month, club, man))
        or (club.ministers and is_minister(month, man))
    )


def admits_by_rank(month: Month, club: Club, man: Character) -> bool:
    if club.army_rank and man.ranks_at_least(club.army_rank):
        return True
    return bool(club.cavalry_rank) and man.ranks_at_least(club.cavalry_rank) and rides(month, man)


def rides(month: Month, man: Character) -> bool:
    regiment = month.tables[Army].regiments.get(man.regiment)
    return regiment is not None and regiment.cavalry


def requirement(club: Club) -> str:
    """Follows “admits”."""
    ranks = dict(Rank.choices)
    admitted = [
        club.minimum_level is not None and f"gentlemen of level {club.minimum_level} and above",
        club.cavalry_rank and "officers of cavalry",
        club.army_rank and f"{ranks.get(club.army_rank, club.army_rank).lower()}s",
        club.ministers and "ministers",
        club.clergy and f"{club.clergy[0]}s",
    ]
    return listed([each for each in admitted if each]) or "nobody"


def best_rank(month: Month, man: Character) -> int:
    """Of the clubs that would have him."""
    for club in month.tables.derived(best_first):
        if admits(month, club, man):
            return club.rank
    return month.tables[Clubs].rank_of_no_club


def best_first(tables: Tables) -> list[Club]:
    return sorted(tables[Clubs].clubs.values(), key=lambda club: club.rank)
