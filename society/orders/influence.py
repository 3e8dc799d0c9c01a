from typing import Annotated, Literal

from msgspec import Meta

from arcadia.engine.events import listed
from arcadia.engine.orders import Form, Pick
from characters.models import Character
from characters.month import Month
from characters.order import ANYWHERE, AT_LARGE, Affair, Another, Anyone, Crowns, Preview, Refusal, Round
from characters.petitions import ACCEPT, REFUSE, YES_OR_NO, Petition, Policy
from characters.rules.money import may_not_pay
from characters.rules.records import lay_charge
from characters.tables.army import Army
from society.events.influence import (
    BribePocketed,
    BribeReported,
    BribeTaken,
    FavourGiven,
    FavourSold,
    FavourUnsold,
    Pledged,
)
from society.models.influence import HIGHEST_FAVOUR, Favour
from society.rules.candidates import kinds_open
from society.rules.influence import Pledge, Pledges, draw, favours_of, pending, pressure, weigh
from society.spelling import Spellings
from society.tables import influence
from society.tables.offices import Kind, Offices

MOST_FAVOURS = 12
FAVOURS = Policy("favour", "Favours offered to me at a price", default=REFUSE, choices=YES_OR_NO)
LEVELS = {str(level): level for level in range(1, HIGHEST_FAVOUR + 1)}
BUSINESS = {
    "trial": "Trial or court martial",
    "mercy": "The King’s mercy",
    "denunciation": "Denunciation",
    "preferment": "Preferment in the church",
    "play": "Play offered to the Theatre Royal",
    "thesis": "Thesis before the Academy",
}
#: The switch without which there is no such business.
NEEDS = {"mercy": "crime", "denunciation": "crime", "preferment": "church", "play": "arts", "thesis": "arts"}


def matters(month: Month) -> Spellings[object]:
    played = {key: name for key, name in BUSINESS.items() if key not in NEEDS or getattr(month.switches, NEEDS[key])}
    return Spellings({**played, **month.tables[Offices].kinds, **month.tables[Army].regiments})


def undecided(month: Month, man: Character, matter: object) -> bool:
    return not isinstance(matter, Kind) or matter in month.cached(kinds_open).values()


def holds(month: Month, man: Character, level: int) -> bool:
    return any(favour.level == level for favour in favours_of(month, man))


Level = Annotated[
    int, Meta(ge=1, le=HIGHEST_FAVOUR), Pick(lambda _: LEVELS, "level of favour", holds, "Level {}".format)
]
Side = Annotated[Literal["for", "against"], Meta(description="For or against the man whose business it is.")]


class Matter(Form, frozen=True):
    what: Annotated[str, Pick(lambda month: month.cached(matters), "decision", undecided), Meta(title="It concerns")]
    who: Annotated[Anyone, Meta(title="Whose business", description="Leave it empty for your own.")] = ""

    def key(self, month: Month) -> str:
        return month.cached(matters).key(self.what)

    def party(self, month: Month, man: Character) -> Character:
        return month.living.get(self.who, man)

    def in_words(self, month: Month, man: Character) -> str:
        party, key = self.party(month, man), self.key(month)
        whose = "your own" if party is man else f"{party}’s"
        if key in BUSINESS:
            return f"{whose} {'plea for mercy' if key == 'mercy' else key}"
        return f"{whose} application ({getattr(month.cached(matters)[key], 'name', key)})"


class Pressure(Affair, frozen=True):
    round = Round.INFLUENCE
    where = ANYWHERE

    decision: Matter
    side: Side = "for"

    def pledge(self, month: Month, man: Character, favours: list[Favour]) -> None:
        pledge = Pledge(man, favours, self.side == "against", self.decision.in_words(month, man))
        month.state(Pledges).add(self.decision.party(month, man).key, self.decision.key(month), pledge)

    def effect(self, month: Month, man: Character, favours: list[Favour]) -> str:
        party, key = self.decision.party(month, man), self.decision.key(month)
        decision = next((each for each in pending(month, party) if each.what == key), None)
        if decision is None:
            return "No NPC is yet known to be deciding that this month."
        moved, before = weigh(favours, decision.level)[0], pressure(month, party, key, decision.level)
        if not moved:
            return f"That is too slight: it takes level {decision.level} to move {decision.decider}."
        after = before + (moved if self.side == "against" else -moved)
        return f"{decision.outcome}: from {decision.chance(before):.0%} to {decision.chance(after):.0%}."


def shortage(month: Month, man: Character, levels: tuple[int, ...]) -> Refusal:
    held = favours_of(month, man)
    if levels and draw(held, levels):
        return None
    return f"Choose among the favours that you have left, of level {listed(sorted(each.level for each in held))}."


def without_favours(month: Month, man: Character) -> Refusal:
    return None if favours_of(month, man) else "You have no favours to call in."


class Influence(Pressure, frozen=True):
    """Call in favours to move an NPC’s decision this month. They are spent only if he rolls on it."""

    label = "Use influence"

    favours: Annotated[tuple[Level, ...], Meta(max_length=MOST_FAVOURS, title="Favours")] = ()

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return without_favours(month, man)

    def check(self, month: Month, man: Character) -> Refusal:
        return shortage(month, man, self.favours)

    def drawn(self, month: Month, man: Character) -> list[Favour]:
        return draw(favours_of(month, man), self.favours) or []

    def preview(self, month: Month, man: Character) -> Preview:
        return Preview(note=self.effect(month, man, self.drawn(month, man)))

    def carry_out(self, month: Month, man: Character) -> None:
        self.pledge(month, man, self.drawn(month, man))
        month.tell(Pledged(man, self.side, self.decision.in_words(month, man)))


class Bribe(Pressure, frozen=True):
    """Buy a favour for one decision this month. The money is gone whatever comes of it, and you may be reported."""

    label = "Offer a bribe"
    switch = "crime"

    level: Annotated[int, Meta(ge=0, le=HIGHEST_FAVOUR)] = 0

    def check(self, month: Month, man: Character) -> Refusal:
        highest = len(month.tables[influence.Influence].bribes)
        return None if 1 <= self.level <= highest else f"Name a level from 1 to {highest}."

    def cost(self, month: Month, man: Character) -> int:
        prices = month.tables[influence.Influence].bribes
        return prices[self.level - 1] if 1 <= self.level <= len(prices) else 0

    def preview(self, month: Month, man: Character) -> Preview:
        table, effect = month.tables[influence.Influence], self.effect(month, man, [Favour(level=self.level)])
        note = f"{effect} You are reported {table.reported_on} time in 6."
        return Preview(-self.cost(month, man), chance=1 - table.pocketed_on / 6, note=note)

    def carry_out(self, month: Month, man: Character) -> None:
        table, matter = month.tables[influence.Influence], self.decision.in_words(month, man)
        month.pay(man, self.cost(month, man), "A bribe")
        roll = month.roll("1d6", man, "bribe", secret=True)
        if roll.total <= table.reported_on:
            lay_charge(month, man, "bribery", guilty=True)
            month.tell(BribeReported(man))
        elif roll.total <= table.pocketed_on:
            month.tell(BribePocketed(man, matter))
        else:
            self.pledge(month, man, [Favour(level=self.level)])
            month.tell(BribeTaken(man, matter))


class GiveFavour(Affair, frozen=True):
    """Hand a favour to another gentleman, who can use it this very month. It lapses when it would have for you."""

    label = "Give a favour"
    round = Round.MONEY
    where = AT_LARGE

    to: Another
    level: Annotated[int, Meta(ge=0, le=HIGHEST_FAVOUR)] = 0
    price: Annotated[Crowns, Meta(description="Leave it empty for a gift. He must agree to a price.")] = 0

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return without_favours(month, man)

    def check(self, month: Month, man: Character) -> Refusal:
        if self.to == man.key:
            return "Name somebody other than yourself."
        return shortage(month, man, (self.level,) if self.level else ())

    def drawn(self, month: Month, man: Character) -> list[Favour]:
        return draw(favours_of(month, man), [self.level]) or []

    def petitions(self, month: Month, man: Character) -> list[Petition]:
        text = f"{man} offers you a favour of level {self.level}, for {self.price:,} crowns."
        about, shown = (
            f"{man.key}:{self.level}:{self.price}",
            GiveFavour(to=self.to, level=self.level, price=self.price),
        )
        return [Petition(FAVOURS, month.living[self.to], about, text, shows=shown)] if self.price else []

    def carry_out(self, month: Month, man: Character) -> None:
        friend, given = month.living[self.to], self.drawn(month, man)
        for offer in self.petitions(month, man):
            if offer.answer(month) != ACCEPT or friend.cash < self.price or may_not_pay(month, friend, man):
                month.tell(FavourUnsold(man, friend, self.level, self.price))
                return
            month.pay(friend, self.price, f"A favour from {man}")
            month.credit(man, self.price, f"A favour for {friend}")
        until = min((favour.until for favour in given if favour.until is not None), default=None)
        for favour in given:
            month.world.remove(favour)
        month.world.add(Favour(man=friend, level=self.level, source=f"A gift from {man}", until=until), friend, man)
        month.tell((FavourSold if self.price else FavourGiven)(man, friend, self.level))
