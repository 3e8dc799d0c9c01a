from arcadia.engine.calendar import Date
from arcadia.engine.events import Event
from characters.models import Character


class Departure(Event, frozen=True):
    column = "army"
    place = "To the frontier"


class Volunteered(Departure, frozen=True):
    man: Character
    until: Date

    report = {"man": "You volunteered for the frontier, and will serve there until the end of {until}."}
    weight = 18
    headline = "{man} volunteers for the frontier"
    gazette = (
        "{man} has volunteered for the frontier: for glory, he says, and his tailor says otherwise.",
        "{man} has gone to look for the King’s enemies, having run short of his own.",
        "{man} left by the dawn coach to offer his sword to the frontier regiments.",
    )
    together = ("{man} have volunteered for the frontier.", "The frontier regiments gain {man}, all of them willing.")


class SentToTheFrontier(Departure, frozen=True):
    man: Character
    cause: str

    report = {"man": "You have been sent to a frontier regiment for {cause}."}
    gazette = (
        "{man} has left for the frontier, and not by choice.",
        "{man} has been advised to try the air of the frontier, and given an escort to be sure of it.",
        "Nobody came to see {man} off to the frontier.",
    )
    together = ("{man} have left for the frontier, and not by choice.",)


class RegimentVolunteered(Departure, frozen=True):
    colonel: Character
    regiment: str
    mission: str
    until: Date
    men: list[Character]

    report = {
        "colonel": "You took the {regiment} to the frontier until the end of {until}. Their mission is {mission}.",
        "men": "{colonel} has taken the regiment to the frontier until the end of {until}, and you with it.",
    }
    weight = 52
    headline = "{colonel} takes the {regiment} to war"
    common_knowledge = ("men",)
    gazette = (
        "{colonel} has offered the {regiment} for the frontier. The regiment learned of its zeal at breakfast.",
        "The {regiment} have marched for the frontier at the wish of {colonel}, and of nobody else.",
    )


class CameHome(Event, frozen=True):
    man: Character

    key = "frontier.CameHome"
    report = {"man": "Your service in the field is over, and you are back in Paris."}
    column = "army"
    place = "Home from the wars"
    gazette = (
        "{man} is back in Paris, and will tell you all about it.",
        "{man} has come home, browner and thinner.",
        "{man} has returned from the field, with a limp that changes legs.",
    )
    together = ("{man} are back in Paris.", "Paris welcomes home {man}, and has hidden the good wine.")


class StillServing(Event, frozen=True):
    man: Character
    cause: str

    report = {"man": "You stay on the frontier for {cause}."}
