"""A month that 1.0.0 played has words only. Its facts are read back from its gazette, by the events' own wordings."""

import re
from collections.abc import Iterator
from functools import cache
from typing import get_type_hints

from arcadia.engine.calendar import Date
from arcadia.engine.events import Event, all_events, pieces_of
from arcadia.engine.facts import NPC, Fact, Named, disclosure
from turns.gazette.kinds import REMEMBERED
from turns.models.edition import Edition, Story

AND = re.compile(", | and ")
THINGS = ("holding", "other", "ship")


def recovered_facts(date: Date, edition: Edition) -> list[Fact]:
    """Each story is given the numbers of its facts. One that the GM reworded yields none."""
    facts: list[Fact] = []
    for story in edition.stories():
        found = list(facts_in(story, date, len(facts))) if not story.facts else []
        story.facts = [fact.number for fact in found]
        facts += found
    return facts


@cache
def readers() -> list[tuple[type[Event], re.Pattern[str]]]:
    """The most particular wordings first."""
    events = [event for key, event in all_events().items() if key in REMEMBERED]
    wordings = [(event, pieces_of(each)) for event in events for each in dict.fromkeys(event.gazette + event.together)]
    wordings.sort(key=lambda each: -sum(len(text) for text, _ in each[1]))
    return [(event, pattern_of(pieces)) for event, pieces in wordings]


def pattern_of(pieces: tuple[tuple[str, str | None], ...]) -> re.Pattern[str]:
    pattern, seen = "", set()
    for text, field in pieces:
        pattern += re.escape(text) + (
            "" if not field else f"(?P={field})" if field in seen else f"(?P<{field}>{filler(field)})"
        )
        seen.add(field)
    return re.compile(pattern)


def filler(field: str) -> str:
    """Only these run to more than one sentence, or to none."""
    return ".*" if field in ("tale", "life") else r"(?: .*?\.)?" if field == "evidence" else "[^.]{1,300}?"


def facts_in(story: Story, date: Date, number: int) -> Iterator[Fact]:
    keys = {name: key for key, name in story.people.items()}
    for event, pattern in readers() if keys else ():
        if not (found := pattern.fullmatch(story.text)):
            continue
        roles = [role for role in disclosure(event).roles if role in found.groupdict()]
        cast = {role: named(role, found[role], keys) for role in roles}
        if any(each.kind == NPC and role not in may_be_npcs(event) for role in roles for each in cast[role]):
            continue
        values = {name: number_or_words(text) for name, text in found.groupdict().items() if name not in roles}
        if not set(REMEMBERED[event.key]) <= set(values) or not roles:
            continue
        things = {role: cast.pop(role) for role in THINGS if role in cast}
        for at, first in enumerate(cast.get(roles[0], ())):
            people = cast | {roles[0]: [first]}
            yield Fact(event.key, date.iso, number + at, people=people, things=things, values=values, link=story.link)
        return


def named(role: str, words: str, keys: dict[str, str]) -> list[Named]:
    if role == "lady" or role in THINGS:
        return [Named(words, kind=role)]
    names = [words] if words in keys else AND.split(words)
    return [Named(name, keys[name]) if name in keys else Named(name, kind=NPC) for name in names]


@cache
def may_be_npcs(event: type[Event]) -> set[str]:
    return {name for name, hint in get_type_hints(event).items() if "str" in str(hint) or "Ruler" in str(hint)}


def number_or_words(text: str) -> int | str:
    return int(text.replace(",", "")) if re.fullmatch(r"\d[\d,]{0,12}", text) else text
