from arcadia.engine.events import Event
from characters.models import Character


class Died(Event, frozen=True):
    man: Character
    fate: str
    life: str

    report = {"man": "You {fate}. You may roll a new character at once."}
    column = "obituaries"
    place = "{man}"
    headline = "{man} is dead"
    gazette = (
        "We record with sorrow that {man} {fate}. {life}",
        "{man} {fate}, and Paris is the quieter for it. {life}",
        "The bells toll for {man}, who {fate}. {life}",
    )

    def importance(self) -> int:
        return min(65 + self.man.social_level, 95)


class Retired(Event, frozen=True):
    man: Character
    life: str

    report = {"man": "You have retired from Paris for good. You may roll a new character at once."}
    column = "obituaries"
    place = "{man}"
    weight = 45
    headline = "{man} bids Paris farewell"
    gazette = (
        "{man} has left Paris for good, to grow pears. {life}",
        "{man} has hung up his sword and gone home to the provinces. {life}",
    )


class MadeWill(Event, frozen=True):
    man: Character
    heir: Character

    report = {"man": "You named {heir} as your heir."}


class Inherited(Event, frozen=True):
    heir: Character
    testator: str

    report = {"heir": "{testator} named you his heir."}


class WillSetAside(Event, frozen=True):
    man: Character
    heir: Character

    report = {
        "man": "{heir} inherits nothing, since a newcomer’s will needs the GM’s leave.",
        "heir": "{man} named you his heir, but a newcomer’s will needs the GM’s leave.",
    }
