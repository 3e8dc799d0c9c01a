"""The weather, and the round of the clubs: the month's routine, summed up."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from turns.gazette import kinds
from turns.gazette.news import Item
from turns.gazette.stories.copy import Copy
from turns.gazette.writing.choosing import FRESH
from turns.gazette.writing.words import Person

A_CROWD, A_FOLLOWING, WEEKS = 4, 3, 4


def tell_the_weather(copy: Copy) -> None:
    if copy.writer.is_due("weather", 1) and copy.say(f"weather.{copy.town.month_name.lower()}", {}):
        copy.writer.has_said("weather")


def sum_up_the_clubs(copy: Copy, items: Sequence[Item]) -> None:
    """Where the crowd was, who had a following, and who never went home; but none of it twice running."""
    visits: dict[str, set[tuple[Person, int]]] = defaultdict(set)
    guests: dict[Person, set[Person]] = defaultdict(set)
    for item in items:
        if item.kind in kinds.AT_A_CLUB and item.fact.place:
            visits[item.fact.place] |= {(man, item.fact.week) for man in item.men}
        if item.kind in ("Hosted", "Treated"):
            guests[item.men[0]] |= set(item.men[1:])
    crowds = Counter({club: len({man for man, _ in each}) for club, each in visits.items()})

    def say(topic: str, of: object, fields: dict[str, object]) -> None:
        if copy.writer.is_due(f"{topic} {of}", FRESH) and copy.remark(
            f"town.{topic}", fields | {"month": copy.town.month_name}, FRESH
        ):
            copy.writer.has_said(f"{topic} {of}")

    (club, count), (second, runner_up), *_ = [*crowds.most_common(2), ("", 0), ("", 0)]
    if count >= A_CROWD and count > runner_up:
        say("crowd", club, {"club": club, "count": count, "second": second, "fewer": runner_up})
    if (
        (host := max(guests, key=lambda man: len(guests[man]), default=None))
        and len(guests[host]) >= A_FOLLOWING
        and host.alive
    ):
        say("host", host.key, {"man": host, "count": len(guests[host])})
    weeks = Counter((man.key, club) for club, each in visits.items() for man, _ in each if man.alive)
    for key, club in sorted(pair for pair, count in weeks.items() if count == WEEKS):
        if copy.writer.is_due(f"fixture {key}", FRESH):
            say("fixture", key, {"man": copy.town.men[key], "club": club})
            break


def tell_the_weeks(copy: Copy, items: Sequence[Item]) -> None:
    """For a number with room to spare: each week's largest table, and who went to the play or across the river."""
    told: set[Person] = set()
    for week in range(1, WEEKS + 1):
        tables = (item for item in items if item.kind in ("Hosted", "Treated") and item.fact.week == week)
        fresh = [item for item in tables if item.men[0] not in told and not item.overtaken]
        if (table := max(fresh, key=lambda item: len(item.men), default=None)) and copy.remark(
            "town.table", table.fields, FRESH
        ):
            told.add(table.men[0])
    for topic, doings in (("play", ("TookABox", "SatInThePit")), ("river", ("Wenched",)), ("ladies", ("Escorted",))):
        if men := [
            man
            for man, _ in Counter(
                man for item in items if item.kind in doings for man in item.men if man.alive
            ).most_common()
        ]:
            copy.remark(f"town.{topic}", {"men": men, "man": men[0], "count": len(men) > 1 and len(men)}, FRESH)
