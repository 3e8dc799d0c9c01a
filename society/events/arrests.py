from arcadia.engine.events import Event
from characters.models import Character


class Arrested(Event, frozen=True):
    man: Character
    offence: str
    commissioner: Character | None

    report = {
        "man": "You are arrested for {offence}, and left at liberty until your trial next month.",
        "commissioner": "You had {man} arrested for {offence}. He is to be tried next month.",
    }
    column = "trials"
    place = "Arrests"
    weight = 34
    headline = "{man} arrested for {offence}"
    link = "courts/"
    gazette = (
        "The Commissioner’s men have called on {man} about {offence}.",
        "{man} was arrested for {offence} between the soup and the fish.",
        "{man} is charged with {offence}, and is finding out who his friends are.",
    )
    together = ("{man} have been arrested for {offence}.",)


class Denounced(Event, frozen=True):
    man: Character
    accused: Character
    offence: str

    report = {"man": "You denounced {accused} for {offence}, and the Commissioner has acted on it."}


class DenouncedInVain(Denounced, frozen=True):
    report = {"man": "You denounced {accused} for {offence}, but the Commissioner has done nothing."}
