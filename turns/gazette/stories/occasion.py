"""An occasion, such as a ball or a race, and any notice that concerns no character."""

from turns.gazette.matters import Matter
from turns.gazette.stories.copy import Copy
from turns.gazette.stories.man import portray
from turns.gazette.writing.choosing import FRESH
from turns.gazette.writing.words import Person


def tell_occasion(copy: Copy, matter: Matter) -> None:
    chief = matter.chief
    if copy.at_length:
        held = next((item.fields for item in matter.items if "host" in item.fields), chief.fields)
        copy.say("story.occasion", held | {"private": str(held.get("occasion")).startswith(("a ", "an "))})
    # What was won is told before who looked on.
    for item in sorted(matter.items, key=lambda item: copy.at_length and item.kind == "OccasionHeld"):
        copy.turn()
        others = [man for man in item.men if man is not item.fields.get("host") and not is_named(copy, man)]
        if item.kind != "OccasionHeld":
            copy.say([f"{item.kind}.told", f"{item.kind}.brief"], item.fields)
        elif others or not copy.text:
            copy.say([f"{item.kind}.told", f"{item.kind}.brief"], item.fields | {"guests": others})
        copy.claim([item])
        copy.recall(next(iter(item.threads), None), "after")
    if copy.at_length and "winner" in chief.fields and chief.men[0].alive:
        copy.turn()
        portray(copy, chief.men[0], chief.kind)


def is_named(copy: Copy, man: Person) -> bool:
    """A contest's own tale names men as plain text."""
    return copy.has_named(man) or man.name in copy.text


def tell_notice(copy: Copy, matter: Matter) -> None:
    marched = [item for item in matter.items if item.kind == "Marched"]
    for item in matter.items:
        if item not in marched:
            copy.tell_with_history(item)
    if men := sorted((item.men[0] for item in marched), key=lambda man: (not man.player, -man.level)):
        copy.say("story.marched", {"men": men})
    if copy.at_length:
        copy.remark(f"{matter.chief.subject}.comment", matter.chief.fields, FRESH + 1)
