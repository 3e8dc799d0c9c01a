"""What rivals think of the men with whom they have dealt."""

from arcadia.engine.world import new
from characters.models import Character, Regard
from characters.models.regard import UTMOST
from characters.month import Month
from characters.tables.rivals import Rivals

DEEDS_KEPT = 4
#: These only make up for a wrong, and these only draw on a friendship: neither takes his regard past 0.
MENDING, DRAWING = ("apologised",), ("was_obliged",)


def points_now(month: Month, regard: Regard, *, month_over: bool = False) -> int:
    """It fades as it is read, so that a month rewrites only the rows that something has moved."""
    faded: int = max(month.date - regard.as_of - 1 + month_over, 0) * month.tables[Rivals].fading
    return max(regard.points - faded, 0) if regard.points > 0 else min(regard.points + faded, 0)


def regard_of(month: Month, rival: Character, man: Character) -> Regard | None:
    return next((each for each in month.world.where(Regard, rival=rival) if each.man is man), None)


def regard_for(month: Month, rival: Character, man: Character) -> int:
    regard = regard_of(month, rival, man)
    return points_now(month, regard) if regard else 0


def is_friend(month: Month, rival: Character, man: Character) -> bool:
    return regard_for(month, rival, man) >= month.tables[Rivals].friendship


def is_spared(month: Month, man: Character) -> bool:
    """Whether rivals leave him alone: a player who is new, or any player where they are gentle."""
    table = month.tables[Rivals]
    newcomer = month.date - man.arrived < table.months_of_grace
    return not man.temperament and (newcomer or not table.plots_percent.get(table.fierceness))


def move_regard(month: Month, rival: Character, man: Character, deed: str, share: float = 1) -> int:
    """Note what a man did to a rival, and return the points. A kindness counts for less the better he is liked."""
    worth, regard = month.tables[Rivals].deeds.get(deed, 0) * min(share, 1), regard_of(month, rival, man)
    before = points_now(month, regard, month_over=True) if regard else 0
    points = int(worth * (UTMOST - max(before, 0)) / UTMOST if worth > 0 else worth)
    points = (
        min(points, max(-before, 0)) if deed in MENDING else max(points, -max(before, 0)) if deed in DRAWING else points
    )
    if not points or not (regard or has_room(month, rival, man, points)):
        return 0
    regard = regard or month.world.add(new(Regard, rival=rival, man=man), rival, man)
    regard.points, regard.as_of = max(before + points, -UTMOST), month.date
    same = sum(each for _, key, each in regard.deeds if key == deed)
    deeds = [*(each for each in regard.deeds if each[1] != deed), [month.date.iso, deed, same + points]]
    regard.deeds = deeds[-DEEDS_KEPT:]
    return points


def has_room(month: Month, rival: Character, man: Character, points: int) -> bool:
    """To think of another rival, he may forget the one who matters least."""
    known = [each for each in month.world.where(Regard, rival=rival) if each.man.temperament]
    if not man.temperament or len(known) < month.tables[Rivals].rivals_remembered:
        return True
    least = min(known, key=lambda each: (abs(points_now(month, each)), each.key), default=None)
    if least is None or abs(points_now(month, least)) >= abs(points):
        return False
    month.world.remove(least)
    return True
