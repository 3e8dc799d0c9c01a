"""Bodies of men to whom the GM can give an effect at one stroke."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from characters.models import Character
from characters.month import Month
from characters.tables.army import Army
from characters.viewing import month_seen_by
from society.tables.clubs import Clubs
from turns.gm.desk import Desk
from turns.rules.attendance import ATTENDANCE, Attendance


class Group(NamedTuple):
    key: str
    heading: str
    name: str
    #: Their keys.
    men: list[str]


def present(desk: Desk) -> list[Character]:
    men = Character.objects.filter(Character.live, campaign=desk.campaign, arrived__lte=desk.turn.month)
    return list(men.order_by("name"))


def groups_of(desk: Desk, men: list[Character]) -> list[Group]:
    """Those that have any of these men in them."""
    found = [*as_they_stand(month_seen_by(desk.campaign), men), *last_months(desk, men)]
    return [group for group in found if group.men]


def as_they_stand(month: Month, men: list[Character]) -> Iterator[Group]:
    def those(test: Callable[[Character], object]) -> list[str]:
        return [man.key for man in men if test(man)]

    def having(column: str) -> list[tuple[str, list[str]]]:
        members = defaultdict(list)
        for man in men:
            members[getattr(man, column)].append(man.key)
        return sorted(each for each in members.items() if each[0])

    yield Group("all", "Everyone", "Every gentleman", those(bool))
    yield Group("played", "Everyone", "Every player’s character", those(lambda man: not man.temperament))
    labels = dict(Character._meta.get_field("whereabouts").flatchoices)
    for where, keys in having("whereabouts"):
        yield Group(f"now:{where}", "Everyone", f"Whoever is {labels[where]}", keys)
    for regiment, keys in having("regiment"):
        yield Group(f"regiment:{regiment}", "A regiment", str(month.tables[Army].corps(regiment) or regiment), keys)
    for club, keys in having("club"):
        yield Group(f"club:{club}", "A club’s members", str(month.tables[Clubs].clubs.get(club, club)), keys)


def last_months(desk: Desk, men: list[Character]) -> Iterator[Group]:
    month = desk.turn.month + -1
    weeks: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for exhibit in desk.campaign.exhibits.filter(kind=ATTENDANCE, month=month).order_by("key"):
        for each in exhibit.read_as(list[Attendance]):
            weeks[each.place][f"week {exhibit.key}"].update(each.men)
    for place, by_week in sorted(weeks.items()):
        any_week = {"in any week": set[str]().union(*by_week.values())} if len(by_week) > 1 else {}
        for when, keys in (any_week | by_week).items():
            there = [man.key for man in men if man.key in keys]
            yield Group(f"at:{place}:{when}", f"All who were there in {month}", f"{place}, {when}", there)
