from typing import Annotated

from msgspec import Meta

from characters.models import Character
from characters.month import Month
from characters.order import Affair, Preview, Refusal
from society.events.lottery import BoughtTickets
from society.rules import lottery
from society.tables import lottery as tables


class Lottery(Affair, frozen=True):
    """Buy tickets for the draw at the end of the season."""

    label = "Buy lottery tickets"
    repeats = True

    tickets: Annotated[int, Meta(ge=0, le=1000)] = 0

    def check(self, month: Month, man: Character) -> Refusal:
        most = month.tables[tables.Lottery].most_a_month
        if month.state(lottery.Bought)[man.key] + self.tickets > most:
            return f"You may buy no more than {most} tickets in a month."
        return None if self.tickets else "Say how many tickets."

    def cost(self, month: Month, man: Character) -> int:
        return self.tickets * month.tables[tables.Lottery].price

    def preview(self, month: Month, man: Character) -> Preview:
        held = lottery.tickets_of(month, man) + self.tickets
        chance = held / max(held + month.tables[tables.Lottery].held_by_npcs, 1)
        note = f"For {lottery.prize(month, held):,} crowns in {lottery.next_draw(month)}, if nobody else plays."
        return Preview(-self.cost(month, man), chance=chance, note=note)

    def carry_out(self, month: Month, man: Character) -> None:
        lottery.buy(month, man, self.tickets)
        month.pay(man, self.cost(month, man), "Lottery tickets")
        month.tell(BoughtTickets(man, lottery.tickets_of(month, man), lottery.next_draw(month)))
