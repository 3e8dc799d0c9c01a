from characters.month import Month
from characters.orders.money import BORROW_UP_TO
from characters.rules.money import borrow, credit_left
from characters.rules.status import support_himself
from characters.rules.support import chosen_support, pays_support, upkeep_due


def clear_status(month: Month) -> None:
    for man in month.living.values():
        man.status = 0


def pay_support(month: Month) -> None:
    """He first borrows what his whole reckoning lacks, as far as his policy and the moneylenders allow."""
    for man in month.men():
        support = chosen_support(month, man) if pays_support(month, man) else None
        if limit := int(BORROW_UP_TO.of(month, man)):
            bills = upkeep_due(month, man) + (support.cost_per_level * man.social_level if support else 0)
            if bills > man.cash and (loan := min(bills - man.cash, limit, credit_left(month, man))):
                borrow(month, man, loan)
        if support:
            support_himself(month, man, support)
