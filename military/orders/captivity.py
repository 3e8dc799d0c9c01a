from typing import Annotated

from msgspec import Meta

from arcadia.engine.orders import Pick
from characters.models import Character, Whereabouts
from characters.month import Month
from characters.order import ANYWHERE, Affair, Preview, Refusal
from characters.rules.death import die
from military.rules.captivity import Offers, are_cellmates, cell_of, ransom_of, ransom_target

IN_A_CELL = frozenset({Whereabouts.CAPTIVE})
NO_PRISONERS = "Nobody is a prisoner of war."
Captive = Annotated[
    str, Pick(lambda month: month.living, "gentleman", lambda _, __, each: each.whereabouts == Whereabouts.CAPTIVE)
]


def anyone_held(month: Month) -> bool:
    return month.world.first(Character, whereabouts=Whereabouts.CAPTIVE) is not None


def not_held(prisoner: Character) -> Refusal:
    return None if prisoner.whereabouts == Whereabouts.CAPTIVE else f"{prisoner} is not a prisoner of war."


class Ransom(Affair, frozen=True):
    """Offer the enemy a prisoner's ransom, or your own. If it is refused you pay nothing, but the price goes up."""

    label = "Offer a ransom"
    where = ANYWHERE

    prisoner: Annotated[Captive, Meta(description="A prisoner may leave it empty to offer his own.")] = ""

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return None if anyone_held(month) else NO_PRISONERS

    def captive(self, month: Month, man: Character) -> Character:
        return month.living[self.prisoner] if self.prisoner else man

    def check(self, month: Month, man: Character) -> Refusal:
        captive = self.captive(month, man)
        if man.whereabouts == Whereabouts.CAPTIVE and captive is not man and not are_cellmates(month, man, captive):
            return "From a cell you can ransom only yourself, or a man held with you."
        if man in month.state(Offers).get(captive, ()):
            return f"You have already made this month’s offer for {captive}."
        return not_held(captive)

    def cost(self, month: Month, man: Character) -> int:
        return ransom_of(month, self.captive(month, man))

    def preview(self, month: Month, man: Character) -> Preview:
        note = "You pay only if it is accepted, and must still have the money late in the month."
        return Preview(-self.cost(month, man), chance=ransom_target(month).chance, note=note)

    def carry_out(self, month: Month, man: Character) -> None:
        month.state(Offers)[self.captive(month, man)].append(man)


class GiveUp(Affair, frozen=True):
    """Die in captivity rather than wait. Your will takes effect, and you may roll a new character."""

    label = "Give up and die"
    where = IN_A_CELL

    def preview(self, month: Month, man: Character) -> Preview:
        return Preview(note="This character will be dead. It cannot be undone.")

    def carry_out(self, month: Month, man: Character) -> None:
        die(month, man, f"gave up hope and died in {cell_of(month, man).fortress}")
