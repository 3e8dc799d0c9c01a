from arcadia.engine.events import Event
from characters.models import Character
from society.models.ladies import Lady

HEARTS = "Affairs of the heart"


class CameOut(Event, frozen=True):
    lady: Lady

    column = "society"
    place = "New faces"
    gazette = (
        "{lady} has come up from the provinces with eleven trunks and an aunt.",
        "{lady} has left her convent, to the relief of the nuns.",
        "{lady} is out of mourning, and receives on Thursdays.",
    )
    together = (
        "The season’s new ornaments include {lady}.",
        "{lady} have been presented, and have already been told whom to avoid.",
        "The coach from the provinces has set down {lady}.",
    )


class Visited(Event, frozen=True):
    man: Character
    lady: Lady

    report = {"man": "You spent the week with {lady}."}


class Parting(Event, frozen=True):
    man: Character
    lady: Lady

    column = "society"
    place = HEARTS
    weight = 12


class GaveUp(Parting, frozen=True):
    report = {"man": "You gave up {lady}."}
    gazette = (
        "{man} has asked {lady} for his letters back.",
        "All is over between {man} and {lady}, who has kept the pearls.",
        "{man} no longer calls on {lady}.",
    )


class LeftUnpaid(Parting, frozen=True):
    report = {"man": "You could not pay for the upkeep of {lady}, and she has left you."}
    gazette = (
        "{lady} finds that she cannot live on the sonnets of {man}, and has left him.",
        "{lady} has quitted {man}, on the advice of her dressmaker.",
        "Love has flown out of the window of {man}, and {lady} has left by the door.",
    )


class LeftNeglected(Parting, frozen=True):
    report = {"man": "{lady} has tired of waiting for you, and has left you."}
    gazette = (
        "{lady} has dismissed {man}, so far as she can recall him.",
        "Tired of dining alone, {lady} has done with {man}.",
        "{lady} has left {man}, who is expected to notice shortly.",
    )


class Pines(Event, frozen=True):
    man: Character
    lady: Lady

    report = {"man": "You spent no week with {lady} this month. She will not put up with that for long."}


class WifeUnpaid(Event, frozen=True):
    man: Character
    lady: Lady

    report = {"man": "You could not pay for the upkeep of {lady}, so she did you no credit this month."}


class LiaisonEnded(Event, frozen=True):
    man: Character
    lady: Lady

    report = {"man": "Your secret understanding with {lady} is at an end."}
