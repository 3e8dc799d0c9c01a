"""The one function that plays a month. It touches no database, clock or network."""

from collections.abc import Sequence

from arcadia.engine.rooms import topic_of
from arcadia.engine.store import no_queries
from characters.month import Month
from turns.phases import PHASES, Phase


def resolve(month: Month, phases: Sequence[Phase] = PHASES) -> Month:
    """A `Month` begins as a world, sheets, tables, dice and rulings. It ends as the world after, and its events."""
    chronicle = month.chronicle
    with no_queries():
        for phase in phases:
            chronicle.stage = phase.name
            month.week = chronicle.week = phase.week
            month.doing, month.gatherings = {}, {}
            for step in phase.steps:
                chronicle.turn_to(topic_of(step))
                step(month)
            chronicle.turn_to("")
    return month
