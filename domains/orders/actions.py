from typing import Annotated

from msgspec import Meta

from characters.models import Character
from characters.month import Month
from characters.order import Activity, Order, Preview, Refusal
from characters.sheet import Part
from domains.events.actions import AtTheEstate
from domains.models import Post
from domains.orders.commands import Command, landless
from domains.orders.diplomacy import Agitate, ImproveRelations, RaisePopularity, Treaty
from domains.orders.espionage import Espionage
from domains.orders.faith import Miracle, RemoveShrine
from domains.orders.government import Adventure, Recruit, Replace, Rule
from domains.orders.improvements import Improve
from domains.orders.raids import Raid
from domains.orders.troops import AppointCaptain, Disband, Hire, Outfit, Train
from domains.rules.annual import holidays_expected, holidays_given
from domains.rules.deeds import Agent, occupied
from domains.rules.holdings import holding_of, official, seat_of
from domains.rules.income import usual_revenue

MOST_HOLIDAYS = 50

#: Any post can be given any of these, so that an order to the wrong official is refused with its reason.
AnyCommand = (
    (Rule | Improve | RemoveShrine | Recruit | Replace | Adventure | Miracle)
    | (ImproveRelations | Treaty | RaisePopularity | Agitate | Espionage | Raid)
    | (Hire | Train | Outfit | AppointCaptain | Disband)
)
POSTS = tuple(Post.values)


class Government(Part, frozen=True):
    """You and each official may take one action a season; the marshal takes an order every month."""

    key = "holding"
    label = "Your holding"

    ruler: Annotated[AnyCommand | None, Meta(title="Yourself")] = None
    seneschal: AnyCommand | None = None
    castellan: AnyCommand | None = None
    inquisitor: AnyCommand | None = None
    high_priest: AnyCommand | None = None
    marshal: AnyCommand | None = None
    holidays: Annotated[
        Annotated[int, Meta(ge=0, le=MOST_HOLIDAYS)] | None,
        Meta(title="Holidays a year", description="Leave it empty to make no change."),
    ] = None

    def __post_init__(self) -> None:
        for post in POSTS:
            if order := getattr(self, post):
                vars(order)["by"] = post

    def commands(self) -> list[Command]:
        return [order for post in POSTS if (order := getattr(self, post))]

    @classmethod
    def concerns(cls, month: Month, man: Character) -> bool:
        return holding_of(month, man) is not None

    @classmethod
    def offers(cls, month: Month, man: Character, field: str, order: type[Order]) -> bool:
        holding = holding_of(month, man)
        staffed = holding is not None and (field == Post.RULER or official(month, holding, field) is not None)
        return staffed and issubclass(order, Command) and field in order.open_to(month)

    def advice(self, month: Month, man: Character) -> list[str]:
        if not (holding := holding_of(month, man)):
            return []
        staffed = (post for post in POSTS if post == Post.RULER or official(month, holding, post))
        free = [Post(post).label for post in staffed if not occupied(Agent(month, holding, post))]
        given = holidays_given(month, holding) if self.holidays is None else self.holidays
        return [
            f"{holding} has {holding.treasury:,} sous to spend. Its Revenue, about "
            f"{usual_revenue(month, holding):,}, comes in after these orders.",
            f"Free to act: {', '.join(free) or 'nobody'}.",
            f"The people expect {holidays_expected(month, holding)} holidays a year, and you give them {given}.",
        ]


class Estate(Activity, frozen=True):
    """Ride to your holding, to take the action that you have ordered for yourself there."""

    label = "Attend to your estate"
    switch = "holdings"
    duty = "estate"

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return landless(month, man)

    def preview(self, month: Month, man: Character) -> Preview:
        return Preview(note="Needed for your own action under “Your holding”, and does nothing without one.")

    def carry_out(self, month: Month, man: Character) -> None:
        month.tell(AtTheEstate(man, seat_of(month, man)))
