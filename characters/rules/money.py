from collections.abc import Iterator

from arcadia.engine.calendar import Date
from arcadia.engine.events import Line
from arcadia.engine.tables import band
from characters import hooks
from characters.events.money import Borrowed, Defaulted, FellBehind, Repaid
from characters.foresight import foreseen
from characters.models import Character, Debt, Posting
from characters.month import Month
from characters.order import Refusal
from characters.rules.records import is_posted, send_away
from characters.tables.money import Money


def wealth(month: Month, man: Character) -> str:
    return band(month.tables[Money].wealth, man.cash).name


@hooks.income.join
def income(month: Month, man: Character) -> Iterator[Line]:
    if man.allowance:
        yield Line("Allowance", man.allowance)


@hooks.upkeep.join
def upkeep(month: Month, man: Character) -> Iterator[Line]:
    for debt in month.world.where(Debt, borrower=man):
        if debt.due <= month.date:
            yield Line(f"Debt to {debt.lender or 'the moneylenders'}", -payable(month, debt))


def moneylenders_debts(month: Month, man: Character) -> list[Debt]:
    debts = (debt for debt in month.world.where(Debt, borrower=man) if debt.lender is None)
    return sorted(debts, key=lambda debt: debt.due)


def principal(month: Month, man: Character) -> int:
    return sum(debt.amount for debt in moneylenders_debts(month, man))


def credit_left(month: Month, man: Character) -> int:
    return max(man.social_level * month.tables[Money].credit_per_level - principal(month, man), 0)


def loss_of(percent: int, crowns: int) -> int:
    """A cost or a loss rounds up."""
    return -(-crowns * percent // 100)


def with_interest(month: Month, amount: int) -> int:
    return amount + loss_of(month.tables[Money].interest_percent, amount)


def owed(month: Month, debt: Debt) -> int:
    return debt.amount if debt.lender else with_interest(month, debt.amount)


def payable(month: Month, debt: Debt) -> int:
    """Usury waits while he owes the moneylenders, or he could borrow from them to hand their money to a friend."""
    waiting = min(debt.usury, debt.amount) if debt.usury and principal(month, debt.borrower) else 0
    return owed(month, debt) - waiting


def fair_repayment(month: Month, amount: int, months: int) -> int:
    """The most that a loan can ask back on terms no worse than the moneylenders': a shorter one earns less."""
    table = month.tables[Money]
    return amount - (-amount * table.interest_percent * min(months, table.loan_months) // (100 * table.loan_months))


def needs_leave(month: Month, man: Character) -> Refusal:
    free_from = man.arrived + month.tables[Money].newcomer_months
    if month.date < free_from and not man.has_leave:
        return f"A newcomer needs the GM’s leave for that until {free_from}."
    return None


def tied_purse(month: Month, man: Character) -> Refusal:
    """Why he may not hand money to another player: by a gift, a loan, retiring, or borrowing on harsh terms."""
    if principal(month, man):
        return "You must first repay the moneylenders."
    return owes_a_rival(month, man) or needs_leave(month, man)


def owes_a_rival(month: Month, man: Character) -> Refusal:
    """Rivals cannot disgrace a man who does not pay, so he may owe only one of them."""
    rivals = (debt.lender for debt in month.world.where(Debt, borrower=man) if debt.lender and debt.lender.temperament)
    return next((f"You must first repay {creditor}." for creditor in rivals), None)


def is_insolvent(month: Month, man: Character) -> bool:
    return with_interest(month, principal(month, man)) > man.cash


def may_not_pay(month: Month, man: Character, seller: Character) -> Refusal:
    """A price paid to another player could be a gift in disguise. One paid to a rival cannot."""
    return None if seller.temperament else tied_purse(month, man)


def day_of_repayment(month: Month) -> Date:
    """Of what the moneylenders lend now. This month's reckoning counts as the first."""
    return month.date + (month.tables[Money].loan_months - 1)


def borrow(month: Month, man: Character, amount: int) -> None:
    due = day_of_repayment(month)
    month.world.add(Debt(borrower=man, amount=amount, due=due), man, month.date.iso)
    month.credit(man, amount, "Loan from the moneylenders")
    month.tell(Borrowed(man, amount, with_interest(month, amount), due))


def repay(month: Month, man: Character, amount: int) -> None:
    """Pay off so much of the principal, earliest due first, with its full interest."""
    paid = with_interest(month, amount)
    month.pay(man, paid, "Repaid the moneylenders")
    write_off(month, man, amount)
    month.tell(Repaid(man, "the moneylenders", paid))
    if not overdue(month, man):
        lift_disgrace_of_debt(month, man)


def write_off(month: Month, man: Character, amount: int) -> None:
    for debt in moneylenders_debts(month, man):
        part = min(amount, debt.amount)
        amount -= part
        debt.amount -= part
        if not debt.amount:
            month.world.remove(debt)


def overdue(month: Month, man: Character) -> list[Debt]:
    return [debt for debt in moneylenders_debts(month, man) if debt.due < month.date]


def cancel_unpaid_debts(month: Month, man: Character) -> None:
    """A mention in despatches cancels the debts that disgraced him."""
    for debt in overdue(month, man):
        month.world.remove(debt)
    lift_disgrace_of_debt(month, man)


def lift_disgrace_of_debt(month: Month, man: Character) -> None:
    for posting in month.world.where(Posting, man=man):
        if posting.cause == Posting.Cause.DEBT:
            month.world.remove(posting)


def awaits_repayment(month: Month, man: Character) -> bool:
    return any(debt.due <= month.date for debt in month.world.where(Debt, lender=man))


@foreseen(doubtful=awaits_repayment)
def call_in_debts(month: Month) -> None:
    """The moneylenders come first, and take all or nothing. A gentleman takes what there is, and waits for the rest."""
    for man in month.men():
        if due := [debt for debt in month.world.where(Debt, borrower=man) if debt.due <= month.date]:
            if amount := sum(debt.amount for debt in due if debt.lender is None):
                face_the_moneylenders(month, man, amount)
            for debt in due:
                if debt.lender:
                    pay_lender(month, debt, debt.lender)


def face_the_moneylenders(month: Month, man: Character, amount: int) -> None:
    if man.cash >= with_interest(month, amount):
        repay(month, man, amount)
    elif not is_posted(month, man, Posting.Cause.DEBT):
        send_away(month, man, Posting.Cause.DEBT)
        month.tell(Defaulted(man, with_interest(month, amount)))


def pay_lender(month: Month, debt: Debt, lender: Character) -> None:
    man, paid = debt.borrower, min(payable(month, debt), debt.borrower.cash)
    month.pay(man, paid, f"Repaid {lender}")
    month.credit(lender, paid, f"Repaid by {man}")
    debt.amount -= paid
    if debt.amount:
        month.tell(FellBehind(man, lender, debt.amount))
    else:
        month.world.remove(debt)
        month.tell(Repaid(man, lender, paid))
