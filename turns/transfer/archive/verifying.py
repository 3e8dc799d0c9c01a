"""Playing an export's months again, each from the world and the instructions that it recorded."""

from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

import msgspec
from msgspec import structs

from arcadia.engine import snapshot
from arcadia.engine.snapshot import Snapshot
from turns.lifecycle.edits import edits_between
from turns.lifecycle.inputs import Inputs, recorded
from turns.lifecycle.outcome import Account, Outcome, outcome_of
from turns.lifecycle.overruling import facts_to_publish, reworded
from turns.models import Record, Turn
from turns.models.edition import Edition
from turns.models.facts import read_facts
from turns.models.rulings import Ruling
from turns.transfer.archive.reading import Archive, Chapter
from turns.transfer.archive.text import Plain


class Verdict(NamedTuple):
    turn: Turn
    #: What came out otherwise than the file says.
    differences: list[str]
    #: How many rows were added or changed between the last published month and this one. No replay can check those.
    rows_changed: int

    def __str__(self) -> str:
        month = self.turn.month.iso + " (undone)" * (self.turn.state == Turn.State.UNDONE)
        verdict = f"DIFFERS in {', '.join(self.differences)}" if self.differences else "the same"
        changed = f" ({self.rows_changed} row{'s' * (self.rows_changed > 1)} added or edited before it)"
        return f"{month}: {verdict}{changed * bool(self.rows_changed)}"


def verdicts(archive: Archive) -> Iterator[Verdict]:
    """One for each month that has ever been published."""
    last: Snapshot | None = None
    for month in archive.months:
        turn = Turn(**month.turn)
        if month.record is None or turn.published_at is None:
            continue
        inputs, stands = recorded(Record(turn=turn, **month.record)), turn.state == Turn.State.PUBLISHED
        try:
            outcome = outcome_of(inputs)
        except Exception as error:
            yield Verdict(turn, [f"that it cannot be played ({type(error).__name__}: {error})"], 0)
            last = None
            continue
        differing = list(differences(month, month.record, outcome))
        yield Verdict(turn, differing, rows_changed(last, inputs) if stands else 0)
        if stands:
            last = None if differing else snapshot.unpack(outcome.after)


def rows_changed(last: Snapshot | None, inputs: Inputs) -> int:
    """Rows that are gone are not counted, since the dead are dropped from every month's world."""
    return 0 if last is None else sum(edit.after is not None for edit in edits_between(last, inputs.before))


def differences(month: Chapter, record: Plain, outcome: Outcome) -> Iterator[str]:
    if outcome.digest != record["digest"]:
        yield "the world that it ended with"
    [gazette, *_] = month.rows["gazettes"]
    if msgspec.json.decode(gazette["rolls"]) != msgspec.json.decode(outcome.public_rolls):
        yield "the public rolls"
    wordings = {each["key"]: each["value"] for each in month.rows["rulings"] if each["kind"] == Ruling.Kind.WORDING}
    printed = msgspec.json.decode(gazette["document"], type=Edition)
    found = reworded(outcome.edition, wordings)
    if words_of(printed) != words_of(found):
        yield "the gazette"
    facts = facts_to_publish(outcome.public_facts, outcome.edition, found)
    if any(read_facts(each["document"]) != read_facts(facts) for each in month.rows["facts"]):
        yield "the public facts"
    if wrong := [each["character"] for each in month.rows["reports"] if not is_as_reported(each, outcome)]:
        yield f"the report of {wrong[0]}" if len(wrong) == 1 else f"{len(wrong)} reports"


def words_of(edition: Edition) -> tuple[Edition, list[tuple[str, str, str]]]:
    """Without the players' press, and without what a month that has no facts was not stored with."""
    rest = structs.replace(edition, articles=[], lead=None, sections=[])
    return rest, [(story.id, story.text, story.link) for story in edition.stories()]


def is_as_reported(report: Plain, outcome: Outcome) -> bool:
    told, found = Account(*(report[name] for name in Account._fields)), outcome.accounts.get(report["character"])
    if found is None or (told.facts and read_facts(told.facts) != read_facts(found.facts or "[]")):
        return False
    figures = attrgetter("social_level", "status", "cash")
    return (figures(told), told.entries()) == (figures(found), found.entries())
