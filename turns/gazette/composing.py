"""Sets a month's public facts as a newspaper: the lead, the features, the players' men, the columns and the tables."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import partial

from msgspec import structs

from arcadia.engine.facts import Fact, Facts
from characters.month import Month
from turns.gazette import kinds
from turns.gazette.columns import A_LINE, MOST_CONSIDERED, Brief, briefs
from turns.gazette.editing import front_page
from turns.gazette.listings import listings, standings
from turns.gazette.matters import Matter, Sort, matters_in
from turns.gazette.memory.deeds import Memory, Past
from turns.gazette.news import Item, Where, by_man, digest, gather
from turns.gazette.rounds import notices, rounds
from turns.gazette.stories import TELLERS
from turns.gazette.stories.copy import Copy, Office, untold
from turns.gazette.stories.files import (
    tell_how_he_came_to_this,
    tell_of_a_man_to_know,
    tell_of_a_year_ago,
    tell_of_the_leaders,
)
from turns.gazette.stories.headlines import headline_of
from turns.gazette.stories.man import portray, sum_up, tell_a_quiet_month, tell_the_rest
from turns.gazette.stories.season import sum_up_the_clubs, tell_the_weather, tell_the_weeks
from turns.gazette.stories.surveys import SURVEYS, tell_survey
from turns.gazette.stories.watch import what_to_watch
from turns.gazette.town import Town
from turns.gazette.writing.book import Book, Overlay
from turns.gazette.writing.choosing import Writer
from turns.gazette.writing.words import Person
from turns.models.edition import FEATURES, PLAYERS, WATCH, Edition, Paragraph, Section, Story

PORTRAIT = "portrait"
SECTIONS = {
    FEATURES: "Also this month",
    PLAYERS: "Gentlemen of note",
    PORTRAIT: "A man to know",
    "despatches": "Despatches",
    "honour": "Affairs of honour",
    "town": "About town",
    "week-1": "The first week",
    "week-2": "The second week",
    "week-3": "The third week",
    "week-4": "The fourth week",
    "court": "Court circular",
    "army": "From the regiments",
    "church": "Church news",
    "arts": "Arts and letters",
    "trials": "Before the courts",
    "shipping": "Shipping news",
    "provinces": "From the provinces",
    "society": "Society",
    "obituaries": "Obituaries",
    WATCH: "What to watch",
}
#: The headline of a number whose lead the GM has struck out.
QUIET = "A quiet month in Paris"
#: The words that a number aims at, beside those for the players' characters; and that a lead and a feature do.
A_NUMBER, A_LEAD, A_FEATURE = 1200, 115, 70
#: While a number has fewer words than these, it has room for another man to know, and for the social round.
A_THIN_NUMBER, A_BARE_NUMBER = 960, 850


def compose(
    month: Month,
    levels_before: dict[str, int],
    facts: Sequence[Fact] = (),
    memory: Memory | None = None,
    overlays: Mapping[str, Overlay] | None = None,
) -> Edition:
    """`facts` are the month's public ones, if they are in hand. `overlays` are the GM's wordings."""
    facts, memory = facts or Facts(month.date, month.chronicle.happenings).public, memory or Memory()
    town, past, book = Town(month, levels_before), Past(memory, month.date), Book(overlays)
    items = gather(town, past, (each.event for each in month.chronicle.news), facts)
    writer = Writer(book, memory.printed, salt=f"{month.date.iso} {min(town.men, default='')}")
    edition = Compositor(Office(town, past, writer, by_man(items)), items).edition()
    edition = structs.replace(
        edition,
        title=book.name(),
        standings=standings(month, levels_before),
        listings=[each for each in (notices(book, items), *listings(month)) if each.rows],
        rounds=rounds(book, town, items),
        phrases=sorted(writer.used),
    )
    town.discard()
    return edition


class Compositor:
    """Writes the stories in the order that they are read, so that a man has his rank where he is first met."""

    def __init__(self, office: Office, items: list[Item]) -> None:
        self.office, self.items = office, items
        self.matters = matters_in(office.town, items)
        self.months = {each.man: each for each in self.matters if each.sort is Sort.MAN}
        self.duels = [each for each in self.matters if each.sort is Sort.DUEL]
        self.paragraphs: dict[str, list[Paragraph]] = defaultdict(list)
        self.ids: Counter[str] = Counter()
        #: For each character, the weight of the best fact told of him, and the id of its story.
        self.moments: dict[str, tuple[int, str]] = {}

    def edition(self) -> Edition:
        front = front_page(self.matters, self.office.writer)
        headline = headline_of(self.office, front[0] if front else None, is_lead=True)
        lead = self.feature(front[0], is_lead=True) if front else self.quiet_lead()
        for matter in front[1:]:
            place = headline_of(self.office, matter, is_lead=False)
            self.paragraphs[FEATURES].append(Paragraph(place, [self.feature(matter, is_lead=False)]))
        room = A_NUMBER - self.words(lead)
        players = [man for man in self.office.town.living if man.player]
        for man in sorted(players, key=lambda man: man.name):
            self.follow(man)
        found = list(briefs(self.office, [each for each in self.matters if untold(each.items)], self.items, room))
        spare = room - sum(brief.length for brief in found)
        in_the_news = {man.key for each in front for man in each.chief.men[:2]} | {man.key for man in players}
        in_the_news |= lead.people.keys()
        self.introduce_someone(in_the_news)
        self.fill_the_columns(found, has_room=spare > -A_LEAD and len(self.matters) < MOST_CONSIDERED)
        if watch := [self.numbered(story) for story in what_to_watch(self.office, self.items)]:
            self.paragraphs[WATCH] = [Paragraph("", [story]) for story in watch]
        introduce = partial(self.introduce_someone, in_the_news)
        for fill, below in (
            (self.go_round_the_town, A_THIN_NUMBER),
            (introduce, A_THIN_NUMBER),
            (introduce, A_BARE_NUMBER),
        ):
            if self.words(lead) < below and not self.office.town.is_small:
                fill()
        sections = [
            Section(key, title, self.paragraphs[key]) for key, title in SECTIONS.items() if self.paragraphs[key]
        ]
        men = self.office.town.men
        moments = {key: story for key, (_, story) in self.moments.items() if key in men and men[key].player}
        return Edition(headline, lead, sections, moments=moments)

    def words(self, lead: Story) -> int:
        stories = (story for section in self.paragraphs.values() for each in section for story in each.stories)
        return sum(len(story.text.split()) for story in (lead, *stories))

    def feature(self, matter: Matter, *, is_lead: bool) -> Story:
        """With the rest of the month of the man whom it is about."""
        copy = Copy(self.office, at_length=True)
        if is_lead and matter.sort not in (Sort.OBITUARY, Sort.BATTLE) and not matter.chief.overtaken:
            tell_the_weather(copy)
        TELLERS[matter.sort](copy, matter)
        for man in matter.chief.men[: 2 if is_lead else 1] if matter.sort in (Sort.DUEL, Sort.MAN) else ():
            if (his := self.months.get(man)) and his is not matter and man.alive and (his.weight or man.player):
                copy.turn()
                tell_the_rest(copy, man, his.items)
                sum_up(copy, man, his.items)
        for man in matter.chief.men[: 2 if matter.sort is Sort.DUEL else 0]:
            if copy.words < (A_LEAD if is_lead else A_FEATURE) and man.alive:
                copy.turn()
                portray(copy, man, matter.chief.kind)
        hero = next((man for item in (matter.chief, *matter.items) for man in item.men[:1] if man.alive), None)
        if (
            hero
            and matter.sort is not Sort.NOTICE
            and copy.has_named(hero)
            and copy.words < (A_LEAD if is_lead else A_FEATURE)
        ):
            tell_how_he_came_to_this(copy, hero, is_lead=is_lead and matter.sort is not Sort.BATTLE)
        return self.finish(copy, matter.chief)

    def quiet_lead(self) -> Story:
        copy = Copy(self.office, at_length=True)
        tell_the_weather(copy)
        copy.say("story.quiet", {"month": self.office.town.month_name})
        return self.numbered(copy.story("quiet"))

    def follow(self, man: Person) -> None:
        """A player's character is named in every number, with whatever of his month no headline has claimed."""
        copy, his = Copy(self.office), self.months.get(man)
        is_elsewhere = man.key in self.moments or any(man in each.chief.men for each in self.duels)
        if his and not his.chief.told and his.chief.kind not in (*kinds.SMALL_CHANGE, *kinds.WRITTEN):
            TELLERS[Sort.MAN](copy, his)
        else:
            if not is_elsewhere:
                tell_a_quiet_month(copy, man, his.items if his else [])
            if his:
                tell_the_rest(copy, man, his.items)
                sum_up(copy, man, his.items)
        if copy.text:
            story = self.finish(
                copy, his.chief if his and his.chief in copy.items else None, digest(("month", man.key))
            )
            self.moments.setdefault(man.key, (0, story.id))
            self.paragraphs[PLAYERS].append(Paragraph("", [story]))

    def introduce_someone(self, in_the_news: set[str]) -> None:
        copy = Copy(self.office)
        if man := tell_of_a_man_to_know(copy, in_the_news):
            story = self.numbered(copy.story(digest(("life", man.key))))
            self.paragraphs[PORTRAIT].append(Paragraph("", [story]))

    def fill_the_columns(self, found: list[Brief], *, has_room: bool) -> None:
        chosen: dict[Where, list[Brief]] = defaultdict(list)
        for brief in found:
            chosen[brief.where if brief.where.column in SECTIONS else Where("society", brief.where.place)].append(brief)
        for column in SECTIONS:
            if column == "town":
                self.open_the_town()
            for where in (each for each in chosen if each.column == column):
                self.set_under(where, chosen[where])
            if has_room:
                self.survey(column)

    def set_under(self, where: Where, found: list[Brief]) -> None:
        """Single lines run on under the heading, and each longer story has a paragraph."""
        paragraphs: list[list[Story]] = [[]]
        for brief in sorted(found, key=lambda each: (each.length > A_LINE, each.chief.number)):
            if story := self.brief(brief):
                if brief.length > A_LINE and paragraphs[-1]:
                    paragraphs.append([])
                paragraphs[-1].append(story)
        set_ = (Paragraph("" if at else where.place, stories) for at, stories in enumerate(paragraphs) if stories)
        self.paragraphs[where.column] += set_

    def survey(self, column: str) -> None:
        copy = Copy(self.office)
        for survey in SURVEYS.get(column, ()):
            tell_survey(copy, survey)
        if copy.text:
            self.paragraphs[column].append(Paragraph("", [self.numbered(copy.story(f"survey-{column}"))]))

    def open_the_town(self) -> None:
        copy = Copy(self.office)
        tell_the_weather(copy)
        sum_up_the_clubs(copy, self.items)
        tell_of_the_leaders(copy)
        tell_of_a_year_ago(copy)
        if copy.text:
            self.paragraphs["town"].append(Paragraph("", [self.numbered(copy.story("town"))]))

    def go_round_the_town(self) -> None:
        copy = Copy(self.office)
        tell_the_weeks(copy, self.items)
        if copy.text:
            self.paragraphs["town"].append(Paragraph("Week by week", [self.numbered(copy.story("weeks"))]))

    def brief(self, brief: Brief) -> Story | None:
        copy = Copy(self.office, at_length=brief.at_length)
        brief.write(copy)
        return self.finish(copy, brief.chief) if copy.text else None

    def finish(self, copy: Copy, chief: Item | None, id: str = "") -> Story:
        story = self.numbered(copy.story(chief.id, chief.fact.link) if chief else copy.story(id))
        weights = {
            man.key: item.weight for item in sorted(copy.items, key=lambda item: item.weight) for man in item.men
        }
        for key in story.people:
            if key in weights or (chief and chief.kind == "BattleFought"):
                self.moments[key] = max(
                    self.moments.get(key, (-1, "")), (weights.get(key, 1), story.id), key=lambda each: each[0]
                )
        return story

    def numbered(self, story: Story) -> Story:
        """Two facts may be the same in every particular."""
        self.ids[story.id] += 1
        return story if self.ids[story.id] == 1 else structs.replace(story, id=f"{story.id}-{self.ids[story.id]}")
