from characters.foresight import Section, foreseen
from characters.models import Character
from characters.month import Month
from characters.orders.money import BORROW_UP_TO
from characters.rules.money import borrow, credit_left
from characters.rules.status import support_himself
from characters.rules.support import chosen_support, pays_support, upkeep_due


def clear_status(month: Month) -> None:
    for man in month.living.values():
        man.status = 0


def shortfall(month: Month, man: Character) -> int:
    """The crowns that he lacks for his whole reckoning."""
    support = chosen_support(month, man).cost_per_level * man.social_level if pays_support(month, man) else 0
    return max(upkeep_due(month, man) + support - man.cash, 0)


def loan_for_upkeep(month: Month, man: Character) -> int:
    """As much of his shortfall as his policy and the moneylenders allow."""
    limit = int(BORROW_UP_TO.of(month, man))
    return limit and min(shortfall(month, man), limit, credit_left(month, man))


@foreseen(reads=Section.SUPPORT)
def pay_support(month: Month) -> None:
    for man in month.men():
        support = chosen_support(month, man) if pays_support(month, man) else None
        if loan := loan_for_upkeep(month, man):
            borrow(month, man, loan)
        if support:
            support_himself(month, man, support)
