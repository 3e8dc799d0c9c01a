"""Leaving a record for a later phase, or a higher app, to take up."""

from arcadia.engine.world import new
from characters.events.status import Disgraced
from characters.foresight import for_later_months
from characters.models import Bar, Character, Charge, Grievance, Posting
from characters.month import Month
from characters.order import Refusal


def give_cause(month: Month, by: Character, against: Character, kind: str, *, from_next_month: bool = False) -> None:
    """Record cause for a duel. Fresh cause of the same kind renews the old."""
    since = month.date + from_next_month
    for old in month.world.where(Grievance, by=by):
        if old.against is against and old.kind == kind:
            old.since = max(old.since, month.date)
            return
    month.world.add(new(Grievance, by=by, against=against, kind=kind, since=since), by, against, kind)


def lay_charge(month: Month, accused: Character, offence: str, *, guilty: bool, martial: bool = False) -> Charge:
    charge = Charge(accused=accused, offence=offence, guilty=guilty, martial=martial, laid=month.date)
    return month.world.add(charge, accused, offence, month.date.iso)


def send_away(month: Month, man: Character, cause: str, months: int | None = None, *, as_private: bool = False) -> None:
    """Post him to the frontier from next month."""
    posting = Posting(man=man, cause=cause, begins=month.date + 1, months=months, as_private=as_private)
    month.world.add(posting, man, cause)


def is_posted(month: Month, man: Character, cause: str) -> bool:
    return any(posting.cause == cause for posting in month.world.where(Posting, man=man))


def disgrace(month: Month, man: Character, why: str, cause: str = Posting.Cause.DISGRACE) -> None:
    """`why` follows “disgraced by”: “his debts” would not do in his own report, but “unpaid debts” does."""
    if not is_posted(month, man, cause):
        send_away(month, man, cause)
        month.tell(Disgraced(man, why))


def bar(month: Month, man: Character, door: str, months: int | None) -> None:
    """Shut a door for the rest of this month and so many more, or for ever."""
    month.world.add(new(Bar, man=man, door=door, until=None if months is None else month.date + months), man, door)


def barred(month: Month, man: Character, door: str, name: str) -> Refusal:
    for each in month.world.where(Bar, man=man):
        if each.door == door and each.until is None:
            return f"The door of {name} is shut to you for good."
        if each.door == door and each.until is not None and each.until >= month.date:
            return f"The door of {name} is shut to you until {each.until + 1}."
    return None


@for_later_months
def lift_bars(month: Month) -> None:
    for each in month.world.all(Bar):
        if each.until is not None and each.until <= month.date:
            month.world.remove(each)
