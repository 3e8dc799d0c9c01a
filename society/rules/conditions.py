"""The `when` of an order."""

from characters.models import Character
from characters.month import Month
from characters.order import Order, Refusal
from characters.rules.support import status_in_prospect
from society.rules.ladies import mistress_of
from society.rules.offices import offices_of


def conditions_hold(month: Month, man: Character, order: Order) -> bool:
    when = order.when
    if when is None:
        return True
    failed, past = month.diary(man).failed_weeks, max(month.week - 1, month.weeks_spent)
    return (
        when.has_mistress in (None, mistress_of(month, man) is not None)
        and when.in_regiment in (None, bool(man.regiment))
        and when.in_club in (None, bool(man.club))
        and when.holds_office in (None, bool(offices_of(month, man)))
        and man.cash >= (when.cash_at_least or 0)
        and 100 * man.endurance >= (when.end_percent_at_least or 0) * man.full_endurance
        and (when.week_succeeded is None or (when.week_succeeded <= past and when.week_succeeded not in failed))
        and (when.week_failed is None or when.week_failed in failed)
        and (when.sp_at_least is None or status_in_prospect(month, man) >= when.sp_at_least)
    )


def unmet(month: Month, man: Character, order: Order) -> Refusal:
    return None if conditions_hold(month, man, order) else "Its conditions were not met."


def wanted(month: Month, man: Character, order: Order) -> bool:
    """Whether its conditions hold; if not, he is told that it was passed over."""
    if reason := unmet(month, man, order):
        order.fail(month, man, reason)
    return not reason
