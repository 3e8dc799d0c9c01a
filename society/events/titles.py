from arcadia.engine.events import Event
from characters.models import Character


class Considered(Event, frozen=True):
    man: Character
    #: “his conduct at the siege”
    occasion: str

    column = "court"
    place = "Honours"


class TooObscure(Considered, frozen=True):
    title: str
    level: int

    report = {"man": "The King was told of {man} and {occasion}, but a {title} must be of social level {level}."}


class PassedOver(Considered, frozen=True):
    key = "titles.PassedOver"
    report = {"man": "The King was told of {man} and {occasion}, and changed the subject."}
    weight = 10
    gazette = (
        "{man} was mentioned to the King for {occasion}. His Majesty asked what was for dinner.",
        "The friends of {man} expected something for {occasion}, and are still expecting it.",
        "The King has read of {man} and {occasion}, and has put the paper somewhere safe.",
    )
    together = ("{man} were mentioned to the King, who was thinking about his falcons.",)


class Ennobled(Considered, frozen=True):
    title: str
    level: int

    report = {"man": "The King has created you {title}. You stand at social level {level}."}
    weight = 60
    headline = "{man} is created {title}"
    common_knowledge = ("level",)
    gazette = (
        "For {occasion}, the King has been pleased to create {man} a {title}.",
        "{man} is made a {title} for {occasion}. The heralds are at work on some ancestors.",
        "{man} knelt to be thanked for {occasion}, and rose a {title}.",
    )


class Endowed(Considered, frozen=True):
    report = {"man": "A churchman takes no title, so the King has granted you estates for life."}
    weight = 45
    headline = "Estates for {man}"
    gazette = (
        "For {occasion}, the King has granted {man} estates, which he accepts on behalf of the poor.",
        "{man}, whose kingdom is not of this world, has been given a part of Touraine for {occasion}.",
    )
