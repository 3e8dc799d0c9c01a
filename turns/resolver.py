"""The one function that plays a month. It touches no database, clock or network."""

from collections.abc import Iterator, Sequence

from arcadia.engine.rooms import topic_of
from arcadia.engine.store import no_queries
from characters.foresight import Step
from characters.month import Month
from turns.phases import PHASES, Phase


def resolve(month: Month, phases: Sequence[Phase] = PHASES) -> Month:
    """A `Month` begins as a world, sheets, tables, dice and rulings. It ends as the world after, and its events."""
    with no_queries():
        for step in steps_through(month, phases):
            step(month)
    return month


def steps_through(month: Month, phases: Sequence[Phase] = PHASES) -> Iterator[Step]:
    """Each step in turn, with the month made ready for it."""
    chronicle, left_out = month.chronicle, month.switches.left_out
    for phase in phases:
        month.begin_phase(phase.name, phase.week)
        for step in phase.steps:
            if (topic := topic_of(step)) not in left_out:
                chronicle.turn_to(topic)
                yield step
        chronicle.turn_to("")
