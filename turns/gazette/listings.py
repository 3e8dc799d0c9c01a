"""The tables at the back of the gazette. Everything in them is public."""

from characters.models import Whereabouts
from characters.month import Month
from characters.rules.money import wealth
from turns.gazette.edition import Listing, Standing


def standings(month: Month, levels_before: dict[str, int]) -> list[Standing]:
    men = sorted(month.living.values(), key=lambda man: (-man.social_level, -man.status, man.key))
    return [
        Standing(
            key=man.key,
            name=man.name,
            level=man.social_level,
            movement=man.social_level - levels_before[man.key],
            status=man.status,
            wealth=wealth(month, man),
            whereabouts="" if man.in_paris else Whereabouts(man.whereabouts).label,
        )
        for man in men
    ]


def listings(month: Month) -> list[Listing]:
    return []
