"""What a player may ask of a rival: an evening, a favour or a loan. He says yes, no or a price, and why."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from characters.models import Character, Debt
from characters.order import Activity, Affair
from characters.orders.money import Lend
from characters.rival import Rival
from characters.rules.money import fair_repayment
from characters.sheet import MOST_AFFAIRS, Sheet
from characters.tables.money import Money
from society.orders.clubs import Club, JoinClub, LeaveClub, Toady
from society.orders.influence import GiveFavour
from society.rivals.offices import unpromised
from society.rules.influence import draw
from society.rules.toadying import toadying
from society.tables.influence import Influence
from turns.rivals.replies import engagement, liking, with_first_choice, worth_of_week

#: The most SP that money will persuade him to give up.
MOST_SOLD = 4
#: The regard that he needs beyond friendship, for each level of a favour, to give it for nothing.
REGARD_PER_LEVEL = 5


class Verdict(NamedTuple):
    reason: str
    #: His sheet once he has agreed; with none, he refuses.
    sheet: Sheet | None = None
    price: int = 0
    #: What the man who asked must order that week.
    call: Activity | None = None
    #: The order of his own by which he makes it good.
    offer: Affair | None = None


def ask_evening(rival: Rival, sheet: Sheet, man: Character, week: int) -> Verdict:
    month, host = rival.month, rival.man
    first = next(iter(sheet.weeks[week - 1]), None)
    held = first if isinstance(first, Club) and first.guests else None
    if man in rival.enemies:
        return Verdict("He will not be seen with an enemy.")
    if held and held.admits(man):
        return Verdict("He is receiving that week in any case, and you are welcome.", sheet, call=Toady(host=host.key))
    if held and held.price:
        terms = "He is receiving that week, and has a price for those who are not on his list."
        return Verdict(terms, sheet, held.price, Toady(host=host.key, present=held.price))
    if not host.club or any(isinstance(each, (JoinClub, LeaveClub)) for each in sheet.affairs):
        return Verdict("He has no club to take you to this month.")
    if not held and (reason := engagement(rival, sheet, week)):
        return Verdict(reason)
    if any(
        each and isinstance(each[0], Club) and (man.key in each[0].guest_list or each[0].price) for each in sheet.weeks
    ):
        return Verdict("He has given one evening this month, and that is enough.")

    loss = (0 if held else worth_of_week(rival, sheet, week)) - toadying(month, host, man)[0]
    if (unpaid := loss - liking(rival, man)) > MOST_SOLD:
        return Verdict(f"It would cost him {loss} SP, and no money is worth that.")
    price = max(unpaid, 0) * rival.table.crowns_per_level_for_status * host.social_level
    hosting = held or Club()
    hosting = replace(hosting, price=price) if price else replace(hosting, guests=(*hosting.guest_list, man.key))
    without = replace(sheet, **{f"week{week}": sheet.weeks[week - 1][bool(held) :]})
    reason = f"It would cost him {loss} SP." if price else "It costs him nothing." if loss <= 0 else "He likes you."
    return Verdict(reason, with_first_choice(without, week, hosting), price, Toady(host=host.key, present=price))


def ask_favour(rival: Rival, sheet: Sheet, man: Character, level: int) -> Verdict:
    regard, bribes = rival.regard(man), rival.month.tables[Influence].bribes
    if regard <= 0:
        return Verdict("He does not use his influence for " + ("a stranger." if not regard else "a man he dislikes."))
    if any(isinstance(each, GiveFavour) and each.to == man.key for each in sheet.affairs):
        return Verdict("He has promised you one this month already.")
    if not draw(spare := unpromised(rival), [level]):
        levels = sorted({each.level for each in spare})
        has = f" He could find one of level {' or '.join(map(str, levels))}." if levels else ""
        return Verdict(f"He has no favour of that level to spare.{has}")
    needed = rival.table.friendship + REGARD_PER_LEVEL * level
    if regard >= needed:
        return offering(rival, sheet, GiveFavour(to=man.key, level=level), 0, "He is glad to, though you will owe him.")
    if level > len(bribes):
        return Verdict(f"No money buys such a favour. It takes a regard of {needed}.")
    price = bribes[level - 1] * max(rival.table.favour_price_percent - regard, 1) // 100
    reason = f"It is surer than a bribe, and he gives one for nothing only at a regard of {needed}."
    return offering(rival, sheet, GiveFavour(to=man.key, level=level, price=price), price, reason)


def ask_loan(rival: Rival, sheet: Sheet, man: Character, crowns: int) -> Verdict:
    """He trusts a man with a share of what the moneylenders would, which grows with his regard."""
    month, regard, money = rival.month, rival.regard(man), rival.month.tables[Money]
    if regard < 0:
        return Verdict("He does not lend to a man he dislikes.")
    owing = any(debt.borrower is man for debt in month.world.where(Debt, lender=rival.man))
    if owing or any(isinstance(each, Lend) and each.to == man.key for each in sheet.affairs):
        return Verdict("One loan at a time is his rule.")
    trust = money.credit_per_level * man.social_level * (rival.table.trust_percent + regard) // 100
    if crowns > trust:
        return Verdict(f"He does not know you well enough for more than {trust:,} crowns.")
    if 2 * crowns > rival.purse or Lend.unavailable(month, rival.man):
        return Verdict("He cannot spare it this month.")
    friend = man in rival.friends
    repay = crowns if friend else fair_repayment(month, crowns, money.loan_months)
    loan = Lend(to=man.key, amount=crowns, repay=repay)
    reason = (
        "He takes no interest from a friend." if friend else "He asks the moneylenders’ interest of all but friends."
    )
    return offering(
        rival, sheet, loan, repay - crowns, f"{reason} {repay:,} crowns fall due in {loan.terms(month)[1]}."
    )


def offering(rival: Rival, sheet: Sheet, offer: Affair, price: int, reason: str) -> Verdict:
    if len(sheet.affairs) >= MOST_AFFAIRS or offer.unavailable(rival.month, rival.man):
        return Verdict("He is in no position to, this month.")
    return Verdict(reason, replace(sheet, affairs=(*sheet.affairs, offer)), price, offer=offer)


#: The number is a week, a level or a sum.
REQUESTS: dict[str, Callable[[Rival, Sheet, Character, int], Verdict]] = {
    "evening": ask_evening,
    "favour": ask_favour,
    "loan": ask_loan,
}
