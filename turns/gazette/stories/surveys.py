"""Standing columns: how things are in the town, said only when the paper has not lately said it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

from turns.gazette import kinds
from turns.gazette.stories.copy import Copy
from turns.gazette.town import plain_office
from turns.gazette.writing.choosing import FRESH
from turns.gazette.writing.words import A_YEAR, When

MONTHS_OF_CONSTANCY, A_FEW = 8, 3

#: What it says, so that the same is not said again, and its fields.
Finding = tuple[object, dict[str, Any]]


def tell_survey(copy: Copy, survey: Callable[[Copy], Iterator[Finding]]) -> None:
    """Its wordings are under `survey.NAME`."""
    topic = f"survey.{survey.__name__}"
    for what, fields in survey(copy):
        if copy.writer.is_due(f"{topic} {what}", FRESH):
            if copy.remark(topic, fields, FRESH):
                copy.writer.has_said(f"{topic} {what}")
            return


def best_blade(copy: Copy) -> Iterator[Finding]:
    records = sorted(((*copy.town.duels_fought(man), man) for man in copy.town.living), key=lambda each: -each[0])
    for (wins, losses, man), (next_best, _, other) in pairwise(records[:2]):
        if wins >= A_FEW and wins > next_best:
            yield (
                (man.key, wins),
                {"man": man, "wins": wins, "losses": losses, "other": next_best and other, "next": next_best},
            )


def at_the_front(copy: Copy) -> Iterator[Finding]:
    if men := sorted(copy.town.men_at_the_front(), key=lambda man: (not man.player, -man.level)):
        yield sorted(man.key for man in men), {"men": men}


def fashionable_regiment(copy: Copy) -> Iterator[Finding]:
    serving = defaultdict(list)
    for man in sorted(copy.town.living, key=lambda man: -man.level):
        if man.known.regiment and man.known.rank:
            serving[man.known.regiment].append(man)
    for regiment, men in sorted(serving.items(), key=lambda each: -len(each[1])):
        if len(men) > 1:
            yield regiment, {"regiment": regiment, "men": men, "count": len(men)}


def constant_couple(copy: Copy) -> Iterator[Finding]:
    now = copy.town.date
    for deed in copy.past.find(kinds.COURTSHIPS):
        man = copy.cast(deed.who["man"])
        if man and man.alive and man.known.lady == deed.who["lady"] and now - deed.month >= MONTHS_OF_CONSTANCY:
            yield man.key, {"man": man, "lady": man.known.lady, "then": When(deed.date, now)}


def unattached_lady(copy: Copy) -> Iterator[Finding]:
    for name, level, beautiful in copy.town.ladies_free()[:A_FEW]:
        yield name, {"lady": copy.town.other(name, female=True), "level": level, "beautiful": beautiful}


def placeman(copy: Copy) -> Iterator[Finding]:
    for deed in copy.past.find("Appointed", within=11):
        man, office = copy.cast(deed.who["man"]), plain_office(deed.values.get("office", ""))
        if man and man.in_town and copy.town.date - deed.month >= A_FEW and copy.town.holds(man, office):
            yield deed.identity, {"man": man, "office": office, "then": When(deed.date, copy.town.date)}


def senior_clergy(copy: Copy) -> Iterator[Finding]:
    clergy = sorted((man for man in copy.town.living if man.known.priest), key=lambda man: -man.level)
    if len(clergy) >= A_FEW and clergy[0].level > clergy[1].level:
        yield (clergy[0].key, len(clergy)), {"man": clergy[0], "count": len(clergy), "other": clergy[1]}


def in_memoriam(copy: Copy) -> Iterator[Finding]:
    deaths = copy.past.find("Died")
    if men := [copy.cast(deed.who["man"]) for deed in deaths if copy.town.date - deed.month == A_YEAR]:
        yield copy.town.date, {"men": men}


def busiest_preacher(copy: Copy) -> Iterator[Finding]:
    damned = Counter[str]()
    for deed in copy.past.find("Condemned"):
        damned[deed.who["man"]] += 1
    for key, count in damned.most_common(1):
        if count >= A_FEW and (man := copy.cast(key)) and man.alive and man.known.priest:
            yield key, {"man": man, "count": count}


#: By the column that each closes.
SURVEYS = {
    "honour": (best_blade,),
    "army": (at_the_front, fashionable_regiment),
    "court": (placeman,),
    "church": (busiest_preacher, senior_clergy),
    "obituaries": (in_memoriam,),
    "society": (constant_couple, unattached_lady),
}
