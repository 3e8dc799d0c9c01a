"""A battle, told from where the characters stood."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from military.models.war import Mission
from military.rules.bulletins import Bulletin, Name
from turns.gazette import kinds
from turns.gazette.matters import Matter, keys_in
from turns.gazette.news import Item
from turns.gazette.stories.copy import Copy
from turns.gazette.stories.man import A_FULL_STORY, portray
from turns.gazette.town import Town
from turns.gazette.writing.choosing import FRESH, Clause
from turns.gazette.writing.words import Person

MISSIONS = {str(mission.label): mission.value for mission in Mission}
#: How many regiments are visited, and how many men's days are told: in brief, and at length.
POSTS, DAYS = (2, 3), (4, 6)


class Post(NamedTuple):
    """A regiment, or the staff of a higher command, and the characters in it."""

    command: Bulletin
    men: list[Person]


def tell_battle(copy: Copy, matter: Matter) -> None:
    battle, force = matter.chief, matter.bulletin
    assert force is not None
    days = defaultdict(list)
    for item in matter.items:
        if item.man:
            days[item.man].append(item)

    def interest(man: Person) -> int:
        return 1000 * man.player + sum(item.weight + 30 * (not man.alive) for item in days.get(man, ()))

    fields = battle.fields | fields_of(copy.town, force)
    copy.say("battle.news", fields)
    copy.claim(item for item in matter.items if item.kind in ("BattleFought", "BrigadeFought"))
    copy.recall(next(iter(battle.threads), None), "after")
    if force.commander and force.commander.fate == "killed" and not force.commander.key:
        copy.say("battle.commander_killed", fields)
    posts = sorted(posts_in(copy, force), key=lambda post: -max(map(interest, post.men)))
    noted = sorted(days, key=interest, reverse=True)[: DAYS[copy.at_length]]
    for place, post in enumerate(posts):
        men = sorted(post.men, key=interest, reverse=True)
        if men[0].player or (place < POSTS[copy.at_length] and (men[0] in noted or not place)):
            copy.turn()
            visit(copy, Post(post.command, men), force, {man: days[man] for man in men if man in noted or man.player})
    if copy.at_length and noted and noted[0].alive and copy.has_named(noted[0]) and copy.words < A_FULL_STORY:
        portray(copy, noted[0], "Mentioned")
    if copy.at_length:
        copy.turn()
        count_the_cost(copy, matter, fields)


def fields_of(town: Town, force: Bulletin) -> dict[str, Any]:
    mission = MISSIONS.get(force.mission, "field-operations")
    return {
        "verdict": Clause(f"verdict.{mission}.{force.result}", {}),
        "won": force.result <= 2,
        "lost": force.result >= 5,
        "hired": "Mercenar" in force.name,
        "siege": mission == "siege",
        **({"commander": town.men[leader.key]} if (leader := force.commander) and leader.key else {}),
        **({"commander": ""} if not leader else {}),
    }


def posts_in(copy: Copy, command: Bulletin) -> Iterator[Post]:
    is_whole = command.level == "regiment" or not command.parts
    own = (each.key for each in (command.commander, *command.staff, *command.ranks) if each and each.key)
    if men := [copy.town.men[key] for key in (keys_in(command) if is_whole else own) if key in copy.town.men]:
        yield Post(command, men)
    for part in () if is_whole else command.parts:
        yield from posts_in(copy, part)


def visit(copy: Copy, post: Post, force: Bulletin, days: dict[Person, list[Item]]) -> None:
    command, noted = post.command, [man for man, items in days.items() if items]
    fields = {"unit": command.name, "fared": Clause(f"battle.fared.{command.result}", {}), "field": force.field}
    is_regiment = command.level == "regiment" or not command.parts
    if command is not force:
        copy.say("battle.regiment" if is_regiment else "battle.staff", fields | {"men": post.men})
    for man in noted:
        tell_his_day(copy, man, days[man], force)
    quiet = [man for man in post.men if man not in noted and man.alive and not copy.has_named(man)]
    if quiet and (quiet[0].player or not noted or copy.at_length):
        copy.say("battle.also_there", fields | {"men": quiet, "alone": not noted})


def tell_his_day(copy: Copy, man: Person, items: list[Item], force: Bulletin) -> None:
    """The chief thing in a sentence of its own, and the rest in one more."""
    chief = max(
        items,
        key=lambda item: (item.kind == "casualties.Killed", item.kind not in ("Redeemed", "Arraigned"), item.weight),
    )
    for item in items:
        if item.kind == "Mentioned":
            item.fields["why"] = item.fields["why"].removesuffix(f" at {force.field}")
    copy.say([f"{chief.subject}.in_battle", "story.plainly"], copy.fields_of(chief))
    rest = {item.kind: item for item in items if item.kind != chief.kind}
    if rest and man.alive:
        copy.say("battle.besides", {"man": man, "deeds": copy.deeds(man, rest.values()), "good": chief.tone == "good"})
    copy.claim(items)
    if threads := sorted((each for item in items for each in item.threads), key=lambda each: -each.pattern.weight):
        copy.recall(threads[0], "after", rest=0 if man.player else FRESH)


def count_the_cost(copy: Copy, matter: Matter, fields: dict[str, Any]) -> None:
    assert matter.bulletin is not None
    for item in matter.items:
        if item.kind in ("Shone", "Broke") and item.fields["command"] not in copy.text:
            copy.say(f"battle.{item.kind.lower()}", item.fields)
    fallen = [(each, unit) for each, unit in officers_in(matter.bulletin) if each is not matter.bulletin.commander]
    if fallen:
        (senior, unit), *others = fallen
        name = f"{senior.role} {senior.name}".strip() if senior.name else ""
        copy.say("battle.officers", {"officer": name, "unit": unit, "others": len(others), "count": len(fallen)})
    copy.claim(item for item in matter.items if item.kind in kinds.OF_COMMANDS)
    copy.remark("battle.moral", fields)


def officers_in(force: Bulletin) -> Iterator[tuple[Name, str]]:
    """The NPCs who were killed, with their commands: commanders first, from the highest down."""
    commands = [force]
    for command in commands:
        commands += command.parts
    for command in commands:
        if command.commander and command.commander.fate == "killed" and not command.commander.key:
            yield command.commander, command.name if command.level != "battalion" else ""
    yield from ((each, "") for command in commands for each in command.npcs if each.fate == "killed")
