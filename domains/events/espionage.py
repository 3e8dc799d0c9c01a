from arcadia.engine.events import Event
from domains.events.provinces import Master
from domains.models import Holding


class Spied(Event, frozen=True):
    ruler: Master
    other: Holding
    throw: str
    factor: str
    finding: str

    report = {"ruler": "Your spies are back from {other} ({throw}). {factor}: {finding}."}


class SpyFailed(Event, frozen=True):
    ruler: Master
    other: Holding
    throw: str

    report = {"ruler": "Your spies learnt nothing at {other} but the price of its wine ({throw})."}
