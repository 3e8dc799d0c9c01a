from typing import Annotated

from msgspec import Meta

from arcadia.engine.orders import Pick
from characters.models import Character
from characters.month import Month
from characters.order import ANYWHERE, AT_LARGE, Affair, Preview, Refusal
from characters.petitions import Petition
from society.events.appointments import Dismissed, ResignedOffice
from society.models.offices import Office
from society.rules.appointments import Applications
from society.rules.candidates import in_disfavour, kinds_open, next_heard, posts_meant, posts_open, suit_for, unfit
from society.rules.influence import pressure
from society.rules.offices import kind_of, name_of, offices_of, terms_of, unit_name, vacate_office
from society.rules.patrons import in_his_gift, patron_of
from society.spelling import Spellings
from society.tables.offices import Kind, Offices


def kinds(month: Month) -> Spellings[Kind]:
    return month.tables[Offices].spelt


def named_posts(month: Month) -> dict[str, Office]:
    return {post.key: post for post in month.world.all(Office) if post.kind in month.tables[Offices].kinds}


def units(month: Month) -> Spellings[str]:
    return Spellings({post.unit: unit_name(month, post) for post in named_posts(month).values() if post.unit})


def open_to(month: Month, man: Character, kind: Kind) -> bool:
    key = kinds(month).key(kind.name)
    if key not in month.cached(kinds_open):
        return False
    every = month.world.where(Office, kind=key) if kind.per else posts_meant(month, man, key)
    return any(next_heard(month, post) == month.date and not unfit(month, man, post) for post in every)


class Apply(Affair, frozen=True):
    """Apply for an office whose term ends this month, or that stands vacant. List your first choice first."""

    label = "Apply for an office"
    where = AT_LARGE

    office: Annotated[str, Pick(kinds, "office", open_to)]
    unit: Annotated[
        str,
        Pick(lambda month: month.cached(units), "unit"),
        Meta(title="Unit, province or school", description="Leave it empty for your own, or for the best to be had."),
    ] = ""

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        most = month.tables[Offices].applications_per_month
        if len(month.state(Applications).by.get(man.key, ())) >= most:
            return f"You may make only {most} applications in a month."
        return in_disfavour(month, man)

    def named(self, month: Month) -> tuple[str, str]:
        return kinds(month).key(self.office), self.unit and month.cached(units).key(self.unit)

    def sought(self, month: Month, man: Character) -> list[Office]:
        return posts_open(month, man, *self.named(month))

    def check(self, month: Month, man: Character) -> Refusal:
        if sought := self.sought(month, man):
            earlier = (each.posts[0] for each in month.state(Applications).by.get(man.key, ()))
            repeated = any((post.kind, post.unit) == (sought[0].kind, sought[0].unit) for post in earlier)
            return "You have already applied for that." if repeated else None
        meant = posts_meant(month, man, *self.named(month))
        if not meant:
            return f"There is no {kinds(month)[self.office].name} of that unit."
        if fit := [post for post in meant if not unfit(month, man, post)]:
            return f"Applications for that post are next heard in {min(next_heard(month, post) for post in fit)}."
        return unfit(month, man, meant[-1])

    def preview(self, month: Month, man: Character) -> Preview:
        if not (sought := self.sought(month, man)):
            return Preview()
        suit, terms = suit_for(month, man, sought), terms_of(month, sought[0])
        worth = f"{suit.name}: {terms.status} SP" + (f" and {terms.pay} crowns" if terms.pay else "") + " a month."
        if suit.patron.man:
            return Preview(note=f"{worth} The choice lies with {suit.patron}.")
        decision = suit.decision(month)
        chance = decision.chance(pressure(month, man, suit.what, decision.level))
        return Preview(
            chance=chance, note=f"{worth} It takes influence of level {decision.level} to move {suit.patron}."
        )

    def petitions(self, month: Month, man: Character) -> list[Petition]:
        sought = self.sought(month, man) if self.office in kinds(month) else []
        return suit_for(month, man, sought).petitions(month) if sought else []

    def carry_out(self, month: Month, man: Character) -> None:
        month.state(Applications).lodge(man, self.sought(month, man))


def dismissible(month: Month, man: Character, post: Office) -> bool:
    return not post.vacant and post.holder is not man and patron_of(month, post).man is man


class Dismiss(Affair, frozen=True):
    """Dismiss the holder of a post in your gift. Candidates for it are heard next month."""

    label = "Dismiss an officeholder"
    where = AT_LARGE

    office: Annotated[
        str,
        Pick(lambda month: month.cached(named_posts), "post", dismissible, lambda post: f"{post}: {post.incumbent}"),
    ]

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return None if in_his_gift(month, man) else "You have no post in your gift."

    def post(self, month: Month) -> Office:
        return month.cached(named_posts)[self.office]

    def check(self, month: Month, man: Character) -> Refusal:
        return None if dismissible(month, man, self.post(month)) else "You have nobody in that post to dismiss."

    def carry_out(self, month: Month, man: Character) -> None:
        post = self.post(month)
        month.tell(Dismissed(post.incumbent, name_of(month, post), man))
        vacate_office(month, post)


def holds(month: Month, man: Character, kind: Kind) -> bool:
    return any(kind_of(month, post) is kind for post in offices_of(month, man))


class ResignOffice(Affair, frozen=True):
    """Give up an office at once, with this month’s status from it. You need not resign one to apply for another."""

    label = "Resign an office"
    where = ANYWHERE

    office: Annotated[str, Pick(kinds, "office", holds), Meta(description="Leave it empty for your chief one.")] = ""

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return None if offices_of(month, man) else "You hold no office."

    def posts(self, month: Month, man: Character) -> list[Office]:
        """The one that he means, if he holds it."""
        return [
            post for post in offices_of(month, man) if not self.office or post.kind == kinds(month).key(self.office)
        ][:1]

    def check(self, month: Month, man: Character) -> Refusal:
        return None if self.posts(month, man) else "You do not hold that office."

    def carry_out(self, month: Month, man: Character) -> None:
        for post in self.posts(month, man):
            month.tell(ResignedOffice(man, name_of(month, post)))
            vacate_office(month, post)
