from typing import Annotated

from msgspec import Meta

from arcadia.engine.orders import Pick
from characters.models import Character
from characters.month import Month
from characters.order import ANYWHERE, Affair, Crowns, Preview, Refusal, Round
from domains.events.holdings import BoughtHolding, Deposited, Withdrew
from domains.models import Holding
from domains.orders.commands import landless
from domains.rules.holdings import holding_of, seat_of
from domains.rules.provinces import convey
from domains.rules.treasury import beyond_means, percent_up, receive, spend
from domains.tables.holdings import Holdings

#: So that a treasury always fits its column.
FULLEST_TREASURY = 1_000_000_000

ForSale = Annotated[
    str,
    Pick(
        lambda month: month.world.keyed(Holding),
        "holding",
        lambda _month, _man, holding: holding.ruler is None,
        lambda holding: f"{holding}, in {holding.province}",
    ),
    Meta(description="Leave it empty to take the first that is for sale."),
]


class BuyHolding(Affair, frozen=True):
    """Buy an estate in the provinces from its NPC lord. It brings status and an income, and neighbours."""

    label = "Buy a holding"
    switch = "holdings"

    holding: ForSale = ""

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        if man.social_level < (level := month.tables[Holdings].minimum_level):
            return f"A holding needs social level {level}."
        return "A man may have only one holding." if holding_of(month, man) else None

    def chosen(self, month: Month) -> Holding | None:
        if self.holding:
            return month.world.keyed(Holding)[self.holding]
        return min(month.world.where(Holding, ruler=None), key=lambda holding: holding.plot, default=None)

    def check(self, month: Month, man: Character) -> Refusal:
        if (holding := self.chosen(month)) is None:
            return "No holding is for sale this month."
        return f"{holding} belongs to {holding.ruler}, and is not for sale." if holding.ruler else None

    def cost(self, month: Month, man: Character) -> int:
        table = month.tables[Holdings]
        return percent_up(table.price, table.titled_price_percent) if man.title else table.price

    def preview(self, month: Month, man: Character) -> Preview:
        sous = month.tables[Holdings].starting_treasury
        return Preview(-self.cost(month, man), note=f"Comes with {sous:,} sous in its treasury.")

    def carry_out(self, month: Month, man: Character) -> None:
        if holding := self.chosen(month):
            convey(month, holding, man)
        holding = seat_of(month, man)
        month.pay(man, self.cost(month, man), f"Price of {holding}")
        month.tell(BoughtHolding(man, holding, holding.province, holding.lord))


class Transfer(Affair, frozen=True):
    switch = "holdings"
    round = Round.MONEY
    where = ANYWHERE

    crowns: Crowns = 0

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return landless(month, man)

    def sous(self, month: Month) -> int:
        return self.crowns * month.tables[Holdings].sous_per_crown


class Deposit(Transfer, frozen=True):
    """Send crowns from your purse to your holding’s treasury."""

    label = "Pay into your treasury"
    repeats = True

    def check(self, month: Month, man: Character) -> Refusal:
        if seat_of(month, man).treasury + self.sous(month) > FULLEST_TREASURY:
            return f"A treasury holds {FULLEST_TREASURY:,} sous at most."
        return None if self.crowns else "Say how many crowns."

    def cost(self, month: Month, man: Character) -> int:
        return self.crowns

    def preview(self, month: Month, man: Character) -> Preview:
        return Preview(-self.crowns, note=f"Adds {self.sous(month):,} sous.")

    def carry_out(self, month: Month, man: Character) -> None:
        holding = seat_of(month, man)
        month.pay(man, self.crowns, f"Paid into the treasury of {holding}")
        receive(month, holding, self.sous(month), f"Paid in by {man}")
        month.tell(Deposited(man, holding, self.sous(month)))


class Withdraw(Transfer, frozen=True):
    """Draw crowns from your holding’s treasury."""

    label = "Draw on your treasury"
    repeats = True

    def check(self, month: Month, man: Character) -> Refusal:
        return beyond_means(seat_of(month, man), self.sous(month)) if self.crowns else "Say how many crowns."

    def preview(self, month: Month, man: Character) -> Preview:
        return Preview(self.crowns, note=f"Takes {self.sous(month):,} sous.")

    def carry_out(self, month: Month, man: Character) -> None:
        holding = seat_of(month, man)
        spend(month, holding, self.sous(month), f"Drawn by {man}")
        month.credit(man, self.crowns, f"Drawn from the treasury of {holding}")
        month.tell(Withdrew(man, holding, self.sous(month)))
