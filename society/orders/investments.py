from typing import Annotated

from msgspec import Meta

from arcadia.engine.calendar import Moon
from arcadia.engine.events import listed
from arcadia.engine.orders import Pick
from characters.models import Character
from characters.month import Month
from characters.order import Affair, Preview, Refusal
from society.events.investments import Invested
from society.rules.investments import blocks_left, invest
from society.tables.investments import Investments


class Invest(Affair, frozen=True):
    """Stake crowns on the fortunes of the war. Your banker settles in September, and not before."""

    label = "Invest"

    kind: Annotated[str, Pick(lambda month: month.tables[Investments].kinds, "investment"), Meta(title="In")]
    blocks: Annotated[int, Meta(ge=0, le=1000)] = 0

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        table = month.tables[Investments]
        if month.date.month not in table.open_in:
            months = [moon.name.title() for moon in Moon if moon in table.open_in]
            return f"The bankers take investments only in {listed(months)}."
        return None if blocks_left(month, man) else f"You already hold your {table.blocks_a_year} blocks for the year."

    def check(self, month: Month, man: Character) -> Refusal:
        most, block = blocks_left(month, man), month.tables[Investments].block
        return None if 0 < self.blocks <= most else f"You may take from 1 to {most} blocks of {block:,} crowns."

    def cost(self, month: Month, man: Character) -> int:
        return self.blocks * month.tables[Investments].block

    def preview(self, month: Month, man: Character) -> Preview:
        stake = self.cost(month, man)
        changes = [stake * row.percent // 100 for row in month.tables[Investments].kinds[self.kind].returns]
        note = f"May gain {max(changes):,} crowns, or lose {-min(changes):,}, which you must then have in hand."
        return Preview(-stake, note=note)

    def carry_out(self, month: Month, man: Character) -> None:
        stake, trade = self.cost(month, man), month.tables[Investments].kinds[self.kind].name
        month.pay(man, stake, f"Invested in {trade}")
        invest(month, man, self.kind, stake)
        month.tell(Invested(man, trade, stake))
