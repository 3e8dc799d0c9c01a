from arcadia.engine.events import Event
from characters.models import Character


class Enlisted(Event, frozen=True):
    man: Character
    regiment: str
    rank: str
    regiment_key: str
    colonel: Character | None

    report = {
        "man": "The {regiment} accepted you, and you entered as a {rank}.",
        "colonel": "You took {man} into the {regiment}, as a {rank}.",
    }
    column = "army"
    place = "New faces"
    weight = 10
    headline = "{man} joins the {regiment}"
    link = "regiments/{regiment_key}/"
    common_knowledge = ("colonel",)
    gazette = (
        "{man} has entered the {regiment} as a {rank}.",
        "The {regiment} have a new {rank} in {man}, whose tailor is delighted.",
        "{man} was seen in the coat of a {rank} of the {regiment}, chiefly by himself, in shop windows.",
    )
    together = ("{man} have each entered the {regiment} as a {rank}.",)


class FellShort(Event, frozen=True):
    man: Character
    rank: str
    reason: str

    report = {"man": "You could not buy your way up to {rank}. {reason}"}


class TurnedAway(Event, frozen=True):
    man: Character
    regiment: str
    months: int
    colonel: Character | None

    report = {
        "man": "The {regiment} would not have you. You may not ask again for {months} months.",
        "colonel": "{man} applied to the {regiment}, and was refused.",
    }


class BoughtRank(Event, frozen=True):
    man: Character
    regiment: str
    rank: str

    report = {"man": "You are now a {rank} in the {regiment}."}
    column = "army"
    place = "The army list"
    weight = 12
    headline = "{man} is made a {rank}"
    gazette = (
        "{man} has purchased a {rank}’s commission in the {regiment}.",
        "The merits of {man}, counted out on the colonel’s table, have made him a {rank} in the {regiment}.",
        "{man} is now a {rank} in the {regiment}, and somewhat lighter in the purse.",
    )
    together = ("{man} have each bought a {rank}’s commission in the {regiment}.",)


class Resigned(Event, frozen=True):
    man: Character
    regiment: str

    report = {"man": "You have left the {regiment}."}
    column = "army"
    place = "The army list"
    gazette = (
        "{man} has resigned from the {regiment}.",
        "{man} and the {regiment} have parted, each speaking well of the other.",
        "{man} has sent in his papers to the {regiment}.",
    )


class GaveNotice(Event, frozen=True):
    man: Character

    report = {"man": "You told the major that you will leave the company when the season ends."}
