from typing import Annotated, ClassVar

from msgspec import Meta

from arcadia.engine.orders import Pick
from characters.models import Character
from characters.month import Month
from characters.order import ANYWHERE, Affair, Preview, Refusal
from domains.events.levies import LevyRaised, LevyStoodDown
from domains.models import Settlement
from domains.orders.commands import is_his, landless
from domains.rules import troops
from domains.rules.holdings import seat_of, settlements


class LevyOrder(Affair, frozen=True):
    switch = "holdings"
    where = ANYWHERE
    #: How it leaves the levy.
    raised: ClassVar[bool]

    settlement: Annotated[
        str,
        Pick(lambda month: month.world.keyed(Settlement), "settlement", is_his),
        Meta(description="Leave it empty for all of them."),
    ] = ""

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return landless(month, man)

    def levies(self, month: Month, man: Character) -> list[Settlement]:
        named = (each for each in settlements(month, seat_of(month, man)) if self.settlement in ("", each.key))
        if self.raised:
            return [each for each in named if not each.levy_raised and troops.levy_units(month, each)]
        return [each for each in named if each.levy_raised]

    def check(self, month: Month, man: Character) -> Refusal:
        if self.levies(month, man):
            return None
        return f"You have no levy there to {'raise' if self.raised else 'stand down'}."

    def carry_out(self, month: Month, man: Character) -> None:
        levies = self.levies(month, man)
        for settlement in levies:
            settlement.levy_raised = self.raised
        month.tell((LevyRaised if self.raised else LevyStoodDown)(man, [each.name for each in levies]))


class RaiseLevy(LevyOrder, frozen=True):
    """Call a settlement’s people to arms. They defend your holding, and their work suffers meanwhile."""

    label = "Raise a levy"
    raised = True

    def preview(self, month: Month, man: Character) -> Preview:
        men = sum(troops.fit_men(month, each) for each in self.levies(month, man))
        return Preview(note=f"{men} more defenders, and a harder check for Revenue.")


class StandDown(LevyOrder, frozen=True):
    """Send a levy back to the fields."""

    label = "Stand down a levy"
    raised = False
