from arcadia.engine.events import Event
from characters.models import Character


class FavoursSpent(Event, frozen=True):
    man: Character
    matter: str
    moved: int
    level: int

    report = {"man": "The decision on {matter} needed influence of level {level}. {effect}"}

    @property
    def effect(self) -> str:
        return f"Yours moved it by {self.moved}." if self.moved else "Yours was too slight to move it."


class FavoursRenewed(Event, frozen=True):
    man: Character
    levels: list[int]

    report = {"man": "Until the season ends you may call in {favours} of level {levels}."}
    link = "favours/"

    @property
    def favours(self) -> str:
        return "a favour" if len(self.levels) == 1 else "favours"


class Pledged(Event, frozen=True):
    man: Character
    side: str
    matter: str

    report = {"man": "You had a word spoken {side} {matter}. Your favours are spent only if an NPC rolls on it."}


class FavourGiven(Event, frozen=True):
    man: Character
    friend: Character
    level: int

    report = {
        "man": "You put a favour of level {level} at the disposal of {friend}.",
        "friend": "{man} put a favour of level {level} at your disposal.",
    }


class FavourSold(FavourGiven, frozen=True):
    report = {
        "man": "You sold {friend} a favour of level {level}.",
        "friend": "You bought a favour of level {level} from {man}.",
    }


class FavourUnsold(Event, frozen=True):
    man: Character
    friend: Character
    level: int
    price: int

    report = {
        "man": "{friend} did not pay {price} crowns for your favour of level {level}, so you keep it.",
        "friend": "You did not pay {man} his {price} crowns, so he keeps his favour of level {level}.",
    }


class BribeTaken(Event, frozen=True):
    man: Character
    matter: str

    report = {"man": "Your purse was weighed in the hand, and you were promised a hearing on {matter}."}


class BribePocketed(Event, frozen=True):
    man: Character
    matter: str

    report = {"man": "Your purse was pocketed by someone who has since forgotten all about {matter}."}


class BribeReported(Event, frozen=True):
    man: Character

    report = {"man": "You picked an honest man. Your purse has gone to the Commissioner of Public Safety, as evidence."}
    column = "court"
    place = "Whispers"
    weight = 38
    headline = "{man} is accused of bribery"
    gazette = (
        "A clerk swears that {man} left a purse on his desk. The Commissioner has been told, and has kept the purse.",
        "{man} is said to have offered money to the one official in Paris who does not take it.",
        "An honest man has been discovered in the King’s service; he names {man} as the one who found him out.",
    )
