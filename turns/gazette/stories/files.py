"""From the paper's own files: a man worth knowing, the head of the standings, and this month a year ago."""

from collections.abc import Collection
from itertools import islice

from arcadia.engine.calendar import MONTHS_IN_A_YEAR, Date
from turns.gazette.lives.telling import chief_among, milestones, record_to_date, tell_in_order
from turns.gazette.stories.copy import Copy
from turns.gazette.stories.man import station
from turns.gazette.writing.choosing import FRESH
from turns.gazette.writing.words import Person

#: Numbers between one account of a man's life and the next.
A_LONG_WHILE = 12
FEWEST_MILESTONES, MOST_MILESTONES, MOST_CONSIDERED = 2, 5, 30
AT_THE_TOP, MONTHS_TO_MAKE_A_LIFE = 3, 5
#: The least weight in a life of a deed that is recalled a year on.
AN_ANNIVERSARY = 38


def tell_of_a_man_to_know(copy: Copy, in_the_news: Collection[str]) -> Person | None:
    """The one with the fullest life, of those who have no headline and have not lately been described."""
    town, writer = copy.town, copy.writer
    men = (
        man
        for man in sorted(town.living, key=lambda man: (-man.level, man.key))
        if man.key not in in_the_news
        and town.date - man.came >= MONTHS_TO_MAKE_A_LIFE
        and writer.is_due(f"life {man.key}", A_LONG_WHILE)
        and writer.is_due(f"road {man.key}", FRESH)
    )
    lives = {
        man: [deed for deed in copy.past.of(man.key) if deed.month < town.date] for man in islice(men, MOST_CONSIDERED)
    }
    for man in sorted(lives, key=lambda man: -sum(deed.standing for deed in lives[man])):
        found = chief_among(milestones(writer.book, man, lives[man], copy.cast), MOST_MILESTONES)
        if len(found) >= FEWEST_MILESTONES:
            copy.say("life.introduction", {"man": man, "came": str(Date(man.came))})
            tell_in_order(copy, man, found, Date(man.came))
            copy.cite(each.deed for each in found)
            copy.say("life.sword_so_far", {"man": man} | record_to_date(town, copy.past, man))
            copy.say("life.today", station(copy, man))
            for matter in (f"life {man.key}", f"portrait {man.key}", *(each.mark(man) for each in found)):
                writer.has_said(matter)
            return man
    return None


def tell_how_he_came_to_this(copy: Copy, man: Person, *, is_lead: bool) -> None:
    """For a story that has room: the steps of his life that the story has not touched, and where he stands."""
    writer, deeds = copy.writer, filter(copy.is_news_of, copy.past.of(man.key))
    found = chief_among(milestones(writer.book, man, deeds, copy.cast), AT_THE_TOP)
    if len(found) >= FEWEST_MILESTONES and all(writer.is_due(f"{each} {man.key}", FRESH) for each in ("life", "road")):
        copy.new_paragraph()
        copy.remark("life.further_back", {"man": man}, FRESH)
        tell_in_order(copy, man, found)
        copy.cite(each.deed for each in found)
        writer.has_said(f"road {man.key}")
    if "level" not in copy.text and (is_lead or not writer.is_due(f"road {man.key}", 1)):
        copy.remark("life.today", station(copy, man), FRESH - 1)


def tell_of_the_leaders(copy: Copy) -> None:
    """Only when the order at the top is not what the paper last said."""
    if copy.town.is_small:
        return
    ranked = sorted(copy.town.living, key=lambda man: (-man.level, man.name))
    first = [man for man in ranked if man.level == ranked[0].level]
    second = [man for man in ranked[len(first) :] if man.level == ranked[len(first)].level]
    order = f"leaders {[[man.key for man in each] for each in (first, second)]}"
    if second and max(len(first), len(second)) <= AT_THE_TOP and copy.writer.is_due(order, FRESH):
        fields = {"first": first, "level": first[0].level, "second": second, "gap": first[0].level - second[0].level}
        if copy.remark("town.leaders", fields | {"shared": len(first) > 1}, FRESH):
            copy.writer.has_said(order)


def tell_of_a_year_ago(copy: Copy) -> None:
    then = copy.town.date - MONTHS_IN_A_YEAR
    deeds = [deed for deed in copy.past.memory.deeds if deed.month == then and deed.standing >= AN_ANNIVERSARY]
    for deed in sorted(deeds, key=lambda deed: -deed.standing):
        man = next(filter(None, map(copy.cast, deed.who.values())), None)
        if man and man.alive and (found := next(milestones(copy.writer.book, man, [deed], copy.cast), None)):
            if copy.remark("town.a_year_ago", {"man": man, "deed": found.clause}, FRESH):
                copy.cite([deed])
            return
