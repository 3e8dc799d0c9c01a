"""What the orders for going out have in common: a lady, wine, a guest list, a host."""

from collections.abc import Iterable, Iterator
from typing import Annotated, ClassVar, cast

from msgspec import Meta, Struct, structs

from arcadia.engine.orders import Pick
from characters.models import Character
from characters.month import Month, Place
from characters.order import Activity, Preview, Refusal
from characters.petitions import ACCEPT, Petition, Policy
from characters.tables.property import Residence
from society.models.ladies import Lady
from society.orders.gambling import Bets
from society.rules import guests as guest_lists
from society.rules.drink import wine_bill
from society.rules.gambling import prospects
from society.rules.ladies import acknowledged, keep_company, mistress_of, out_of_reach
from society.rules.outings import Outing, StayingIn, arrive
from society.rules.toadying import glamour, toadying
from society.tables.clubs import Club
from society.tables.drink import Drink

INVITATIONS = Policy(
    "invitation", "Invitations, for a week that I have left empty", default=ACCEPT, called="invitation", terms_after=3
)
LONGEST_GUEST_LIST = 60

Guest = Annotated[str, Meta(max_length=200)] | int
Guests = Annotated[
    Annotated[tuple[Guest, ...], Meta(max_length=LONGEST_GUEST_LIST)] | Guest,
    Meta(title="Guests", description="Those whom you name are sent an invitation."),
    Pick(guest_lists.possible_guests, "guest", guest_lists.worth_offering, guest_lists.described),
]
Cut = Annotated[
    tuple[
        Annotated[str, Pick(lambda month: month.world.keyed(Character), "gentleman", guest_lists.worth_offering)], ...
    ],
    Meta(max_length=LONGEST_GUEST_LIST, title="But not", description="They are turned away whatever your list says."),
]
Member = Annotated[
    str, Pick(lambda month: month.living, "gentleman", lambda _, man, other: other is not man and other.in_paris)
]
Carouse = Annotated[bool, Meta(description="Drink, for status.")]
WithLady = Annotated[bool, Meta(title="With my lady")]
Treat = Annotated[bool, Meta(title="Pay for my guests’ wine")]


class Pleasures(Struct, frozen=True):
    """What he means to do when he gets there."""

    carouse: bool = False
    with_lady: bool = False
    bets: Bets | None = None
    treat: bool = False


class GoingOut(Activity, frozen=True):
    """A week in public, to which he may take his lady."""

    @property
    def pleasures(self) -> Pleasures:
        return Pleasures()

    def companion(self, month: Month, man: Character) -> Lady | None:
        lady = acknowledged(month, man) if self.pleasures.with_lady else None
        return None if not lady or lady.abductor or lady.key in month.state(StayingIn) else lady

    def check(self, month: Month, man: Character) -> Refusal:
        # Once he has set out, losing her does not turn him back.
        if not self.pleasures.with_lady or month.doing.get(man.key) is self:
            return None
        lady = mistress_of(month, man)
        return out_of_reach(lady) or (None if lady and lady.lover is man else "You cannot be seen with another’s wife.")

    def cost(self, month: Month, man: Character) -> int:
        return wine_bill(month, man, self.companion(month, man)) if self.pleasures.carouse else 0

    def preview(self, month: Month, man: Character) -> Preview:
        status = month.tables[Drink].status if self.pleasures.carouse else 0
        return Preview(-self.cost(month, man), status, note=prospects(self.pleasures.bets))

    def set_out(self, month: Month, man: Character, venue: str) -> Outing:
        if lady := self.companion(month, man):
            keep_company(month, man)
        pleasures = self.pleasures
        return Outing(man, venue, lady=lady, carouses=pleasures.carouse, bets=pleasures.bets)

    def join(self, month: Month, man: Character, place: Place) -> Outing:
        outing = self.set_out(month, man, place.name)
        arrive(month, place, outing)
        return outing


class Hosting(GoingOut, frozen=True):
    guests: Guests = ()
    cut: Cut = ()

    def __post_init__(self) -> None:
        entries = self.guests if isinstance(self.guests, tuple) else (self.guests,)
        structs.force_setattr(self, "guests", tuple(str(entry) for entry in entries if entry))

    @property
    def guest_list(self) -> tuple[str, ...]:
        return cast("tuple[str, ...]", self.guests)

    @property
    def treats(self) -> bool:
        return self.pleasures.treat

    def admits(self, man: Character) -> bool:
        return man.key not in self.cut and guest_lists.on_list(self.guest_list, man)

    def acceptance(self, host: Character) -> Activity:
        """What a guest does who accepts his invitation."""
        raise NotImplementedError

    def as_shown_to(self, guest: Character) -> "Hosting":
        """As much of it as his invitation tells."""
        raise NotImplementedError

    def premises(self, host: Character) -> dict[str, str]:
        raise NotImplementedError

    def invitations(self, month: Month, man: Character) -> Iterable[tuple[Petition, Activity]]:
        return list(self.cards(month, man)) if self.guests else []

    def cards(self, month: Month, man: Character) -> Iterator[tuple[Petition, Activity]]:
        if place := self.place(month, man):
            text = f"{man} invites you to {place.name}." + " He will pay for the wine." * self.treats
            for guest in guest_lists.named(month, self.guest_list):
                if guest is not man and guest.key not in self.cut:
                    about = f"{man.key}:{guest.key}:{self.key()}" + ":treat" * self.treats
                    card = Petition(
                        INVITATIONS,
                        guest,
                        about,
                        text,
                        binding=False,
                        hoped=False,
                        shows=self.as_shown_to(guest),
                        premises=self.premises(man),
                    )
                    yield card, self.acceptance(man)


class Visiting(GoingOut, frozen=True):
    """A week as another man's guest."""

    #: What the host must be doing, and how the guest is told that he is not.
    occasion: ClassVar[type[Hosting]]
    absent: ClassVar[str]

    host: Member

    def hosting(self, guest: str) -> Hosting:
        """The least that his host could order for the visit to succeed."""
        raise NotImplementedError

    def partners(self, key: str) -> dict[str, Activity]:
        return {self.host: self.hosting(key)}

    def setting(self, month: Month, host: Character) -> Club | Residence | None:
        raise NotImplementedError

    def hospitality(self, month: Month) -> Hosting | None:
        doing = month.doing.get(self.host)
        return doing if isinstance(doing, self.occasion) and self.host in month.living else None

    def check(self, month: Month, man: Character) -> Refusal:
        return "You cannot be your own guest." if self.host == man.key else super().check(month, man)

    def cost(self, month: Month, man: Character) -> int:
        """Nothing, if his host means to treat."""
        cost = super().cost(month, man)
        if not (cost and month.week and (sheet := month.sheets.get(self.host))):
            return cost
        plans = sheet.weeks[month.week - 1]
        return 0 if any(isinstance(each, self.occasion) and each.treats for each in plans) else cost

    def preview(self, month: Month, man: Character) -> Preview:
        host, own = month.living[self.host], super().preview(month, man)
        setting = self.setting(month, host)
        gain = toadying(month, host, man)[1] + (glamour(month, setting, man) if setting else 0)
        return Preview(own.crowns, own.status + gain, note=f"If {host} is there, and will have you. {own.note}".strip())

    def partner_missing(self, month: Month, man: Character) -> Refusal:
        hospitality = self.hospitality(month)
        if hospitality and self.is_welcome(hospitality, man):
            return None
        host = month.world.keyed(Character).get(self.host)
        return f"You were not on the list of {host}." if hospitality else f"{host} {self.absent}."

    def is_welcome(self, hosting: Hosting, man: Character) -> bool:
        return hosting.admits(man)

    def place(self, month: Month, man: Character) -> Place | None:
        hospitality = self.hospitality(month)
        return hospitality.place(month, month.living[self.host]) if hospitality else None

    def carry_out(self, month: Month, man: Character) -> None:
        if place := self.place(month, man):
            outing = self.join(month, man, place)
            outing.host = month.living[self.host]
            outing.setting = self.setting(month, outing.host)
