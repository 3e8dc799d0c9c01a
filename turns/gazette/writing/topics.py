"""What each topic of the phrase book may say, and whether a wording keeps to it."""

import re
from collections.abc import Iterator
from functools import cache

from arcadia.engine.calendar import Date
from arcadia.engine.events import all_events
from arcadia.engine.facts import disclosure
from arcadia.engine.rooms import topic_of
from characters.tables.switches import Switches
from turns.gazette.news import REVERSALS
from turns.gazette.threads import PATTERNS
from turns.gazette.writing.book import NAME, standard, written
from turns.gazette.writing.prose import plainly
from turns.gazette.writing.wordings import FORMS, SLOT, Slot, parsed
from turns.gazette.writing.words import TRAITS, Particulars, Person, When

LONGEST_WORDING, LONGEST_NAME, MOST_WORDINGS = 400, 40, 20
#: Every event has these, whether or not the phrase book has wordings for them.
USES = ("brief", "headline", "comment")
#: What a kind of story adds to its event's fields.
ADDED = {"BattleFought": {"won", "lost", "hired"}}
OF_EVERY_EVENT, OF_A_DEED, OF_A_REVERSAL = {"month", "week"}, {"times", "again"}, {"former", "same", "willingly"}

NOW = Date.of(1627, 5)
MEN = ("man", "he", "winner", "challenger", "host", "raider", "ruler", "offender", "thief", "first", "high", "debtor")
OTHER_MEN = (
    "other",
    "loser",
    "opponent",
    "rival",
    "victim",
    "subject",
    "guest",
    "defender",
    "wronged",
    "low",
    "patron",
)
OF_HIM = Particulars(
    birth="younger son of a count",
    arrived=When(NOW + -14, NOW),
    regiment="King’s Musketeers",
    rank="captain",
    title="Chevalier",
    club="Hunter’s",
    lady="Marie de Vire",
    away="at the front",
)
EXAMPLES = {
    **dict.fromkeys(MEN, Person("Armand de Sillègue", level=7, peak=8, look_up=lambda: OF_HIM)),
    **dict.fromkeys(OTHER_MEN, Person("Blaise Rivière", level=5, peak=5, look_up=lambda: OF_HIM)),
    **dict.fromkeys(("men", "guests"), "Denis Fontaine and Yves Garnier"),
    **dict.fromkeys(("then", "began", "later"), When(NOW + -3, NOW)),
    **dict.fromkeys(("venue", "scene", "club", "place"), "Hunter’s"),
    **dict.fromkeys(("regiment", "unit", "command"), "King’s Musketeers"),
    **dict.fromkeys(("count", "run", "wins", "meeting", "week", "weeks", "times", "points", "evenings"), 3),
    **dict.fromkeys(("crowns", "prize", "amount", "stake"), 400),
    "lady": "Marie de Vire",
    "level": 7,
    "losses": 1,
    "rank": "captain",
    "month": "May",
    "field": "Casale",
    "office": "Minister of War",
    "offence": "cowardice",
    "blow": "a lunge",
    "deed": "bought a house",
}


@cache
def topics() -> dict[str, frozenset[str]]:
    """Each, with the fields that its wordings may name."""
    public = [key for key, event in all_events().items() if event.gazette and "text" not in event.__struct_fields__]
    names = {*written(), *(f"{key}.{use}" for key in public for use in USES)}
    names |= {f"{key}.together" for key in public if all_events()[key].together}
    return {topic: frozenset(fields_of(topic)) for topic in sorted(names, key=str.casefold)}


def topics_played(switches: Switches) -> list[str]:
    """Without those about events that these switches leave out."""

    def is_played(subject: str) -> bool:
        family, _, name = subject.partition(".")
        keys = PATTERNS[name].kinds if family == "thread" and name in PATTERNS else [subject]
        events = [all_events()[key] for key in keys if key in all_events()]
        return not events or any(topic_of(event) not in switches.left_out for event in events)

    return [topic for topic in topics() if is_played(topic.rpartition(".")[0])]


def fields_of(topic: str) -> set[str]:
    """A fact's are those that are public. A part of a story, such as `duel.turn`, has what its own wordings name."""
    subject, _, use = topic.rpartition(".")
    family, _, name = subject.partition(".")
    if subject in all_events():
        return of_event(subject) | (OF_A_DEED if use.startswith("deed") else set())
    if family == "thread":
        return {"then", *PATTERNS[name].gives}.union(*map(of_event, PATTERNS[name].kinds))
    if family == "reversal":
        return OF_A_REVERSAL.union(*(of_event(second) for key, _, second in REVERSALS if key == name))
    return {slot.field for wording in map(parsed, standard(topic)) for slot in (*wording.slots, *wording.conditions)}


def of_event(key: str) -> set[str]:
    known = disclosure(all_events()[key])
    return {*known.roles, *known.values, *OF_EVERY_EVENT, *ADDED.get(key, ())}


def faults(topic: str, wording: str) -> list[str]:
    """What is wrong with it, in words for the GM."""
    if topic not in topics():
        return [f"The phrase book has no topic “{topic}”."]
    if len(wording) > (longest := LONGEST_NAME if topic == NAME else LONGEST_WORDING):
        return [f"It has {len(wording):,} characters, and may have {longest}."]
    slots = (Slot(*found.groups(default="")) for found in SLOT.finditer(wording))
    found = [fault for slot in slots for fault in faults_of(slot, topics()[topic])]
    if re.search("[{}]", SLOT.sub("", wording)):
        found.append("A brace is not closed, or holds something other than a field, as in {man}.")
    elif not parsed(wording).slots and not "".join(parsed(wording).texts).strip():
        found.append("It would print nothing.")
    return list(dict.fromkeys(found))


def faults_of(slot: Slot, fields: frozenset[str]) -> Iterator[str]:
    if slot.field not in fields:
        choice = f"Choose from {', '.join(sorted(fields))}." if fields else "This topic has none."
        yield f"There is no field “{slot.field}” here. {choice}"
    if slot.trait and slot.trait not in TRAITS:
        yield f"Nobody has a “{slot.trait}”. Choose from {', '.join(TRAITS)}."
    if slot.form and slot.form not in FORMS and "/" not in slot.form:
        yield f"There is no form “{slot.form}”. Choose from {', '.join(FORMS)}, or give two words, as in was/were."


def example(wording: str) -> str:
    """Filled in with made-up facts, or else with the names of its fields."""

    def specimen(found: re.Match[str]) -> str:
        slot = Slot(*found.groups(default=""))
        is_known = slot.condition or slot.value(EXAMPLES)
        return found[0] if is_known else f"‹{slot.trait or slot.field}›"

    return plainly(parsed(SLOT.sub(specimen, wording)), EXAMPLES)
