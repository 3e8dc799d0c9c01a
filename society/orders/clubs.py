from typing import Annotated

from msgspec import Meta

from arcadia.engine.orders import Pick
from characters.models import Character
from characters.month import Month, Place
from characters.order import Activity, Affair, Crowns, Preview, Refusal
from characters.rules.money import may_not_pay
from characters.rules.records import barred
from society.events.clubs import JoinedClub, LeftClub
from society.orders.gambling import Wager
from society.orders.outings import Carouse, Hosting, Pleasures, Treat, Visiting, WithLady
from society.rules.gambling import improper
from society.rules.membership import admits, club_of, requirement
from society.tables import clubs as tables

AnyClub = Annotated[
    str,
    Pick(
        lambda month: month.tables[tables.Clubs].clubs,
        "club",
        label=lambda club: f"{club} ({club.status} SP for {club.dues} crowns a month)",
    ),
]


def no_club(month: Month, man: Character) -> Refusal:
    return None if club_of(month, man) else "You belong to no club."


class JoinClub(Affair, frozen=True):
    """A club gives status every month, for its dues, and a place to drink, play and entertain."""

    label = "Join a club"

    club: AnyClub

    def check(self, month: Month, man: Character) -> Refusal:
        club = month.tables[tables.Clubs].clubs[self.club]
        if own := club_of(month, man):
            return f"You already belong to {own}." + " Leave it first." * (own is not club)
        if not admits(month, club, man):
            return f"{club} admits only {requirement(club)}."
        return barred(month, man, self.club, club.name)

    def preview(self, month: Month, man: Character) -> Preview:
        club = month.tables[tables.Clubs].clubs[self.club]
        return Preview(note=f"{club.status} SP for {club.dues} crowns, this month and every month.")

    def carry_out(self, month: Month, man: Character) -> None:
        man.club = self.club
        month.tell(JoinedClub(man, str(club_of(month, man))))


class LeaveClub(Affair, frozen=True):
    """Resign, and pay no dues this month. You may join another straight after."""

    label = "Leave my club"

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return no_club(month, man)

    def carry_out(self, month: Month, man: Character) -> None:
        month.tell(LeftClub(man, str(club_of(month, man))))
        man.club = ""


class Club(Hosting, frozen=True):
    """A week at your own club: drink, play, show off your lady and be toadied to."""

    label = "Go to my club"

    carouse: Carouse = False
    with_lady: WithLady = False
    treat: Treat = False
    bets: Wager = None
    price: Annotated[Crowns, Meta(description="A man who is not on your list may come if he pays you this.")] = 0

    @property
    def pleasures(self) -> Pleasures:
        return Pleasures(self.carouse, self.with_lady, self.bets, self.treat)

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return no_club(month, man)

    def check(self, month: Month, man: Character) -> Refusal:
        return super().check(month, man) or improper(month, self.bets, club_of(month, man))

    def place(self, month: Month, man: Character) -> Place | None:
        club = club_of(month, man)
        return Place("club", man.club, club.name) if club else None

    def as_shown_to(self, guest: Character) -> "Club":
        return Club(guests=(guest.key,), treat=self.treat)

    def premises(self, host: Character) -> dict[str, str]:
        return {"club": host.club}

    def acceptance(self, host: Character) -> Activity:
        return Toady(host=host.key, carouse=self.treat)

    def carry_out(self, month: Month, man: Character) -> None:
        if place := self.place(month, man):
            outing = self.join(month, man, place)
            outing.setting, outing.treats = club_of(month, man), self.treat


class Toady(Visiting, frozen=True):
    """A week as another man's guest at his club. The greater he is, and the better the club, the more you gain."""

    label = "Toady at a club"
    occasion = Club
    absent = "was not at his club"

    carouse: Carouse = False
    with_lady: WithLady = False
    bets: Wager = None
    present: Annotated[
        Crowns, Meta(title="Pay up to", description="If you are not on his list, and he has a price.")
    ] = 0

    @property
    def pleasures(self) -> Pleasures:
        return Pleasures(self.carouse, self.with_lady, self.bets)

    def hosting(self, guest: str) -> Club:
        return Club(price=self.present) if self.present else Club(guests=(guest,))

    def is_welcome(self, hosting: Hosting, man: Character) -> bool:
        return hosting.admits(man) or bool(self.price_of(hosting, man))

    def price_of(self, hosting: Hosting | None, man: Character) -> int:
        """What he pays to be received."""
        if not isinstance(hosting, Club) or not 0 < hosting.price <= self.present:
            return 0
        return 0 if hosting.admits(man) or man.key in hosting.cut else hosting.price

    def cost(self, month: Month, man: Character) -> int:
        return super().cost(month, man) + self.present

    def carry_out(self, month: Month, man: Character) -> None:
        host, price = month.living[self.host], self.price_of(self.hospitality(month), man)
        if price:
            month.pay(man, price, f"A present for {host}")
            month.credit(host, price, f"A present from {man}")
        super().carry_out(month, man)

    def setting(self, month: Month, host: Character) -> tables.Club | None:
        return club_of(month, host)

    def check(self, month: Month, man: Character) -> Refusal:
        # A host with no club may yet join one this month, so that is found out only in the week.
        host = month.living[self.host]
        tied = may_not_pay(month, man, host) if self.present else None
        return super().check(month, man) or tied or improper(month, self.bets, club_of(month, host))
