"""Where a rehearsed sheet leaves him, and what he should be warned of: plain values, for a template or the API."""

from collections.abc import Iterator
from dataclasses import dataclass

from arcadia.engine.events import Line
from characters.models import Whereabouts
from turns.sheet.rehearsal import Rehearsal


@dataclass(frozen=True)
class Tally:
    purse: int
    #: His ledger, as his report will give it.
    lines: list[Line]
    crowns: int
    status: int
    #: The crowns that he lacks for his upkeep, before he borrows or goes without.
    short: int
    #: The way of living that he will choose.
    support: Line
    to_keep: int
    to_rise: int
    level: int
    next_level: int
    warnings: list[str]
    #: Whether it counts on an attempt that may fail, or on another man.
    hopeful: bool
    #: Whether these figures will be the report's, unless another player or the GM takes a hand.
    certain: bool
    retiring: bool
    dying: bool

    @property
    def prospect(self) -> str:
        if self.retiring or self.dying:
            return "leave"
        return "rise" if self.next_level > self.level else "fall" if self.next_level < self.level else "stay"


def tally_of(rehearsal: Rehearsal) -> Tally:
    man, end = rehearsal.man, rehearsal.reckoning
    dying = man.whereabouts == Whereabouts.DEAD
    return Tally(
        purse=end.crowns - sum(line.crowns for line in end.lines),
        lines=end.lines,
        crowns=end.crowns,
        status=end.status,
        short=end.short,
        support=end.support,
        to_keep=end.to_keep,
        to_rise=end.to_rise,
        level=rehearsal.level,
        next_level=end.level,
        warnings=list(dict.fromkeys(_warnings(rehearsal))) if man.alive else [],
        hopeful=end.hopeful,
        certain=end.certain,
        retiring=not (man.alive or dying),
        dying=dying,
    )


def _warnings(rehearsal: Rehearsal) -> Iterator[str]:
    man, end = rehearsal.man, rehearsal.reckoning
    provided_for = {f"week{week}" for week in rehearsal.month.diary(man).alternatives}
    for path, verdict in rehearsal.verdicts.items():
        if verdict.refusal and not verdict.passed_over and path.partition(".")[0] not in provided_for:
            hedge = "" if verdict.certain else " The month’s luck may change that."
            yield f"{rehearsal.parsed.orders[path].label}: {verdict.refusal}{hedge}"
    yield from end.cautions
    if end.status < end.to_keep and end.level < man.social_level:
        yield f"You are {end.to_keep - end.status} SP short of keeping your social level."
