from arcadia.engine.events import Event
from characters.models import Character


class Drilled(Event, frozen=True):
    man: Character
    weapon: str
    expertise: str

    key = "duty.Drilled"
    report = {"man": "You did a week’s duty with your regiment. Drill raised your {weapon} to {expertise}."}


class StoodGuard(Event, frozen=True):
    man: Character

    report = {"man": "You did a week’s duty with your regiment, whose drill has nothing to teach you."}


class Shirked(Event, frozen=True):
    man: Character
    done: int
    owed: int

    report = {"man": "You did {done} of your {owed} weeks of duty, and will answer for it to a court martial."}
    column = "army"
    place = "The guardroom"
    gazette = (
        "{man} was called at muster, and called again. A court martial will call a third time.",
        "The sentry box of {man} has been standing guard by itself. He is put on a charge.",
        "{man} has had better things to do than his duty, and may explain what they were to a court martial.",
    )
    together = ("{man} were missed at muster, and are put on a charge.",)


class Studied(Event, frozen=True):
    man: Character
    done: int
    needed: int

    report = {"man": "You studied fortification at the academy: week {done} of {needed}."}


class Graduated(Event, frozen=True):
    man: Character
    ability: str

    report = {"man": "You finished a course at the academy. Your military ability is now {ability}."}
