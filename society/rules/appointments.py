"""The calendar of appointments: terms end, candidates are heard from the King downward, and NPCs take what is left."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from characters import hooks
from characters.decisions import Decision
from characters.foresight import for_later_months, foreseen
from characters.models import Character
from characters.month import Month, RuleState
from society.events.appointments import Appointed, AppointedBy, NpcAppointed, Outdone, Reappointed, TermEnded, Withdrawn
from society.models.offices import Office
from society.rules import offices
from society.rules.candidates import kinds_open, next_heard, posts_open, suit_for, unfit
from society.rules.influence import receive_with_office
from society.rules.offices import general_served, kind_of, name_of, offices_of, posts
from society.rules.patrons import Merit, patron_of
from society.tables.offices import Offices

#: The gazette announces an NPC only in an office worth so much status.
NOTABLE_STATUS = 12


class Application(NamedTuple):
    man: Character
    kind: str
    posts: list[Office]
    #: 0 is his first choice.
    preference: int


class Applications(RuleState):
    """This month's, by the key of the applicant."""

    def __init__(self) -> None:
        self.by: dict[str, list[Application]] = defaultdict(list)

    def lodge(self, man: Character, sought: list[Office]) -> None:
        self.by[man.key].append(Application(man, sought[0].kind, sought, len(self.by[man.key])))


def expire_terms(month: Month) -> None:
    for key, kind in month.tables[Offices].kinds.items():
        if kind.month == month.date.month:
            offices.establish(month, key)
            for post in posts(month, key):
                if post.holder:
                    month.tell(TermEnded(post.holder, name_of(month, post)))
                post.outgoing, post.holder, post.npc, post.assumed, post.opens = post.holder, None, "", False, None


class Levee:
    """One month's appointments. Nothing is announced until all are made, for a man may yet win one that he prefers."""

    def __init__(self, month: Month) -> None:
        self.month = month
        self.favoured: dict[str, list[tuple[Merit, Application]]] = defaultdict(list)
        #: By the man's key, and whether the office is one that he may hold beside another.
        self.won: dict[tuple[str, bool], tuple[Application, Office]] = {}
        self.outgoing = {post.key: post.outgoing for post in month.world.where(Office, npc="")}
        self.left_to_npcs: list[Office] = []

    def slot(self, application: Application) -> tuple[str, bool]:
        return application.man.key, self.month.tables[Offices].kinds[application.kind].additional

    def content(self, application: Application) -> bool:
        """Whether he has already won this, or something that he prefers."""
        won = self.won.get(self.slot(application))
        return won is not None and won[0].preference <= application.preference

    def free(self, post: Office) -> bool:
        return post.vacant and next_heard(self.month, post) == self.month.date

    def hear(self, application: Application) -> None:
        month, man = self.month, application.man
        suit = suit_for(month, man, application.posts)
        if self.content(application) or unfit(month, man, application.posts[0]):
            month.tell(Withdrawn(man, suit.name))
        elif merit := suit.hear(month):
            self.favoured[application.kind].append((merit, application))

    def fill(self, kind: str) -> None:
        month = self.month
        by_precedence = sorted(self.favoured[kind], key=lambda each: month.precedence(each[1].man))
        for _, application in sorted(by_precedence, key=lambda each: each[0], reverse=True):
            if not self.content(application) and (post := next(filter(self.free, application.posts), None)):
                self.appoint(application, post)
        for post in posts(month, kind):
            if self.free(post) and not kind_of(month, post).unlimited and patron_of(month, post).seated:
                offices.seat_npc(month, post)
                self.left_to_npcs.append(post)

    def appoint(self, application: Application, post: Office) -> None:
        second_best = self.won.get(self.slot(application))
        self.won[self.slot(application)] = application, post
        offices.seat(self.month, application.man, post)
        if second_best:
            second_best[1].opens = None
            self.fill(second_best[1].kind)

    def announce(self) -> None:
        month = self.month
        for application, post in self.won.values():
            man, name, patron = application.man, name_of(month, post), patron_of(month, post)
            month.diary(man).accepted = True
            news = Reappointed if self.outgoing.get(post.key) is man else Appointed
            month.tell(news(man, name, str(patron), offices.terms_of(month, post).status))
            if patron.man:
                month.tell(AppointedBy(patron.man, man, name))
            receive_with_office(month, man, post)
        for favoured in self.favoured.values():
            for _, application in favoured:
                if not self.content(application):
                    month.tell(Outdone(application.man, kind_of(month, application.posts[0]).name))
        for post in self.left_to_npcs:
            if kind_of(month, post).terms.status >= NOTABLE_STATUS:
                month.tell(NpcAppointed(post.npc, name_of(month, post)))


@foreseen(lambda month, man: offices_of(month, man) or month.state(Applications).by.get(man.key))
def make_appointments(month: Month) -> None:
    shed_outgrown(month)
    lodged = defaultdict(list)
    for applications in month.state(Applications).by.values():
        for application in applications:
            if application.man.alive:
                lodged[application.kind].append(application)
    vacant = [post for post in month.world.where(Office, npc="") if not post.holder]
    due = {post.kind for post in vacant} | lodged.keys()
    if not due:
        return
    table, levee = month.tables[Offices], Levee(month)
    for kind in table.from_the_king_down:
        if kind in due:
            for application in lodged[kind]:
                levee.hear(application)
            levee.fill(kind)
    levee.announce()
    for post in vacant:
        if post.vacant and (post.kind not in table.kinds or table.kinds[post.kind].unlimited):
            month.world.remove(post)


def shed_outgrown(month: Month) -> None:
    kinds = month.tables[Offices].kinds
    for post in month.world.all(Office):
        if post.holder_id and (man := post.holder) and (kind := kinds.get(post.kind)):
            # The GM may have seated him without clearing the NPC's name.
            post.npc = ""
            if offices.outranks(man, kind) or (kind.regiment and man.regiment not in ("", kind.regiment)):
                offices.lose_office(month, man, post)


def attach_aides(month: Month) -> None:
    """A general with a command has its aide; any other character of that rank has one of his own."""
    for key, kind in month.tables[Offices].kinds.items():
        if kind.serves:
            commands = month.world.where(Office, kind=kind.patron)
            commanders = {post.holder_id for post in commands} | {post.outgoing_id for post in commands}
            generals = month.world.where(Character, rank=kind.serves)
            idle = [
                man.key for man in generals if man.alive and man.whereabouts != "country" and man.pk not in commanders
            ]
            units = [*(post.unit for post in commands), *idle]
            for post in month.world.where(Office, kind=key):
                if post.unit not in units:
                    follow_general(month, post, commands)
            for unit in idle:
                offices.open_post(month, key, unit)


def follow_general(month: Month, post: Office, commands: list[Office]) -> None:
    """An aide goes with his general to a new command, unless a character is already its aide."""
    general = general_served(month, post)
    command = next((each for each in commands if general and each.holder is general), None)
    if post.holder and command and not (place := offices.open_post(month, post.kind, command.unit)).holder:
        offices.seat(month, post.holder, place)
    offices.close_post(month, post.kind, post.unit)


@for_later_months
def review_offices(month: Month) -> None:
    shed_outgrown(month)
    attach_aides(month)


@hooks.decisions.join
def decisions(month: Month, man: Character) -> Iterator[Decision]:
    for key in month.cached(kinds_open):
        if sought := posts_open(month, man, key):
            yield suit_for(month, man, sought).decision(month)
