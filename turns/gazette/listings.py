"""The tables at the back of the gazette. Everything in them is public."""

from collections import defaultdict

from characters.models import Character, Rank, Whereabouts
from characters.month import Month
from characters.rules.money import wealth
from characters.tables.army import Army
from characters.tables.peerage import Peerage
from society.models.ladies import Lady
from society.rules.ladies import acknowledged
from society.rules.offices import name_of, offices_of
from society.tables.church import Church
from society.tables.clubs import Clubs
from turns.models.edition import Listing, Standing

#: A very large Paris lists only its grandest ladies; the ladies' own page has them all.
MOST_LADIES = 200


def named(things: dict, key: str) -> str:
    return str(things[key].name) if key in things else ""


def rank_of(man: Character) -> str:
    return f"Brevet {Rank(man.brevet).label}" if man.brevet else Rank(man.rank).label if man.rank else ""


def style_of(month: Month, man: Character) -> str:
    tables = month.tables
    regiment = tables[Army].corps(man.regiment)
    parts = [
        named(tables[Peerage].titles, man.title),
        named(tables[Church].positions, man.church),
        f"{rank_of(man)}, {regiment}" if regiment else rank_of(man),
        *(name_of(month, post) for post in offices_of(month, man)),
    ]
    return "; ".join(filter(None, parts))


def standing_of(month: Month, man: Character, level_before: int | None = None) -> Standing:
    return Standing(
        key=man.key,
        name=man.name,
        level=man.social_level,
        movement=man.social_level - (level_before or man.social_level),
        status=man.status,
        wealth=wealth(month, man),
        style=style_of(month, man),
        club=named(month.tables[Clubs].clubs, man.club),
        lady=str(acknowledged(month, man) or ""),
        whereabouts="" if man.in_paris else Whereabouts(man.whereabouts).label,
    )


def by_standing(month: Month) -> list[Character]:
    return sorted(month.living.values(), key=lambda man: (-man.social_level, -man.status, man.key))


def standings(month: Month, levels_before: dict[str, int]) -> list[Standing]:
    return [standing_of(month, man, levels_before[man.key]) for man in by_standing(month)]


def listings(month: Month) -> list[Listing]:
    return [listing for listing in (ladies(month), regiments(month)) if listing.rows]


def ladies(month: Month) -> Listing:
    grandest = sorted(month.world.all(Lady), key=lambda lady: (-lady.social_level, lady.key))[:MOST_LADIES]
    rows = [
        [str(lady.social_level), f"{lady.name}, a beauty" if lady.beautiful else lady.name, attachment(lady)]
        for lady in grandest
    ]
    return Listing("ladies", "The ladies", ["SL", "Lady", "Attachment"], rows)


def attachment(lady: Lady) -> str:
    if lady.abductor:
        return f"Carried off by {lady.abductor}"
    return f"{Lady.Bond(lady.bond).label.capitalize()} of {lady.lover}" if lady.lover else ""


def regiments(month: Month) -> Listing:
    serving = defaultdict(list)
    for man in sorted(month.living.values(), key=lambda man: (-Rank.grade(man.rank), man.key)):
        if man.regiment:
            serving[man.regiment].append(f"{rank_of(man)} {man.name}")
    rows = [[each.name, ", ".join(serving[key])] for key, each in month.tables[Army].regiments.items() if serving[key]]
    return Listing("regiments", "The regiments", ["Regiment", "Gentlemen serving"], rows)
