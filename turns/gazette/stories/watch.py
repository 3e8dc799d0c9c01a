"""What to watch next month. All of it is common knowledge."""

from collections.abc import Iterator, Sequence
from typing import Any

from turns.gazette import kinds
from turns.gazette.news import Item, digest
from turns.gazette.stories.copy import Copy, Office
from turns.gazette.writing.choosing import FRESH
from turns.gazette.writing.words import Person, When, month_name
from turns.models.edition import Story

MOST_OF_A_SORT, MOST_NAMED = 2, 3
#: In SP of the next level, and in months since a quarrel began.
NEAR, STILL_WARM = 3, 2

#: A topic under `watch`, what tells it from others of that topic, and its fields.
Prospect = tuple[str, object, dict[str, Any]]


def what_to_watch(office: Office, items: Sequence[Item]) -> Iterator[Story]:
    for item in items:
        if item.kind == "Forthcoming":
            copy = Copy(office)
            if item.men and item.fields["words"]:
                item.fields["words"] = f"“{item.fields['words']}”"
            copy.tell(item)
            yield copy.story(item.id, item.fact.link)
    next_month = {"next": month_name(office.town.date + 1), "month": office.town.month_name}
    for sort in (quarrels, trials, weddings, captives, offices, ships, climbers):
        for topic, which, fields in list(sort(Copy(office)))[:MOST_OF_A_SORT]:
            copy = Copy(office)
            if copy.say(f"watch.{topic}", next_month | fields, rest=FRESH * (topic == "climbers")):
                yield copy.story(digest(("watch", topic, which)), "offices/" * topic.startswith("office"))


def quarrels(copy: Copy) -> Iterator[Prospect]:
    """Wrongs that have been neither fought over nor forgiven."""
    past, seen = copy.past, set[Person]()
    for deed in reversed(past.find(kinds.PROVOCATIONS, within=STILL_WARM - 1)):
        men = [man for man in map(copy.cast, deed.who.values()) if man and man.in_town]
        if len(men) != 2 or seen.issuperset(men):
            continue
        seen.update(men)
        offender, wronged = men
        last = past.between(offender.key, wronged.key, (*kinds.PROVOCATIONS, *kinds.DUELS, "Apologised", "Refused"))
        if last[-1].kind in kinds.PROVOCATIONS:
            fields = {"offender": offender, "wronged": wronged, "lady": deed.who.get("lady")}
            yield "quarrel", deed.identity, fields | {"then": When(deed.date, copy.town.date)}


def trials(copy: Copy) -> Iterator[Prospect]:
    for deed in copy.past.find(("Arrested", "Arraigned"), within=0):
        man = copy.cast(deed.who["man"])
        if man and man.in_town and not copy.past.find((*kinds.VERDICTS, "Dropped"), within=0, man=man.key):
            yield "trial", deed.identity, {"man": man} | deed.values


def weddings(copy: Copy) -> Iterator[Prospect]:
    for deed in copy.past.find("marriage.Engaged", within=2):
        man = copy.cast(deed.who["man"])
        is_waiting = man and man.in_town and man.known.lady == deed.who["lady"] and deed.month == copy.town.date - 2
        if man and is_waiting and not copy.past.find("Married", within=2, man=man.key):
            yield (
                "wedding",
                deed.identity,
                {"man": man, "lady": man.known.lady, "then": When(deed.date, copy.town.date)},
            )


def captives(copy: Copy) -> Iterator[Prospect]:
    for lady, abductor in copy.town.ladies_held():
        yield "lady_held", lady.name, {"lady": lady, "abductor": abductor}


def offices(copy: Copy) -> Iterator[Prospect]:
    due = copy.town.offices_falling_due()
    if held := sorted((post for post in due if post.holder), key=lambda post: not (post.holder and post.holder.player)):
        yield "office_held", held[0].name, {"office": held[0].name, "man": held[0].holder}
    if others := list(dict.fromkeys(post.name for post in due if post not in held[:1])):
        named = others[: MOST_NAMED - 1]
        yield "offices", "", {"offices": named, "more": len(due) - len(named) - bool(held), "besides": bool(held)}


def ships(copy: Copy) -> Iterator[Prospect]:
    for ship, destination in copy.town.ships_due():
        yield "ship", ship, {"ship": ship, "destination": destination}


def climbers(copy: Copy) -> Iterator[Prospect]:
    town = copy.town
    near = [
        man
        for man in town.living
        if man.in_town and man.level == man.level_before and 0 < town.points_short(man) <= NEAR
    ]
    if near := sorted(near, key=lambda man: (not man.player, town.points_short(man), -man.level))[:MOST_NAMED]:
        first = {"man": near[0], "points": town.points_short(near[0]), "level": near[0].level + 1}
        yield "climbers", "", first | {"others": near[1:]}
