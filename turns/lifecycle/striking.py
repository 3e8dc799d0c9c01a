"""What goes with a story that the GM strikes out: its facts, and its rolls on the dice page."""

import msgspec

from arcadia.engine.dice import Roll
from turns.lifecycle.outcome import Outcome, as_json
from turns.models.edition import Edition
from turns.models.facts import read_facts


def struck_out(written: Edition, printed: Edition) -> set[int]:
    """The numbers of the public facts whose stories the GM struck out."""
    kept = {story.id for story in printed.stories()}
    return {number for story in written.stories() if story.id not in kept for number in story.facts}


def facts_to_publish(outcome: Outcome, struck: set[int]) -> str:
    if not struck:
        return outcome.public_facts
    return as_json([fact for fact in read_facts(outcome.public_facts) if fact.number not in struck])


def rolls_to_publish(outcome: Outcome, struck: set[int]) -> str:
    if not (struck and outcome.facts_of_rolls):
        return outcome.public_rolls
    rolls = msgspec.json.decode(outcome.public_rolls, type=list[Roll])
    return as_json([roll for roll, fact in zip(rolls, outcome.facts_of_rolls, strict=True) if fact not in struck])
