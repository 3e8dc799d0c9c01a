"""Who was where in each week, kept so that the GM can afterwards rule on all who were there."""

from msgspec import Struct

from arcadia.engine.snapshot import encode
from characters.month import Filed, Month

ATTENDANCE = "attendance"
#: As an exhibit's reader. No character has this key, so no player's page shows it.
THE_DESK = ":desk"


class Attendance(Struct):
    place: str
    men: list[str]


def note_attendance(month: Month) -> None:
    found = [Attendance(place.name, [man.key for man in men]) for place, men in month.gatherings.items()]
    if found:
        month.exhibits.append(Filed(ATTENDANCE, str(month.week), THE_DESK, encode(found).decode()))
