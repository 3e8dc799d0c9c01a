from characters.events.absence import Returned
from characters.models import Character, Whereabouts
from characters.month import Month
from characters.order import Affair, Round


class Return(Affair, frozen=True):
    """Come back from the country, in time for this month's affairs and weeks."""

    label = "Return to Paris"
    where = frozenset({Whereabouts.COUNTRY})
    round = Round.MONEY

    def carry_out(self, month: Month, man: Character) -> None:
        man.whereabouts = Whereabouts.PARIS
        month.tell(Returned(man))
