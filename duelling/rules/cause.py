"""Who has cause against whom: found where men meet, and kept until it is settled or grows stale."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence

from characters.foresight import for_later_months
from characters.models import Character, Grievance
from characters.month import Month, Place
from characters.rules.records import give_cause
from characters.tables.army import Army
from duelling.events.cause import TookOffence
from duelling.tables.cause import Cause

CAUSES: dict[str, str] = {kind: str(label) for kind, label in Grievance.Kind.choices}

#: A man, those against whom he has cause, and of what kind.
Offence = tuple[Character, Sequence[Character], str]


def causes(month: Month, man: Character, against: Character) -> list[Grievance]:
    """Those that he can press now."""
    return [each for each in month.world.where(Grievance, by=man) if each.against is against and ripe(month, each)]


def ripe(month: Month, grievance: Grievance) -> bool:
    since: int = grievance.since
    return since <= month.date


def satisfy(month: Month, man: Character, against: Character) -> None:
    for grievance in causes(month, man, against):
        month.world.remove(grievance)


def find_cause(month: Month) -> None:
    """In a crowd each man notices one offender, and not all the same one, so that causes do not multiply."""
    crowd = month.tables[Cause].crowd
    for place, men in month.gatherings.items():
        if len(men) < 2:
            continue
        for count, (man, offenders, kind) in enumerate(offences(month, place, men)):
            noticed = [offenders[(count + 1) % len(offenders)]] if len(men) > crowd else offenders
            take_offence(month, man, [other for other in noticed if other is not man], kind, place)


def offences(month: Month, place: Place, men: list[Character]) -> Iterator[Offence]:
    yield from enmities(month, men)
    yield from presumptions(month, men)
    if place.kind == "door":
        yield from ((man, men, Grievance.Kind.SUITOR.value) for man in men)


def enmities(month: Month, men: list[Character]) -> Iterator[Offence]:
    regiments, present = month.tables[Army].regiments, defaultdict(list)
    for man in men:
        if man.regiment in regiments:
            present[man.regiment].append(man)
    for regiment, members in present.items():
        if enemies := [man for enemy in regiments[regiment].enemies for man in present.get(enemy, ())]:
            yield from ((man, enemies, Grievance.Kind.REGIMENT.value) for man in members)


def presumptions(month: Month, men: list[Character]) -> Iterator[Offence]:
    if not (titled := [man for man in men if man.title]):
        return
    untitled = sorted((man for man in men if not man.title), key=lambda man: -man.social_level)
    for man in titled:
        level = man.social_level + month.tables[Cause].presumptuous_levels
        if above := bisect_right(untitled, -level, key=lambda other: -other.social_level):
            yield man, untitled[:above], Grievance.Kind.TITLE.value


def take_offence(month: Month, man: Character, offenders: list[Character], kind: str, place: Place) -> None:
    known = {each.against.key for each in month.world.where(Grievance, by=man) if each.kind == kind}
    for other in offenders:
        give_cause(month, man, other, kind)
    if fresh := tuple(other for other in offenders if other.key not in known):
        month.tell(TookOffence(man, fresh, CAUSES[kind], place.name))


@for_later_months
def forget_old_causes(month: Month) -> None:
    """A month that either man ends away from Paris does not count."""
    months = month.tables[Cause].months
    for grievance in month.world.all(Grievance):
        if not ripe(month, grievance):
            continue
        if not (grievance.by.in_paris and grievance.against.in_paris):
            grievance.since += 1
        elif month.date - grievance.since + 1 >= months:
            month.world.remove(grievance)
