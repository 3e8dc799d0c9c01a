from characters.models import Character
from characters.month import Month
from characters.order import Affair, Preview, Refusal, Round
from military.events.horses import SoldHorse
from military.rules import horses
from military.tables.horses import Horses


class BuyHorse(Affair, frozen=True):
    """Buy a horse. Those that your rank needs are bought for you."""

    label = "Buy a horse"

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return "Your stable is full." if man.horses >= month.tables[Horses].largest_stable else None

    def cost(self, month: Month, man: Character) -> int:
        return month.tables[Horses].price

    def preview(self, month: Month, man: Character) -> Preview:
        stabling = horses.stabling(month, man.horses + 1)
        return Preview(-self.cost(month, man), note=f"Your stable will cost {stabling} crowns a month.")

    def carry_out(self, month: Month, man: Character) -> None:
        horses.buy_horses(month, man, 1)


class SellHorse(Affair, frozen=True):
    """Sell a horse, for less than you paid."""

    label = "Sell a horse"
    round = Round.MONEY

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return None if man.horses else "You have no horse."

    def preview(self, month: Month, man: Character) -> Preview:
        table = month.tables[Horses]
        warning = f"Your rank needs it: unless you resign, you must pay {table.price} crowns for another next month."
        return Preview(table.sells_for, note="" if horses.has_a_spare(month, man) else warning)

    def carry_out(self, month: Month, man: Character) -> None:
        horses.sell_horse(month, man)
        month.tell(SoldHorse(man, man.horses))
