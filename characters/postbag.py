"""Letters that a rule writes. They are delivered when the month is published, and taken back if it is undone."""

from typing import NamedTuple

from characters.models import Character
from characters.month import Month, RuleState


class Written(NamedTuple):
    #: The characters' keys.
    sender: str
    to: str
    text: str


class Postbag(RuleState, list[Written]):
    """The month's letters, in the order of writing."""


def write_letter(month: Month, sender: Character, to: Character, text: str) -> None:
    """`text` is Markdown. The letter is marked as the computer's, and dropped if no player is there to read it."""
    if not to.temperament:
        month.state(Postbag).append(Written(sender.key, to.key, text))
