from arcadia.engine.events import Event
from domains.events.provinces import Master, Provincial
from domains.models import Holding


class MiracleGranted(Provincial, frozen=True):
    ruler: Master
    holding: Holding
    kind: str
    throw: str
    effect: str

    report = {"ruler": "A miracle of {kind} was granted ({throw}). {effect} Faith falls a step until January."}
    place = "Signs and wonders"
    gazette = (
        "A statue at {holding} has been seen to weep, and {ruler} to smile.",
        "A miracle is reported from {holding}. The bishop is sending a man to ask why he was not consulted.",
        "The bells of {holding} have rung of their own accord, and pilgrims are being charged accordingly.",
    )


class PrayersUnanswered(Event, frozen=True):
    ruler: Master
    kind: str
    throw: str

    report = {"ruler": "The prayers for {kind} went unanswered ({throw}). Faith falls a step until January."}


class ShrineRemoved(Provincial, frozen=True):
    ruler: Master
    holding: Holding
    shrine: str
    loyalty: int

    report = {"ruler": "The {shrine} is pulled down. Loyalty falls to {loyalty}."}
    place = "Signs and wonders"
    gazette = (
        "{ruler} has pulled down the {shrine} at {holding}. Nobody will stand near him in a storm.",
        "The stones of the {shrine} at {holding} have gone to mend the stables of {ruler}.",
    )
