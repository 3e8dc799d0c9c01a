"""Choosing wordings that the reader has not lately seen, and filling them in with names and pronouns."""

import re
from collections.abc import Iterable, Sequence
from typing import Any
from zlib import crc32

from arcadia.engine.events import SEVERAL, worded
from turns.gazette.writing.book import Book
from turns.gazette.writing.wordings import Fields, Slot, Wording
from turns.gazette.writing.words import Person, in_words, nth, times
from turns.models.edition import Mark

#: How many numbers must pass before a wording is worth printing again: one that tells something, and a mere flourish.
FRESH, FORGOTTEN = 5, 13
NEVER = 99
PRONOUNS_RUNNING = 2
#: After one of these, “he” could be either man.
ANOTHER_MAN = re.compile(
    r"\b(?:King|Majesty|Cardinal|Commissioner|Minister|[Cc]olonel|[Bb]ishop|[Mm]arshal|porter|surgeon|physician|clerk|"
    r"tailor|judge|courier|trumpeter|stranger|duke|notary|turnkey|collector|treasurer|governor|admirer|personage)\b"
    r"(?!’s (?:Musketeers|Guard|Escort))"
)
#: Fields that hold a man's name or office as plain words.
MEN_IN_WORDS = frozenset({"patron", "bench", "commander", "evidence", "late"})
NEW_SENTENCE = re.compile(r"(?:^|[.!?]”? |\n)$")
VERB_FOLLOWS = re.compile(r" (?!and |or |of )[a-z]")
PRESENT = re.compile(r" (?:has|is|[a-z]+s)\b(?<!was)")
NUMERALS = {"words": in_words, "nth": nth, "times": times}


class Writer:
    """Writes one number. `printed` holds the fingerprints of the numbers before it, the latest first."""

    def __init__(self, book: Book, printed: Sequence[str] = (), salt: str = "") -> None:
        self.book, self.salt = book, salt
        self.ages = {each: age for age, number in reversed(list(enumerate(printed, 1))) for each in number.split()}
        self.used: dict[str, int] = {}
        #: Those who have been given their rank.
        self.introduced: set[str] = set()

    def choose(self, topics: Iterable[str], fields: Fields, rest: int = 0) -> Wording | None:
        """The best that has gone unprinted for `rest` numbers. An earlier topic wins while it has a fresh one."""
        of_a_player = any(isinstance(each, Person) and each.player for each in fields.values())
        best, best_rank = None, None
        for preference, topic in enumerate(topics):
            for place, wording in enumerate(self.book.fitting(topic, fields)):
                age = self.ages.get(wording.fingerprint, NEVER)
                if age < rest:
                    continue
                rank = (
                    of_a_player and wording.has_speech,
                    -min(age, FRESH),
                    self.used.get(wording.fingerprint, 0),
                    preference,
                    -min(age, FORGOTTEN),
                    -len(wording.conditions),
                    -age,
                    place if topic.endswith(".headline") else crc32(f"{self.salt}{wording.fingerprint}".encode()),
                )
                if best_rank is None or rank < best_rank:
                    best, best_rank = wording, rank
        return best

    def use(self, wording: Wording) -> None:
        self.ages[wording.fingerprint] = 0
        self.used[wording.fingerprint] = self.used.get(wording.fingerprint, 0) + 1

    def part(self, topics: Sequence[str], fields: Fields, rest: int = 0) -> str:
        """Words with no marks, pronouns or ranks: a headline, or a clause for another wording's slot."""
        if not (wording := self.choose(topics, fields, rest)):
            return ""
        self.use(wording)
        return plainly(wording, fields)


def plainly(wording: Wording, fields: Fields) -> str:
    text = wording.texts[0]
    for slot, following in zip(wording.slots, wording.texts[1:], strict=True):
        text = joined(text, spelt(slot.value(fields), slot.form), capital=False) + following
    return text


def spelt(value: Any, form: str = "") -> str:
    if "/" in form:
        one, _, several = form.partition("/")
        return several if (len(value) if isinstance(value, list) else value if type(value) is int else 1) > 1 else one
    if form in NUMERALS and type(value) is int:
        return NUMERALS[form](value)
    if form in ("since", "ago") and hasattr(value, form):
        return str(getattr(value, form)())
    return worded(value) if isinstance(value, list | int) else "" if value is None else str(value)


def joined(text: str, words: str, *, capital: bool = True) -> str:
    """With the capital, or the article, that the join needs."""
    if NEW_SENTENCE.search(text[-4:]):
        return text + (words[:1].upper() + words[1:] if capital else words)
    if words.startswith("The ") and not text.endswith("“"):
        return f"{text}t{words[1:]}"
    if words[:1] and words[0] in "aeiouAEIOU" and re.search(r"\b[Aa] $", text[-3:]):
        return f"{text[:-1]}n {words}"
    return text + words


class Draft:
    """One story. A man has his full name once and then his surname, and is “he” while no other man could be meant."""

    def __init__(self, writer: Writer) -> None:
        self.writer = writer
        self.text = ""
        self.marks: list[Mark] = []
        self.people: dict[str, str] = {}
        self._named: dict[str, str] = {}
        self._he: Person | None = None
        self._pronouns = 0
        self._gap = ""

    def say(self, topics: str | Sequence[str], fields: Fields, *, rest: int = 0, lead_in: str = "") -> bool:
        """Says nothing if no wording fits, or none has gone unprinted for `rest` numbers."""
        wording = self.writer.choose([topics] if isinstance(topics, str) else topics, fields, rest)
        if wording is None:
            return False
        self.writer.use(wording)
        self.text, self._gap = self.text + self._gap, " "
        led_in = bool(lead_in) and opens_with_a_deed(wording, fields) and self._lead_in(lead_in, fields)
        self._fill(wording, fields, led_in=led_in)
        return True

    def new_paragraph(self) -> None:
        if self.text:
            self._gap, self._he = "\n\n", None

    @property
    def words_in_paragraph(self) -> int:
        return 0 if self._gap != " " else len(self.text.rpartition("\n")[2].split())

    def _lead_in(self, topic: str, fields: Fields) -> bool:
        if words := self.writer.part([topic], fields, rest=1):
            self.text += f"{words} "
        return bool(words)

    def _fill(self, wording: Wording, fields: Fields, *, led_in: bool) -> None:
        men: set[object] = set()
        following, by_pronoun = wording.texts[0], False
        for at, slot in enumerate(wording.slots):
            self._write(following, men)
            value, following = slot.value(fields), wording.texts[at + 1]
            if isinstance(value, list) and len(value) == 1 and "/" not in slot.form:
                value = value[0]
            if not isinstance(value, Person) or "/" in slot.form:
                self._write_value(slot, value, men)
                continue
            subject = (led_in and not at) or bool(NEW_SENTENCE.search(self.text[-4:]))
            may_be_he = value is self._he and (value in men or self._pronouns < PRONOUNS_RUNNING)
            if pronoun := may_be_he and pronoun_for(slot, following, subject=subject):
                self.text, by_pronoun = joined(self.text, pronoun), by_pronoun or value not in men
                following = following.removeprefix("’s")
            else:
                self._name(value, with_rank=not following.startswith("’s"))
            if not value.female:
                men.add(value)
                self._he = value if len(men) == 1 else None
        self._write(following, men)
        self._pronouns = self._pronouns + 1 if by_pronoun else 0
        if not men:
            self._he = None

    def _write(self, text: str, men: set[object]) -> None:
        self.text += text
        if ANOTHER_MAN.search(text):
            men.add(text)
            self._he = None

    def _write_value(self, slot: Slot, value: Any, men: set[object]) -> None:
        if isinstance(value, SEVERAL) and "/" not in slot.form and any(isinstance(each, Person) for each in value):
            for at, each in enumerate(value):
                self.text += "" if not at else ", " if at + 1 < len(value) else " and "
                self._name(each, with_rank=False)
        else:
            self.text = joined(self.text, spelt(value, slot.form))
            if not (value and slot.field in MEN_IN_WORDS):
                return
        men.add(slot)
        self._he = None

    def _name(self, person: Person, *, with_rank: bool) -> None:
        short = person.short
        if person.name in self._named:
            name = short if list(self._named.values()).count(short) == 1 else person.name
        else:
            name, self._named[person.name] = person.name, short
            if with_rank and person.style and person.key not in self.writer.introduced:
                self.writer.introduced.add(person.key)
                self.text = joined(self.text, f"{person.style} ")
        start = len(self.text)
        self.text = self.text + name if name == person.name else joined(self.text, name)
        if person.key:
            self.marks.append(Mark(start, start + len(name), person.key))
            self.people[person.key] = person.name


def pronoun_for(slot: Slot, following: str, *, subject: bool) -> str:
    if following.startswith("’s "):
        return "his"
    if slot.form in ("he", "him"):
        return slot.form
    return "he" if subject and VERB_FOLLOWS.match(following) else ""


def opens_with_a_deed(wording: Wording, fields: Fields) -> bool:
    """It begins with someone's name and a verb in the past, and so can follow “In the second week”."""
    if wording.texts[0] or not wording.slots or not isinstance(wording.slots[0].value(fields), Person):
        return False
    return bool(VERB_FOLLOWS.match(wording.texts[1])) and not PRESENT.match(wording.texts[1])
