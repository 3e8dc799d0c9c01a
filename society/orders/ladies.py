from characters.models import Character
from characters.month import Month
from characters.order import ANYWHERE, Activity, Affair, Preview, Refusal
from society.events.ladies import Visited
from society.rules import ladies
from society.rules.courting import risk_indiscretion


class Visit(Activity, frozen=True):
    """A week alone with your lady. It is company for the month, and keeps her from leaving."""

    label = "Visit my lady"
    open_to_the_ill = True

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return ladies.out_of_reach(ladies.mistress_of(month, man))

    def preview(self, month: Month, man: Character) -> Preview:
        return Preview(note="" if ladies.acknowledged(month, man) else "Her husband may hear of it.")

    def carry_out(self, month: Month, man: Character) -> None:
        if lady := ladies.mistress_of(month, man):
            ladies.keep_company(month, man)
            month.tell(Visited(man, lady))
            if lady.lover is not man:
                risk_indiscretion(month, man, lady)


class LeaveLady(Affair, frozen=True):
    """End it. You pay nothing for her this month, and gain nothing."""

    label = "Leave my lady"
    where = ANYWHERE

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        if ladies.wife_of(month, man):
            return "You cannot leave your wife."
        return None if ladies.mistress_of(month, man) else "You have no lady."

    def carry_out(self, month: Month, man: Character) -> None:
        ladies.give_up(month, man)
