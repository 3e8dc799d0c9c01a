"""A wording is a sentence with slots: `{man}`, `{man.regiment}`, `{count:nth}`, and conditions, `{?x}` and `{!x}`."""

import re
from collections.abc import Mapping
from functools import lru_cache
from hashlib import blake2b
from typing import Any, NamedTuple

from turns.gazette.writing.words import Person

SLOT = re.compile(r"\{([?!]?)(\w+)(?:\.(\w+))?(?::([\w /’]+))?\}")
#: Besides these, `{men:was/were}` prints whichever agrees with the field.
FORMS = ("he", "him", "words", "nth", "times", "since", "ago", "at")
SPEECH = re.compile(
    r"\b(?:says|writes|asks|tells|speaks|talks|wishes|wants|pleading|protested|declared"
    r"|puts it down|sends his|gives some)\b"
)
SMALL_WORD = re.compile(r"\b[a-z]\w*")

Fields = Mapping[str, Any]


class Slot(NamedTuple):
    #: `?` if the value must be there, `!` if it must not. Neither prints anything.
    condition: str
    field: str
    trait: str
    form: str

    def value(self, fields: Fields) -> Any:
        value = fields.get(self.field)
        if not self.trait:
            return value
        return value.trait(self.trait) if isinstance(value, Person) else None


class Wording(NamedTuple):
    #: One more than its slots, which stand between them.
    texts: tuple[str, ...]
    slots: tuple[Slot, ...]
    conditions: tuple[Slot, ...]
    #: The same for wordings that a reader would take for the same: “Ruin for {man}” and “Glory for {man}”.
    fingerprint: str
    #: Whether it puts words into somebody's mouth.
    has_speech: bool

    def fits(self, fields: Fields) -> bool:
        """Its conditions hold, and it has something for every slot."""
        return all(bool(slot.value(fields)) == (slot.condition != "!") for slot in self.conditions + self.slots)


def fingerprint(text: str) -> str:
    return blake2b(text.encode(), digest_size=4).hexdigest()


@lru_cache(maxsize=8192)
def parsed(text: str) -> Wording:
    texts, slots, conditions, done = [""], [], [], 0
    for found in SLOT.finditer(text):
        texts[-1] += text[done : found.start()]
        slot, done = Slot(*found.groups(default="")), found.end()
        if slot.condition:
            conditions.append(slot)
        else:
            slots.append(slot)
            texts.append("")
    texts[-1] += text[done:]
    shape = " ".join(SMALL_WORD.findall(" ".join(texts))) or text
    return Wording(tuple(texts), tuple(slots), tuple(conditions), fingerprint(shape), bool(SPEECH.search(text)))
