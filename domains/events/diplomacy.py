from arcadia.engine.calendar import Date
from arcadia.engine.events import Event
from domains.events.provinces import Master, Provincial
from domains.models import Holding


class Agitated(Event, frozen=True):
    ruler: Master
    victim: Master
    holding: Holding
    throw: str
    loyalty: int

    report = {
        "ruler": "Your agitators did their work at {holding} unseen ({throw}): its Loyalty falls by {loyalty}.",
        "victim": "Strangers have been talking sedition in the taverns of {holding}. Loyalty falls by {loyalty}.",
    }


class AgitatorCaught(Provincial, frozen=True):
    ruler: Master
    victim: Master
    holding: Holding
    throw: str
    terms: str

    report = {
        "ruler": "Your agitator was caught at {holding} ({throw}), and named you. {victim} is now {terms}.",
        "victim": "An agitator caught at {holding} was in the pay of {ruler}. Your terms are now {terms}.",
    }
    place = "Neighbours"
    gazette = (
        "A pedlar taken at {holding} with a pack full of libels says that he had them from {ruler}.",
        "An orator ducked in the pond at {holding} gave the name of {ruler} at the third immersion.",
        "{victim} has found out who has been buying drinks for the malcontents of {holding}. It is {ruler}.",
    )


class Courted(Event, frozen=True):
    ruler: Master
    neighbour: Master
    agent: str
    holding: Holding
    other: Holding
    throw: str
    terms: str

    report = {
        "ruler": "{agent} paid court to {other} ({throw}). Your terms are {terms}.",
        "neighbour": "An embassy came with gifts from {ruler} of {holding}. Your terms are {terms}.",
    }


class PopularitySought(Event, frozen=True):
    ruler: Master
    agent: str
    throw: str
    loyalty: int

    report = {"ruler": "{agent} went among the people ({throw}). Loyalty stands at {loyalty}."}


class TreatySigned(Provincial, frozen=True):
    ruler: Master
    neighbour: Master
    holding: Holding
    other: Holding
    kind: str
    until: Date

    report = {
        "ruler": "You have a treaty of {kind} with {other}, until the end of {until}.",
        "neighbour": "You have a treaty of {kind} with {holding}, until the end of {until}.",
    }
    place = "Neighbours"
    gazette = (
        "{ruler} of {holding} and {neighbour} of {other} have put their seals to a treaty of {kind}.",
        "A treaty of {kind} between {holding} and {other} was sworn to last for ever, or at any rate until {until}.",
        "After a dinner of nine courses, {holding} and {other} find that they have signed a treaty of {kind}.",
    )


class TreatyDeclined(Event, frozen=True):
    ruler: Master
    neighbour: Master
    holding: Holding
    other: Holding
    kind: str
    why: str

    report = {
        "ruler": "{neighbour} of {other} declined a treaty of {kind}{why}.",
        "neighbour": "You declined a treaty of {kind} with {holding}{why}.",
    }


class TreatyLapsed(Event, frozen=True):
    rulers: tuple[Master, Master]
    holding: Holding
    other: Holding
    kind: str

    report = {"rulers": "The treaty of {kind} between {holding} and {other} has run its term."}


class TreatyVoided(Event, frozen=True):
    ruler: Master
    holding: Holding
    buyer: Master
    kind: str

    report = {"ruler": "{buyer} has bought {holding}, and your treaty of {kind} with its old lord does not bind him."}
