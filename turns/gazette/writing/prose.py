"""Filling wordings in, with names and pronouns."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from arcadia.engine.events import worded
from turns.gazette.writing.choosing import Clause, Clauses, Topics, Writer
from turns.gazette.writing.wordings import Fields, Slot, Wording
from turns.gazette.writing.words import Here, Person, at, in_words, nth, times
from turns.models.edition import Mark

PRONOUNS_RUNNING, MOST_LISTED = 3, 5
#: After one of these, “he” could be either man.
ANOTHER_MAN = re.compile(
    r"\b(?:King|Majesty|Cardinal|Commissioner|Minister|[Cc]olonel|[Bb]ishop|[Mm]arshal|porter|surgeon|physician|clerk|"
    r"tailor|judge|courier|trumpeter|stranger|duke|notary|turnkey|collector|treasurer|governor|admirer|personage|"
    r"landlord|bailiff|waiter|father|enemy|sergeant|valet|doctor|steward)\b(?!’s (?:Musketeers|Guard|Escort))"
)
#: Fields that hold a man's name or office as plain words.
MEN_IN_WORDS = frozenset({"patron", "bench", "commander", "evidence", "late", "tale"})
NEW_SENTENCE = re.compile(r"(?:^|[.!?]”? |\n)$")
VERB_FOLLOWS = re.compile(r" (?!and |or |of |in |at )[a-z]")
PRESENT = re.compile(r" (?:has|is|will|may|must|can|cannot|[a-z]+s)\b(?<!was)")
NUMERALS = {"words": in_words, "nth": nth, "times": times}


class Filled(NamedTuple):
    slot: Slot
    value: Any


def pieces(writer: Writer, wording: Wording, fields: Fields) -> Iterator[str | Filled]:
    """Its words and its slots' values, with every clause opened out."""
    yield wording.texts[0]
    for slot, following in zip(wording.slots, wording.texts[1:], strict=True):
        value = slot.value(fields)
        if isinstance(value, Clause | Clauses):
            clauses = [value] if isinstance(value, Clause) else value
            for place, clause in enumerate(clauses):
                yield between(place, clauses)
                if chosen := writer.take(*clause):
                    yield from pieces(writer, chosen, clause.fields)
        else:
            yield Filled(slot, value)
        yield following


def between(place: int, several: Sequence[object]) -> str:
    return "" if not place else ", " if place + 1 < len(several) else " and "


def plainly(wording: Wording, fields: Fields) -> str:
    """With no marks, pronouns or ranks: for a headline or a table."""
    text = wording.texts[0]
    for slot, following in zip(wording.slots, wording.texts[1:], strict=True):
        text = joined(text, spelt(slot.value(fields), slot.form)) + following
    return text


def spelt(value: Any, form: str = "") -> str:
    if "/" in form:
        one, _, several = form.partition("/")
        return several if (len(value) if isinstance(value, list) else value if type(value) is int else 1) > 1 else one
    if form in NUMERALS and type(value) is int:
        return NUMERALS[form](value)
    if form in ("since", "ago") and hasattr(value, form):
        return str(getattr(value, form)())
    words = worded(value) if isinstance(value, (list, int)) else "" if value is None else str(value)
    return at(words) if form == "at" else words


def joined(text: str, words: str) -> str:
    """With the capital, or the article, that the join needs."""
    if NEW_SENTENCE.search(text[-4:]):
        return text + words[:1].upper() + words[1:]
    if words.startswith("The ") and not text.endswith("“"):
        return f"{text}t{words[1:]}"
    if words[:1] and words[0] in "aeiouAEIOU" and re.search(r"(?:^|\s)[Aa] $", text[-3:]):
        return f"{text[:-1]}n {words}"
    return text + words


class Draft:
    """One story. A man has his full name once and then his surname, and is “he” while no other man could be meant."""

    def __init__(self, writer: Writer) -> None:
        self.writer = writer
        self.text = ""
        #: Of each character's first mention.
        self.marks: list[Mark] = []
        self.people: dict[str, str] = {}
        self._named: dict[str, str] = {}
        self._he: Person | None = None
        self._pronouns = 0
        self._gap = ""

    def say(self, topics: Topics, fields: Fields, *, rest: int = 0, lead_in: Topics = ()) -> bool:
        """Says nothing if no wording fits, or none has gone unprinted for `rest` numbers.

        A wording of `lead_in`, such as “In the second week”, goes first if the sentence can follow it.
        """
        if not (wording := self.writer.take(topics, fields, rest)):
            return False
        self.text, self._gap = self.text + self._gap, " "
        parts = run_together(pieces(self.writer, wording, fields))
        if lead_in and opens_with_a_deed(parts) and (opening := self.writer.take(lead_in, fields)):
            self.text = joined(self.text, f"{plainly(opening, fields)} ")
            self._fill(parts, led_in=True)
        else:
            self._fill(parts, led_in=False)
        self.text = self.text.rstrip()
        return True

    def new_paragraph(self) -> None:
        if self.text:
            self._gap, self._he = "\n\n", None

    @property
    def words(self) -> int:
        return len(self.text.split())

    @property
    def words_in_paragraph(self) -> int:
        return 0 if self._gap != " " else len(self.text.rpartition("\n")[2].split())

    def has_named(self, person: Person) -> bool:
        return person.name in self._named

    def _fill(self, parts: list[Any], *, led_in: bool) -> None:
        men: set[object] = set()
        by_pronoun = False
        for place in range(1, len(parts), 2):
            self._write(parts[place - 1], men)
            (slot, value), following = parts[place], parts[place + 1]
            if isinstance(value, list) and len(value) == 1 and "/" not in slot.form:
                value = value[0]
            if not isinstance(value, Person) or "/" in slot.form:
                self._write_value(slot, value, men)
                continue
            subject = (led_in and place == 1) or bool(NEW_SENTENCE.search(self.text[-4:]))
            may_be_he = value is self._he and (value in men or self._pronouns < PRONOUNS_RUNNING)
            if pronoun := may_be_he and pronoun_for(slot, following, subject=subject):
                self.text, by_pronoun = joined(self.text, pronoun), by_pronoun or value not in men
                parts[place + 1] = following.removeprefix("’s")
            else:
                self._name(value, with_rank=not following.startswith("’s"))
            if not value.female:
                men.add(value)
                self._he = value if len(men) == 1 else None
        self._write(parts[-1], men)
        self._pronouns = self._pronouns + 1 if by_pronoun else 0
        if not men:
            self._he = None

    def _write(self, text: str, men: set[object]) -> None:
        self.text = (
            joined(self.text, text) if text[:1].islower() and NEW_SENTENCE.search(self.text[-4:]) else self.text + text
        )
        if ANOTHER_MAN.search(text):
            men.add(text)
            self._he = None

    def _write_value(self, slot: Slot, value: Any, men: set[object]) -> None:
        if isinstance(value, list) and "/" not in slot.form and any(isinstance(each, Person) for each in value):
            for place, each in enumerate(few := some_of(value)):
                self.text += between(place, few)
                if isinstance(each, Person):
                    self._name(each, with_rank=False)
                else:
                    self.text += str(each)
        elif slot.field == "text":
            self.text += value
        elif isinstance(value, Here) and slot.form == "at":
            self.text = self.text.removesuffix(" ")
            return
        else:
            opens = (
                type(value) is int and not slot.form and (slot.field == "field" or NEW_SENTENCE.search(self.text[-4:]))
            )
            self.text = joined(self.text, spelt(value, "words" if opens else slot.form))
            if not (value and (slot.field in MEN_IN_WORDS or (slot.field == "fate" and "duel" in value))):
                return
        men.add(slot)
        self._he = None

    def _name(self, person: Person, *, with_rank: bool) -> None:
        if self.has_named(person):
            is_his_own = list(self._named.values()).count(person.short) == 1
            self.text = joined(self.text, person.short if is_his_own else person.name)
            return
        self._named[person.name] = person.short
        if with_rank and person.known.style and person.key not in self.writer.introduced:
            self.writer.introduced.add(person.key)
            self.text = joined(self.text, f"{person.known.style} ")
        if person.key:
            self.marks.append(Mark(len(self.text), len(self.text) + len(person.name), person.key))
            self.people[person.key] = person.name
        self.text = self.text + person.name if person.key else joined(self.text, person.name)


def some_of(men: list[Any]) -> list[Any]:
    """Of a long list, every player's character and a few of the rest."""
    players = [man for man in men if getattr(man, "player", False)]
    few = [*players, *(man for man in men if man not in players)][: max(MOST_LISTED - 1, len(players))]
    return men if len(men) <= len(few) + 1 else [*few, f"{in_words(len(men) - len(few))} others"]


def run_together(found: Iterator[str | Filled]) -> list[Any]:
    """Words and values by turns, beginning and ending with words."""
    parts: list[Any] = [""]
    for piece in found:
        if isinstance(piece, str):
            parts[-1] += piece
        else:
            parts += [piece, ""]
    return parts


def pronoun_for(slot: Slot, following: str, *, subject: bool) -> str:
    if following.startswith("’s "):
        return "his"
    if slot.form in ("he", "him"):
        return slot.form
    return "he" if subject and VERB_FOLLOWS.match(following) else ""


def opens_with_a_deed(parts: list[Any]) -> bool:
    """It begins with someone's name and a verb in the past, and so can follow “In the second week”."""
    if parts[0] or len(parts) == 1 or not isinstance(parts[1].value, Person):
        return False
    return bool(VERB_FOLLOWS.match(parts[2])) and not PRESENT.match(parts[2])
