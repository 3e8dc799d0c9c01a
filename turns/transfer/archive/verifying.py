"""Playing an export's months again, each from the world and the instructions that it recorded."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import msgspec
from msgspec import structs

from arcadia.engine import snapshot
from arcadia.engine.calendar import Date
from arcadia.engine.dice import Roll
from arcadia.engine.snapshot import Snapshot
from arcadia.engine.upgrades import RELEASE
from turns.gazette.memory.deeds import Memory
from turns.gazette.memory.keeping import as_published
from turns.lifecycle.edits import edits_between
from turns.lifecycle.inputs import Inputs, recorded
from turns.lifecycle.old_months import as_recorded
from turns.lifecycle.outcome import Account, Outcome, outcome_of
from turns.lifecycle.overruling import reworded
from turns.lifecycle.striking import facts_to_publish, rolls_to_publish, struck_out
from turns.models import Record, Turn
from turns.models.edition import Edition
from turns.models.facts import read_facts
from turns.models.rulings import Ruling
from turns.transfer.archive.reading import Archive, Chapter
from turns.transfer.archive.text import Plain


class Verdict(NamedTuple):
    turn: Turn
    #: The one that played it.
    release: str
    #: What came out otherwise than the file says.
    differences: list[str]
    #: How many rows were added or changed between the last published month and this one. No replay can check those.
    rows_changed: int

    def __str__(self) -> str:
        month = self.turn.month.iso + " (undone)" * (self.turn.state == Turn.State.UNDONE)
        verdict = f"DIFFERS in {', '.join(self.differences)}" if self.differences else "the same"
        changed = f" ({self.rows_changed} row{'s' * (self.rows_changed > 1)} added or edited before it)"
        other = f" [played by release {self.release}, under other rules]"
        return f"{month}: {verdict}{changed * bool(self.rows_changed)}{other * (self.release != RELEASE)}"


def verdicts(archive: Archive) -> Iterator[Verdict]:
    """One for each month that has ever been published."""
    last: Snapshot | None = None
    memories: dict[int, Memory] = {}
    for month in archive.months:
        turn = Turn(**month.turn)
        if month.record is None or turn.published_at is None:
            continue
        record, stands = Record(turn=turn, **month.record), turn.state == Turn.State.PUBLISHED
        try:
            memory = memories.get(turn.month - 1, Memory())
            memories[turn.month] = remembered(memory, turn.month, month)
            inputs = recorded(record)
            outcome = outcome_of(inputs, memory)
        except Exception as error:
            yield Verdict(turn, record.release, [f"that it cannot be played ({type(error).__name__}: {error})"], 0)
            last = None
            continue
        after = as_recorded(snapshot.unpack(outcome.after), record)
        differing = ["the world that it ended with"] * (after is None)
        differing += (
            differences(month, outcome) if record.release == RELEASE else differences_in_figures(month, outcome)
        )
        yield Verdict(turn, record.release, differing, rows_changed(last, inputs) if stands else 0)
        if stands:
            last = None if differing else after


def remembered(memory: Memory, date: Date, month: Chapter) -> Memory:
    """With this month as the file has it. A month that is played again comes later in the file, and takes its place."""
    facts = next((each["document"] for each in month.rows["facts"]), None)
    return memory.after(date, *as_published(date, facts, month.rows["gazettes"][0]["document"]))


def rows_changed(last: Snapshot | None, inputs: Inputs) -> int:
    """Rows that are gone are not counted, since the dead are dropped from every month's world."""
    return 0 if last is None else sum(edit.after is not None for edit in edits_between(last, inputs.before))


def differences_in_figures(month: Chapter, outcome: Outcome) -> Iterator[str]:
    """For a month of another release, which is free to have told the same events in other words."""
    [gazette, *_] = month.rows["gazettes"]
    thrown = {roll.key: roll.faces for roll in outcome.rolls()}
    if any(thrown.get(roll.key) != roll.faces for roll in msgspec.json.decode(gazette["rolls"], type=list[Roll])):
        yield "the public rolls"
    yield from wrong_reports(month, outcome, has_its_figures)


def differences(month: Chapter, outcome: Outcome) -> Iterator[str]:
    [gazette, *_] = month.rows["gazettes"]
    wordings = {each["key"]: each["value"] for each in month.rows["rulings"] if each["kind"] == Ruling.Kind.WORDING}
    printed = msgspec.json.decode(gazette["document"], type=Edition)
    found = reworded(outcome.edition, wordings)
    struck = struck_out(outcome.edition, found)
    if msgspec.json.decode(gazette["rolls"]) != msgspec.json.decode(rolls_to_publish(outcome, struck)):
        yield "the public rolls"
    if words_of(printed) != words_of(found):
        yield "the gazette"
    facts = facts_to_publish(outcome, struck)
    if any(read_facts(each["document"]) != read_facts(facts) for each in month.rows["facts"]):
        yield "the public facts"
    yield from wrong_reports(month, outcome, is_as_reported)


def wrong_reports(month: Chapter, outcome: Outcome, is_right: Callable[[Plain, Account], bool]) -> Iterator[str]:
    reports, found = {each["character"]: each for each in month.rows["reports"]}, outcome.accounts
    if wrong := [key for key, report in reports.items() if key not in found or not is_right(report, found[key])]:
        yield f"the report of {wrong[0]}" if len(wrong) == 1 else f"{len(wrong)} reports"


def words_of(edition: Edition) -> tuple[Edition, list[tuple[str, str, str]]]:
    """Without the players' press, and without what a month that has no facts was not stored with."""
    rest = structs.replace(edition, articles=[], lead=None, sections=[])
    return rest, [(story.id, story.text, story.link) for story in edition.stories()]


def has_its_figures(report: Plain, found: Account) -> bool:
    return all(report[name] == getattr(found, name) for name in ("social_level", "status", "cash"))


def is_as_reported(report: Plain, found: Account) -> bool:
    told = Account(*(report[name] for name in Account._fields))
    if told.facts and read_facts(told.facts) != read_facts(found.facts or "[]"):
        return False
    return has_its_figures(report, found) and told.entries() == found.entries()
