from arcadia.engine.events import Event
from characters.models import Character


class Embezzled(Event, frozen=True):
    man: Character
    amount: int

    report = {"man": "You took {amount} crowns, and nobody is the wiser."}


class Noticed(Embezzled, frozen=True):
    key = "embezzlement.Noticed"
    report = {"man": "You took {amount} crowns, and it has been noticed."}


class NothingToTake(Event, frozen=True):
    man: Character

    report = {"man": "The theatre had no takings this month for you to dip into."}


class Found(Event, frozen=True):
    man: Character
    office: str

    column = "trials"
    place = "The King’s accounts"


class QuietlyDismissed(Found, frozen=True):
    report = {"man": "You are dismissed as {office}, but keep the money and will not be charged."}
    weight = 26
    gazette = (
        "{man} has been relieved of his duties as {office}, and of the keys.",
        "After a visit from the auditors, {man} has discovered that his health will not let him go on as {office}.",
    )


class Exposed(Found, frozen=True):
    amount: int

    report = {"man": "The loss is traced to you, and you will be tried next month."}
    weight = 52
    headline = "{man} and the missing {amount} crowns"
    link = "courts/"
    gazette = (
        "The auditors cannot find {amount} crowns, but have found {man}, the {office}, who is to be tried.",
        "{man} is to explain to a court how {amount} crowns strayed while he was {office}.",
        "The books of the {office} are {amount} crowns short, and {man} is charged with it.",
    )


class Unrest(Event, frozen=True):
    man: Character
    amount: int

    report = {
        "man": "The people would not bear {amount} crowns more. The money is lost, and you may never govern again."
    }


class Rising(Event, frozen=True):
    man: Character
    rising: str
    country: str

    report = {"man": "It came to open {rising} in {country}, and all Paris knows why."}
    column = "provinces"
    place = "{country}"
    weight = 62
    headline = "{man} drives {country} to {rising}"
    gazette = (
        "The exactions of {man} have brought {country} to open {rising}. His collectors were last seen in a pond.",
        "There is {rising} in {country}, where {man} had lately discovered a tax on doorsteps.",
    )
