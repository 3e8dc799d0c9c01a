from arcadia.engine.dice import odds
from arcadia.engine.tables import band
from characters.models import Character
from characters.month import Month
from characters.order import ANYWHERE, Affair, Preview, Refusal
from military.events.treachery import GaveUpSpying
from military.models.captivity import Spy
from military.orders.captivity import IN_A_CELL
from military.rules.treachery import Turncoats, offer_to_spy, worth
from military.tables.treachery import Spying
from society.rules.misdeeds import forget


class Treachery(Affair, frozen=True):
    """Offer to spy for your captors. They may send you home in their pay, or kill you for it."""

    label = "Offer to spy"
    where = IN_A_CELL

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return "You may make the offer only once a month." if man in month.state(Turncoats) else None

    def preview(self, month: Month, man: Character) -> Preview:
        (_, by), rows = worth(month, man), month.tables[Spying].receptions

        def chance(outcome: str) -> float:
            return sum(each for total, each in odds("1d6").items() if band(rows, total + by).outcome == outcome)

        return Preview(chance=chance("hired"), note=f"The chance of death is {chance('killed'):.0%}.")

    def carry_out(self, month: Month, man: Character) -> None:
        month.state(Turncoats).append(man)
        offer_to_spy(month, man)


class QuitSpying(Affair, frozen=True):
    """Leave the enemy's service. The pay stops, and so does the risk of exposure."""

    label = "Give up spying"
    where = ANYWHERE

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return None if month.world.first(Spy, man=man) else "You are not a spy."

    def carry_out(self, month: Month, man: Character) -> None:
        for spy in month.world.where(Spy, man=man):
            month.world.remove(spy)
        forget(month, man, month.tables[Spying].offences)
        month.tell(GaveUpSpying(man))
