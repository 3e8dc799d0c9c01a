from typing import Annotated

from arcadia.engine.orders import Pick
from characters.events.property import BoughtResidence, SoldResidence
from characters.models import Character
from characters.month import Month
from characters.order import AT_LARGE, Affair, Preview, Refusal, Round
from characters.rules.property import resale_price, residence_of, sell
from characters.tables.property import Property, Residence

ResidenceKey = Annotated[str, Pick(lambda month: month.tables[Property].residences, "kind of residence")]


class BuyProperty(Affair, frozen=True):
    """Buy a residence. It brings status every month, and you can give parties in it."""

    label = "Buy a residence"

    kind: ResidenceKey

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return "You must first sell the residence that you have." if man.residence else None

    def residence(self, month: Month) -> Residence:
        return month.tables[Property].residences[self.kind]

    def check(self, month: Month, man: Character) -> Refusal:
        residence = self.residence(month)
        if man.social_level < residence.minimum_level:
            return f"A {residence.name.lower()} needs social level {residence.minimum_level}."
        return None

    def cost(self, month: Month, man: Character) -> int:
        return self.residence(month).price

    def preview(self, month: Month, man: Character) -> Preview:
        residence = self.residence(month)
        return Preview(-residence.price, note=f"{residence.status} SP for {residence.upkeep} crowns a month.")

    def carry_out(self, month: Month, man: Character) -> None:
        name = self.residence(month).name.lower()
        month.pay(man, self.cost(month, man), f"Price of a {name}")
        man.residence = self.kind
        month.tell(BoughtResidence(man, name))


class SellProperty(Affair, frozen=True):
    """Sell your residence, for part of what it cost."""

    label = "Sell your residence"
    round = Round.MONEY
    where = AT_LARGE

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return None if residence_of(month, man) else "You have no residence."

    def preview(self, month: Month, man: Character) -> Preview:
        return Preview(resale_price(month, month.tables[Property].residences[man.residence]))

    def carry_out(self, month: Month, man: Character) -> None:
        residence = month.tables[Property].residences[man.residence]
        sell(month, man, residence)
        month.tell(SoldResidence(man, residence.name.lower()))
