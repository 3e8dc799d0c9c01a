from arcadia.engine.events import Event
from characters.models import Character


class Ruled(Event, frozen=True):
    man: Character
    verdict: str
    reason: str

    key = "rulings.Ruled"
    report = {"man": "The GM rules: {verdict}. {reason}"}


class Answered(Event, frozen=True):
    man: Character
    answer: str

    report = {"man": "The GM answers your special order: {answer}"}


class Unanswered(Event, frozen=True):
    man: Character

    report = {"man": "The GM did not answer your special order. If it still matters, write it again."}


class Reported(Event, frozen=True):
    """A story of the GM's own."""

    men: tuple[Character, ...]
    text: str

    report = {"men": "{text}"}
    column = "society"
    place = "The talk of the town"
    common_knowledge = ("men",)
    gazette = ("{text}",)
