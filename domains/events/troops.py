from arcadia.engine.events import Event
from characters.models import Character
from domains.events.provinces import Master


class Hired(Event, frozen=True):
    ruler: Master
    unit: str
    support: str

    key = "troops.Hired"
    report = {"ruler": "Your marshal has hired the {unit}. {support}"}


class Drilled(Event, frozen=True):
    ruler: Master
    unit: str
    throw: str
    level: str

    key = "troops.Drilled"
    report = {"ruler": "Your marshal drilled the {unit} ({throw}). The men are {level}."}


class Outfitted(Event, frozen=True):
    ruler: Master
    unit: str
    pool: str

    report = {"ruler": "With new arms, the {unit} will attack with {pool}."}


class CaptainAppointed(Event, frozen=True):
    ruler: Master
    friend: Character | None
    captain: str
    unit: str
    leadership: int

    report = {
        "ruler": "{captain} now leads the {unit}, with Leadership {leadership}.",
        "friend": "You are now captain of the {unit}, in the service of {ruler}.",
    }


class CaptaincyDeclined(Event, frozen=True):
    ruler: Master
    gentleman: Character

    report = {
        "ruler": "{gentleman} will not be your captain.",
        "gentleman": "You declined to be a captain for {ruler}.",
    }


class Disbanded(Event, frozen=True):
    ruler: Master
    unit: str

    report = {"ruler": "The {unit} have been paid off."}
