"""Paris's diary: what is on, and as much of everyone's sheet as they have chosen to make public."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import Q
from msgspec.structs import replace

from characters.models import Character
from characters.month import WEEKS, Month
from characters.order import Activity, Preview
from characters.sheet import Sheet
from society.models.occasions import Occasion
from society.orders.clubs import Club, LeaveClub
from society.orders.occasions import ENTRIES, GoToOccasion
from society.orders.outings import Hosting, Visiting
from society.rules.fixtures import occasions, on_in
from society.rules.guests import ANYONE, on_list, who_may_come
from society.rules.occasions import prizes_in_words
from society.tables.clubs import Clubs
from turns.models import Turn
from turns.models.press import Invitation
from turns.rules import sheets
from turns.sheet.form.menus import terms

#: Of the rivals' evenings in one week, he is shown only the best, and none that would bring him nothing.
RIVALS_SHOWN = 4


class Comer(NamedTuple):
    man: Character
    competes: bool
    entry: str


class Listing(NamedTuple):
    """An occasion, as it concerns the reader."""

    occasion: Occasion
    open_to: str
    prizes: list[tuple[str, str]]
    coming: list[Comer]
    #: What his sheet says of it.
    order: GoToOccasion | None = None
    terms: tuple[str, ...] = ()
    refusal: str | None = None
    #: Why he could not compete with one tap.
    hindrance: str | None = None

    @property
    def competitors(self) -> list[Comer]:
        return [each for each in self.coming if each.competes]

    @property
    def takes_entries(self) -> bool:
        return self.occasion.contest in ENTRIES

    @property
    def fee(self) -> str:
        parts = (f"{self.occasion.fee:,}", f"{self.occasion.fee_per_level:,} × SL")
        return " + ".join(each for each in parts if not each.startswith("0")) or "None"


def as_onlooker(order: GoToOccasion) -> GoToOccasion:
    """Whether he can compete may rest on his affairs, such as buying a horse, which only his sheet can judge."""
    return replace(order, compete=False)


class Evening(NamedTuple):
    """A week at a club or a house that is open to the reader."""

    host: Character
    week: int
    place: str
    hosting: Hosting
    #: A player's notice of it. A rival's evening needs none.
    invitation: Invitation | None = None
    accepted: bool = False
    preview: Preview = Preview()

    @property
    def terms(self) -> list[str]:
        return terms(self.preview)

    @property
    def acceptance(self) -> Activity:
        return self.hosting.acceptance(self.host)


class Week(NamedTuple):
    number: int
    listings: list[Listing]
    evenings: list[Evening]
    #: The label of the reader's first choice.
    plan: str


@dataclass
class Diary:
    """`month` is as the reader knows it, and `own` is his sheet."""

    month: Month
    turn: Turn | None
    reader: Character | None = None
    own: Sheet | None = None
    #: It reads only the sheets of those who have posted a notice, and so costs the same in a city of any size.
    notices_only: bool = False

    @cached_property
    def written(self) -> dict[str, Sheet]:
        """The saved sheets that could have anything to show, by their writers' keys."""
        if self.turn is None:
            return {}
        showing = Q(document__contains='"do":"occasion"') | Q(document__contains='"guests"')
        if self.notices_only:
            showing = Q(character__in=[each.host_id for each in self.notices])
        documents = self.turn.orders.filter(showing).values_list("character__key", "document")
        return {key: sheets.loads(document) for key, document in documents if key in self.month.living}

    @cached_property
    def notices(self) -> list[Invitation]:
        return list(self.turn.invitations.all()) if self.turn else []

    def first_choices(self) -> Iterator[tuple[Character, int, Activity]]:
        for key, man in self.month.living.items():
            if key in self.written and man.in_paris:
                weeks = zip(WEEKS, self.written[key].weeks, strict=True)
                yield from ((man, week, choices[0]) for week, choices in weeks if choices)

    def own_choice(self, week: int) -> Activity | None:
        return next(iter(self.own.weeks[week - 1]), None) if self.own else None

    @cached_property
    def going(self) -> dict[str, list[tuple[Character, GoToOccasion]]]:
        """Everyone who means to go and may, by the occasion's key. Some have asked not to be named."""
        known, found = occasions(self.month), defaultdict(list)
        for man, week, order in self.first_choices():
            if isinstance(order, GoToOccasion) and (occasion := known.get(order.occasion)):
                welcome = man is occasion.host or on_list(occasion.guest_list, man)
                if welcome and (occasion.month, occasion.week) == (self.month.date, week):
                    found[occasion.key].append((man, order))
        return found

    def entries(self, occasion: Occasion) -> list[tuple[Character, str]]:
        """For the GM, who judges those that are kept out of the diary too."""
        return [(man, order.entry) for man, order in self.going.get(occasion.key, ()) if order.entry.strip()]

    def listing(self, occasion: Occasion) -> Listing:
        month, man = self.month, self.reader
        named = (each for each in self.going.get(occasion.key, ()) if not each[1].quietly)
        coming = [Comer(comer, order.competes, order.entry) for comer, order in named]
        listing = Listing(occasion, who_may_come(month, occasion.guest_list), prizes_in_words(month, occasion), coming)
        if not man or occasion.month != month.date:
            return listing
        own = self.own_choice(occasion.week)
        given = own if isinstance(own, GoToOccasion) and own.occasion == occasion.key else None
        order = given or GoToOccasion(occasion=occasion.key)
        if refusal := as_onlooker(order).check(month, man) or order.unavailable(month, man):
            return listing._replace(order=given, refusal=refusal)
        hindrance = GoToOccasion(occasion=occasion.key, compete=True).check(month, man)
        return listing._replace(order=given, terms=tuple(terms(order.preview(month, man))), hindrance=hindrance)

    @cached_property
    def evenings(self) -> list[Evening]:
        """A notice stands only for as long as its host's sheet bears it out."""
        posted = {(each.host_id, each.week): each for each in self.notices}
        found = []
        for host, week, hosting in self.first_choices():
            if isinstance(hosting, Hosting):
                notice = posted.get((host.pk, week))
                if notice and self.bears_out(hosting, notice):
                    found.append(self.priced(Evening(host, week, notice.place, hosting, notice)))
                elif host.temperament and (place := self.open_house(host, hosting)):
                    found.append(self.priced(Evening(host, week, place, hosting)))
        return sorted(found, key=lambda each: (not each.accepted, not each.invitation, -each.preview.status))

    def bears_out(self, hosting: Hosting, notice: Invitation) -> bool:
        at_a_club = any(club.name == notice.place for club in self.month.tables[Clubs].clubs.values())
        return ANYONE in hosting.guest_list and isinstance(hosting, Club) == at_a_club

    def open_house(self, host: Character, hosting: Hosting) -> str:
        """Where a rival will receive the reader, if he will."""
        moving = any(isinstance(affair, LeaveClub) for affair in self.written[host.key].affairs)
        if not (self.reader and self.reader.in_paris) or moving or not hosting.admits(self.reader):
            return ""
        place = hosting.place(self.month, host)
        return place.name if place else ""

    def priced(self, evening: Evening) -> Evening:
        if not self.reader or evening.host is self.reader:
            return evening
        own = self.own_choice(evening.week)
        accepted = isinstance(own, Visiting) and own.host == evening.host.key
        return evening._replace(accepted=accepted, preview=evening.acceptance.preview(self.month, self.reader))

    def evening(self, host: str, week: int) -> Evening | None:
        return next((each for each in self.evenings if (each.host.key, each.week) == (host, week)), None)

    def in_order(self) -> list[Occasion]:
        return sorted(occasions(self.month).values(), key=lambda each: (each.month, each.week, each.name))

    def weeks(self) -> list[Week]:
        listings = [self.listing(each) for each in self.in_order() if each.month == self.month.date]
        weeks = []
        for week in WEEKS:
            evenings = [each for each in self.evenings if each.week == week]
            unposted = [each for each in evenings if not each.invitation and (each.accepted or each.preview.status > 0)]
            posted = [each for each in evenings if each.invitation]
            on, own = [each for each in listings if each.occasion.week == week], self.own_choice(week)
            weeks.append(Week(week, on, posted + unposted[:RIVALS_SHOWN], own.label if own else ""))
        return weeks

    def to_come(self) -> list[Occasion]:
        return [each for each in self.in_order() if each.month > self.month.date and each.is_on]

    def open_to_him(self) -> int:
        """The occasions and players' invitations that he could still put on his sheet."""
        if not (self.reader and self.reader.in_paris):
            return 0
        listings = (self.listing(each) for each in on_in(self.month, self.month.date))
        posted = (each for each in self.evenings if each.invitation and each.host is not self.reader)
        return sum(not (each.order or each.refusal) for each in listings) + sum(not each.accepted for each in posted)
