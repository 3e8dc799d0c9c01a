from arcadia.engine.events import Event
from characters.models import Character


class Rose(Event, frozen=True):
    man: Character
    level: int

    report = {"man": "You have risen to social level {level}."}
    column = "society"
    place = "Rising"
    headline = "{man} is the talk of Paris"
    gazette = (
        "{man} climbs to level {level}.",
        "Doors open for {man}, now at level {level}.",
        "{man} is bowed to a little lower at level {level}.",
    )
    together = ("{man} climb to level {level}.", "Level {level} welcomes {man}.")

    def importance(self) -> int:
        return min(2 * self.level, 40)


class Fell(Event, frozen=True):
    man: Character
    level: int

    report = {"man": "You have fallen to social level {level}."}
    column = "society"
    place = "Falling"
    headline = "Paris forgets {man}"
    gazette = (
        "{man} slips to level {level}.",
        "Fewer cards are left for {man}, now at level {level}.",
        "{man} finds himself further down the table, at level {level}.",
    )
    together = ("{man} slip to level {level}.", "{man} must make do with level {level}.")

    def importance(self) -> int:
        return min(self.level, 20)


class Judged(Event, frozen=True):
    man: Character
    status: int
    to_keep: int
    to_rise: int

    report = {"man": "You ended the month with {status} SP. Your level needed {to_keep}, and the next {to_rise}."}


class Economised(Event, frozen=True):
    man: Character

    report = {"man": "You could not afford to live as you had ordered, and lived as well as you could."}


class Destitute(Event, frozen=True):
    man: Character

    report = {"man": "You could not pay even for plain living. It costs you a social level."}
    column = "society"
    place = "Ruin"
    weight = 14
    gazette = ("{man} has been seen dining on the smell from a cookshop.", "{man} cannot pay his landlady.")
    together = ("{man} cannot pay their landladies.",)


class Disgraced(Event, frozen=True):
    man: Character
    why: str

    report = {"man": "You are disgraced by {why}, and must leave Paris next month."}
    column = "society"
    place = "Ruin"
    weight = 40
    headline = "{man} in disgrace"
    gazette = (
        "Disgraced by {why}, {man} is advised to seek a change of air.",
        "Nobody is at home to {man} since {why}; he is packing.",
    )
