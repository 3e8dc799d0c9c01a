from arcadia.engine.events import Event
from domains.events.provinces import Master, Provincial
from domains.models import Holding


class Improved(Event, frozen=True):
    """An improvement that a neighbour would need spies to learn of."""

    ruler: Master
    outcome: str

    report = {"ruler": "{outcome}"}


class Fortified(Provincial, frozen=True):
    ruler: Master
    holding: Holding
    work: str

    report = {"ruler": "The new {work} at {holding} is finished."}
    place = "Works"
    gazette = (
        "{ruler} has given {holding} a {work}, purely, he tells his neighbours, for ornament.",
        "A new {work} guards {holding}. The Cardinal, who dislikes such things, has made a note.",
        "Travellers remark a {work} at {holding}, where {ruler} is evidently expecting company.",
    )


class IndustryFounded(Provincial, frozen=True):
    ruler: Master
    holding: Holding
    trade: str

    report = {"ruler": "You have founded {trade} at {holding}, which will swell its Annual Income."}
    place = "Works"
    gazette = (
        "{ruler} has set up {trade} at {holding}, but wishes it known that he is not in trade.",
        "{holding} now boasts {trade}, as anyone downwind of it can attest.",
        "There is work for all at {holding}, where {ruler} has opened {trade}.",
    )


class Consecrated(Provincial, frozen=True):
    ruler: Master
    holding: Holding
    building: str
    saint: str
    faith: str

    report = {"ruler": "A {building} of {saint} was consecrated at {holding}. Faith is {faith}."}
    place = "Signs and wonders"
    gazette = (
        "{ruler} has raised a {building} to {saint} at {holding}. We do not ask what he did.",
        "A {building} of {saint} has been consecrated at {holding}; the saint in the window much resembles {ruler}.",
        "{holding} has a new {building}, and with it a finger of {saint}, the fourteenth known.",
    )
