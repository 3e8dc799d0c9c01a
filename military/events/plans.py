from arcadia.engine.events import Event
from characters.models import Character


class WarOffice(Event, frozen=True):
    column = "army"
    place = "The war"
    link = "order-of-battle/"


class Committed(WarOffice, frozen=True):
    minister: Character | str
    brigades: list[str]
    year: str

    report = {"minister": "You committed the {brigades} to the war of {year}."}
    weight = 38
    headline = "War next summer"
    gazette = (
        "The Council has sat, and {minister} has named the {brigades} for the campaign of {year}.",
        "By order of {minister}, the {brigades} will take the field in {year}. Creditors should call early.",
        "It is to be war again in {year}: {minister} sends the {brigades}, and will himself remain in Paris.",
    )


class Organised(WarOffice, frozen=True):
    marshal: Character | str
    divisions: str
    armies: str

    report = {"marshal": "You formed the brigades into {divisions} and {armies}."}
    gazette = (
        "They will march as {divisions} in {armies}, by the disposition of {marshal}.",
        "After long study of the map, {marshal} has made of them {divisions} and {armies}.",
    )


class Deployed(WarOffice, frozen=True):
    minister: Character | str
    missions: list[str]

    report = {"minister": "You gave the summer’s orders: {missions}."}
    weight = 36
    headline = "The army has its orders"
    gazette = (
        "The summer’s orders, which {minister} keeps in the strictest secrecy, are these: {missions}.",
        "We have it from the valet of {minister} that the plan is as follows: {missions}.",
    )


class ArmyMarched(WarOffice, frozen=True):
    brigades: list[str]

    weight = 50
    headline = "The army marches"
    gazette = (
        "The {brigades} have marched out by the Porte Saint-Denis, with drums, colours and a mile of baggage.",
        "Paris has cheered the {brigades} out of the gates, and finds that it can now get a table anywhere.",
        "The {brigades} are gone to the war. Several ladies are inconsolable until Thursday.",
    )


class Marched(WarOffice, frozen=True):
    man: Character
    unit: str

    report = {"man": "You have taken the field with the {unit}."}
    gazette = ("{man} is with the {unit}.",)
    together = ("With the {unit} go {man}.",)
