"""The `when` of an order."""

from characters.models import Character
from characters.month import Month
from characters.order import Activity, Order, Refusal, When
from characters.rules.support import status_in_prospect
from society.models.ladies import Lady
from society.rules.ladies import mistress_of
from society.rules.offices import offices_of


def conditions_hold(month: Month, man: Character, order: Order) -> bool:
    when = order.when
    if when is None:
        return True
    diary = month.diary(man)
    failed, past = diary.failed_weeks, max(month.week - 1, month.weeks_spent)
    return (
        when.has_mistress in (None, mistress_of(month, man) is not None)
        and when.in_regiment in (None, bool(man.regiment))
        and when.in_club in (None, bool(man.club))
        and when.holds_office in (None, bool(offices_of(month, man)))
        and man.cash >= (when.cash_at_least or 0)
        and 100 * man.endurance >= (when.end_percent_at_least or 0) * man.full_endurance
        and (when.week_succeeded is None or (when.week_succeeded <= past and when.week_succeeded not in failed))
        and (when.week_failed is None or when.week_failed in failed)
        and when.application_accepted in (None, diary.accepted)
        and when.won_duel in (None, diary.won_duel)
        and (when.lady_is_free is None or when.lady_is_free == lady_is_free(month, order))
        and (not when.is_there or could_be_there(month, order, when.is_there))
        and (when.sp_at_least is None or status_in_prospect(month, man) >= when.sp_at_least)
    )


def lady_is_free(month: Month, order: Order) -> bool | None:
    """As all Paris knows it: a secret lover does not count. `None` if the order names no lady."""
    lady = month.world.keyed(Lady).get(getattr(order, "lady", ""))
    return lady.lover is None if lady else None


def could_be_there(month: Month, order: Order, key: str) -> bool:
    return When.suits("is_there", type(order)) and key in month.living and month.living[key].in_paris


def absentee(month: Month, man: Character, activity: Activity) -> Refusal:
    """Once everyone has chosen, whether the man whom he counted on is elsewhere. A forecast supposes that he comes."""
    if not (activity.when and activity.when.is_there) or month.played_for:
        return None
    other, place = month.living[activity.when.is_there], activity.place(month, man)
    doing = month.doing.get(other.key)
    return None if place and doing and doing.place(month, other) == place else f"{other} was not there."


def unmet(month: Month, man: Character, order: Order) -> Refusal:
    return None if conditions_hold(month, man, order) else "Its conditions were not met."


def wanted(month: Month, man: Character, order: Order) -> bool:
    """Whether its conditions hold; if not, he is told that it was passed over."""
    if reason := unmet(month, man, order):
        order.fail(month, man, reason)
    return not reason
