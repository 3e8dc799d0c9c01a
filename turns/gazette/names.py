"""Where the characters' names stand in a story."""

import re
from collections.abc import Iterator

from arcadia.engine.events import SEVERAL, Event, pieces_of, worded
from characters.models import Character
from turns.models.edition import Mark, Story


def say_marking(event: Event, wording: str) -> tuple[str, list[Mark]]:
    """The wording filled in, as `Event.say` does it, and a mark for each character's name."""
    text, marks = "", []
    for literal, field in pieces_of(wording):
        text += literal
        for piece in spelt_out(getattr(event, field)) if field else ():
            start = len(text)
            text += worded(piece)
            if isinstance(piece, Character):
                marks.append(Mark(start, len(text), piece.key))
    return text, marks


def spelt_out(value: object) -> Iterator[object]:
    """The value or, of several, each with the commas and “and” between them."""
    if not isinstance(value, SEVERAL):
        yield value
        return
    for at, each in enumerate(value):
        if at:
            yield ", " if at + 1 < len(value) else " and "
        yield from spelt_out(each)


def marks_in(story: Story) -> list[Mark]:
    """Words that 1.0.0 stored, or that a person wrote, come with no marks: its people's names are looked for."""
    if story.marks is not None or not story.people:
        return story.marks or []
    keys = {name: key for key, name in story.people.items()}
    names = "|".join(map(re.escape, sorted(keys, key=len, reverse=True)))
    return [Mark(*found.span(), keys[found[0]]) for found in re.finditer(rf"(?<!\w)({names})(?!\w)", story.text)]
