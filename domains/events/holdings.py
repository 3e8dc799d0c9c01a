from arcadia.engine.events import Event, PersonName
from characters.models import Character
from domains.events.provinces import Master, Provincial
from domains.models import Holding


class BoughtHolding(Provincial, frozen=True):
    man: Character
    holding: Holding
    province: str
    seller: PersonName

    report = {"man": "You bought {holding}, in {province}, from {seller}."}
    place = "Land"
    weight = 35
    headline = "{man} is master of {holding}"
    gazette = (
        "{man} has bought {holding}, in {province}, and already speaks of “my peasants”.",
        "{seller} has sold {holding} to {man}, who is understood to have seen it only in a painting.",
        "The bells of {holding} have been rung for its new seigneur, {man}; the ringers are waiting to be paid.",
    )


class Deposited(Event, frozen=True):
    man: Character
    holding: Holding
    sous: int

    report = {"man": "You sent {sous} sous to the treasury of {holding}."}


class Withdrew(Event, frozen=True):
    man: Character
    holding: Holding
    sous: int

    report = {"man": "You drew {sous} sous from the treasury of {holding}."}


class InheritedHolding(Provincial, frozen=True):
    heir: Master
    holding: Holding
    late: str

    report = {"heir": "{late} has left you {holding}, with its treasury, its troops and its quarrels."}
    place = "Land"
    weight = 30
    headline = "{holding} passes to {heir}"
    gazette = (
        "By the will of {late}, {holding} passes to {heir}, who is bearing up wonderfully.",
        "{heir} has come into {holding}, to the disgust of every cousin that {late} possessed.",
    )


class Escheated(Provincial, frozen=True):
    lord: Master
    holding: Holding
    late: str

    place = "Land"
    gazette = (
        "{late} having left no heir free to take it, {holding} has gone to {lord}.",
        "The lawyers have given {holding}, lately the seat of {late}, to one {lord}, and kept only the silver.",
    )
