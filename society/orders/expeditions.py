from typing import Annotated

from msgspec import Meta

from arcadia.engine.dice import Target
from arcadia.engine.orders import Pick
from characters.models import Character, Whereabouts
from characters.month import Month
from characters.order import Affair, Crowns, Preview, Refusal
from characters.tables.army import Army
from society.events.expeditions import Embarked, Sponsored
from society.models.expeditions import Berth, Expedition, Share
from society.rules.expeditions import fit_out, sailing_now, subscribe
from society.tables.expeditions import Destination, Expeditions

ILL = "You are too ill to go to sea."


def destinations(month: Month) -> dict[str, Destination]:
    return month.tables[Expeditions].destinations


def named(destination: Destination) -> str:
    return destination.name[:1].upper() + destination.name[1:]


def has_a_ship(month: Month, _: Character, destination: Destination) -> bool:
    return any(destinations(month)[key] is destination for key in sailing_now(month))


class Sponsor(Affair, frozen=True):
    """Open an expedition, or join one opened this month. If enough is subscribed, it sails next month."""

    label = "Sponsor an expedition"

    destination: Annotated[str, Pick(destinations, "destination", label=named)]
    amount: Crowns = 0

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        share = month.world.first(Share, sponsor=man)
        return f"You can sponsor one expedition at a time, and have money in {share.expedition}." if share else None

    def check(self, month: Month, man: Character) -> Refusal:
        table = month.tables[Expeditions]
        if self.amount % table.share or not 0 < self.amount <= table.most_sponsored:
            return f"Shares cost {table.share:,} crowns each, and you may put in up to {table.most_sponsored:,}."
        return None

    def cost(self, month: Month, man: Character) -> int:
        return self.amount

    def preview(self, month: Month, man: Character) -> Preview:
        bound, needed = destinations(month)[self.destination], month.tables[Expeditions].capital_to_sail
        note = (
            f"If she survives the storms she pays {bound.least_percent}–{bound.most_percent}%, or less after pirates."
        )
        if self.amount < needed:
            note += f" She sails only if others make up {needed:,} crowns this month."
        return Preview(-self.amount, chance=1 - Target(bound.storms_on).chance, note=note)

    def carry_out(self, month: Month, man: Character) -> None:
        ship = fit_out(month, self.destination)
        month.pay(man, self.amount, f"Shares in {ship}")
        subscribe(month, man, ship, self.amount)
        month.tell(Sponsored(man, ship, destinations(month)[self.destination].name, self.amount))


class Embark(Affair, frozen=True):
    destination: Annotated[
        str,
        Pick(destinations, "destination", has_a_ship, named),
        Meta(description="Leave it empty for the first ship."),
    ] = ""

    @classmethod
    def open_to(cls, month: Month, man: Character) -> dict[str, Expedition]:
        """The ships that would take him, by destination."""
        return sailing_now(month)

    def ship(self, month: Month, man: Character) -> Expedition:
        ships = self.open_to(month, man)
        return ships[self.destination or min(ships)]

    def check(self, month: Month, man: Character) -> Refusal:
        if self.destination and self.destination not in self.open_to(month, man):
            return f"No ship that would take you sails for {destinations(month)[self.destination].name} this month."
        return None

    def preview(self, month: Month, man: Character) -> Preview:
        table, ship = month.tables[Expeditions], self.ship(month, man)
        bound = table.destinations[ship.destination]
        storms, pirates = Target(bound.storms_on).chance, Target(bound.pirates_on).chance
        fatal_faces = sum(mishap.fatal for mishap in table.dicing_with_death) / len(table.dicing_with_death)
        cut_down, at_risk = Target(table.pirates.death + 1).chance, Target(table.pirates.death).chance
        death = storms * Target(table.storms.death + 1).chance
        death += (1 - storms) * pirates * (cut_down + (at_risk - cut_down) * fatal_faces)
        return Preview(note=f"You leave at once, until the end of {ship.due}. The chance of death is {death:.0%}.")

    def carry_out(self, month: Month, man: Character) -> None:
        ship = self.ship(month, man)
        month.world.add(Berth(expedition=ship, man=man), man)
        man.whereabouts = Whereabouts.ABROAD
        month.tell(Embarked(man, ship, ship.due))


class Sail(Embark, frozen=True):
    """Go with the expedition that you sponsored last month, for a chance of treasure."""

    label = "Sail with your expedition"

    @classmethod
    def open_to(cls, month: Month, man: Character) -> dict[str, Expedition]:
        own = [share.expedition for share in month.world.where(Share, sponsor=man)]
        return {key: ship for key, ship in sailing_now(month).items() if ship in own} if own else {}

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        if not cls.open_to(month, man):
            return "No expedition of yours sails this month. A ship sails the month after you sponsor it."
        return ILL if man.ill else None


class Escort(Embark, frozen=True):
    """Guard an expedition that sails this month. If pirates come, you may win a mention, promotion or treasure."""

    label = "Escort an expedition"

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        marines = month.tables[Expeditions].escort_regiment
        if man.regiment != marines:
            return f"Only the {month.tables[Army].regiments.get(marines, marines)} escort expeditions."
        if not sailing_now(month):
            return "No expedition sails this month."
        return ILL if man.ill else None
