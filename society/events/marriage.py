from arcadia.engine.events import Event
from characters.models import Character
from society.events.clubs import Hosted, Seen
from society.events.ladies import HEARTS
from society.models.ladies import Lady


class Engaged(Event, frozen=True):
    man: Character
    lady: Lady

    key = "marriage.Engaged"
    report = {"man": "You are engaged to {lady}."}
    column = "society"
    place = HEARTS
    weight = 28
    headline = "{man} is to marry {lady}"
    gazette = (
        "A marriage is arranged between {man} and {lady}. Her mother is bearing up.",
        "{lady} is wearing the ring of {man}, and doing a great deal of pointing.",
        "{man} and {lady} are engaged, to the surprise of nobody but {man}.",
    )


class NotYet(Event, frozen=True):
    man: Character
    lady: Lady

    report = {"man": "{lady} will not marry you yet. You may ask again next month."}


class Married(Seen, frozen=True):
    lady: Lady
    cleric: Character | str

    report = {"man": "You were married to {lady} by {cleric}.", "cleric": "You married {man} to {lady}."}
    headline = "{man} weds {lady}"
    gazette = (
        "{man} and {lady} were made one by {cleric}. The bride was radiant, and the groom was present.",
        "No impediment being remembered in time, {cleric} joined {man} and {lady} in matrimony.",
        "The bells rang for {man} and {lady}, married by {cleric} with only one search for the ring.",
    )

    def importance(self) -> int:
        return 32 + self.man.social_level


class Witnessed(Hosted, frozen=True):
    report = {"man": "Your wedding was attended by {guests}.", "guests": "You attended the wedding of {man}."}
    common_knowledge = ("man",)
    gazette = ("The register was signed, and the breakfast eaten, by {guests}.", "Rice was thrown by {guests}.")
