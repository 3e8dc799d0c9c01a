from characters.events.death import MadeWill
from characters.models import Character
from characters.month import Month
from characters.order import ANYWHERE, Affair, Another, Refusal
from characters.rules.death import retire
from characters.rules.money import tied_purse


class Will(Affair, frozen=True):
    """Name the gentleman who is to have a share of your cash, and whatever else can be left."""

    label = "Make a will"
    where = ANYWHERE

    heir: Another

    def check(self, month: Month, man: Character) -> Refusal:
        return "You cannot be your own heir." if self.heir == man.key else None

    def carry_out(self, month: Month, man: Character) -> None:
        man.heir = heir = month.living[self.heir]
        month.tell(MadeWill(man, heir))


class Retire(Affair, frozen=True):
    """Leave the game for good. Your will takes effect, and you may roll a new character."""

    label = "Retire for good"

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return tied_purse(month, man)

    def carry_out(self, month: Month, man: Character) -> None:
        retire(month, man)
