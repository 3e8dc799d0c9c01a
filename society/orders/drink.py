from characters.models import Character, Whereabouts
from characters.month import Month
from characters.order import Activity
from characters.petitions import ACCEPT, YES_OR_NO, Policy
from society.events.drink import CooledOff

HER_PROPOSAL = Policy("proposal", "If my lady proposes in her cups (she leaves if refused)", ACCEPT, YES_OR_NO)


class CoolOff(Activity, frozen=True):
    """A brawler's week in gaol, which nobody orders."""

    where = frozenset(Whereabouts)
    open_to_the_ill = True

    def carry_out(self, month: Month, man: Character) -> None:
        month.tell(CooledOff(man))
