from typing import Annotated

from msgspec import Meta

from arcadia.engine.calendar import Date
from arcadia.engine.dice import Target
from characters.events.money import Gave, Lent, LoanDeclined, LoanForbidden
from characters.models import Character, Debt
from characters.month import Month
from characters.order import ANYWHERE, AT_LARGE, Affair, Another, Crowns, Preview, Refusal, Round
from characters.petitions import ACCEPT, AS_AN_NPC, REFUSE, ROLL, Petition, Policy
from characters.rules import money
from characters.tables.money import Money

IF_FAIR = "if-fair"
LOANS = Policy(
    "loan",
    "Loans offered to me",
    REFUSE,
    {**AS_AN_NPC, IF_FAIR: "Accept only fair terms"},
    called="offer of a loan",
    terms_after=1,
)
BORROW_UP_TO = Policy("borrow_up_to", "Borrow up to this many crowns if I cannot pay my upkeep", default=0)


class Borrow(Affair, frozen=True):
    """Borrow from the moneylenders. If you cannot repay them on the day, you are disgraced."""

    label = "Borrow money"
    round = Round.MONEY
    where = AT_LARGE

    amount: Crowns = 0

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return None if money.credit_left(month, man) else "The moneylenders will lend you no more."

    def check(self, month: Month, man: Character) -> Refusal:
        limit = money.credit_left(month, man)
        return None if 0 < self.amount <= limit else f"The moneylenders will lend you from 1 to {limit:,} crowns."

    def preview(self, month: Month, man: Character) -> Preview:
        owed = money.with_interest(month, self.amount)
        return Preview(self.amount, note=f"{owed:,} crowns fall due in {money.day_of_repayment(month)}.")

    def carry_out(self, month: Month, man: Character) -> None:
        money.borrow(month, man, self.amount)


class Repay(Affair, frozen=True):
    """Repay the moneylenders early. They take their full interest all the same."""

    label = "Repay the moneylenders"
    round = Round.MONEY
    where = ANYWHERE

    amount: Annotated[Crowns, Meta(description="Before interest. Leave it empty to repay everything.")] = 0

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return None if money.principal(month, man) else "You owe the moneylenders nothing."

    def principal(self, month: Month, man: Character) -> int:
        whole = money.principal(month, man)
        return min(self.amount or whole, whole)

    def cost(self, month: Month, man: Character) -> int:
        return money.with_interest(month, self.principal(month, man))

    def carry_out(self, month: Month, man: Character) -> None:
        money.repay(month, man, self.principal(month, man))


class Payment(Affair, frozen=True):
    round = Round.MONEY
    where = AT_LARGE

    to: Another
    amount: Crowns = 0

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return money.tied_purse(month, man)

    def check(self, month: Month, man: Character) -> Refusal:
        if self.to == man.key:
            return "Name somebody other than yourself."
        return None if self.amount else "Say how many crowns."

    def cost(self, month: Month, man: Character) -> int:
        return self.amount


class Give(Payment, frozen=True):
    """Give crowns to another gentleman."""

    label = "Give money"

    def carry_out(self, month: Month, man: Character) -> None:
        friend = month.living[self.to]
        month.pay(man, self.amount, f"Gift to {friend}")
        month.credit(friend, self.amount, f"Gift from {man}")
        month.tell(Gave(man, friend, self.amount))


class Lend(Payment, frozen=True):
    """Offer another gentleman a loan on your own terms. He must accept them."""

    label = "Offer a loan"

    repay: Annotated[Crowns, Meta(title="To be repaid", description="Leave it empty to charge no interest.")] = 0
    months: Annotated[int, Meta(ge=0, le=120, description="This month counts as the first.")] = 0

    def check(self, month: Month, man: Character) -> Refusal:
        most = self.amount * month.tables[Money].most_repaid_percent // 100
        too_much = f"A loan of {self.amount:,} crowns may ask back {most:,} at most." if self.repay > most else None
        return super().check(month, man) or too_much

    def offer(self, month: Month, man: Character) -> Petition:
        owed, due = self.terms(month)
        text = f"{man} offers to lend you {self.amount:,} crowns, against {owed:,} at the end of {due}."
        if self.usury(month):
            text += " That is worse than the moneylenders’ terms, so a newcomer or a debtor of theirs cannot accept."
        terms = Lend(to=self.to, amount=self.amount, repay=self.repay, months=self.months)
        about = f"{man.key}:{self.amount}:{owed}:{due.iso}"
        return Petition(LOANS, month.living[self.to], about, text, AS_AN_NPC, shows=terms)

    def terms(self, month: Month) -> tuple[int, Date]:
        """What is to be repaid, and at which month's reckoning."""
        return self.repay or self.amount, month.date + ((self.months or month.tables[Money].loan_months) - 1)

    def usury(self, month: Month) -> int:
        """How much more it asks back than the moneylenders would."""
        owed, due = self.terms(month)
        return max(owed - money.fair_repayment(month, self.amount, due - month.date + 1), 0)

    def petitions(self, month: Month, man: Character) -> list[Petition]:
        return [self.offer(month, man)]

    def is_wanted(self, month: Month, man: Character) -> bool:
        borrower, answer = month.living[self.to], self.offer(month, man).answer(month)
        if answer == IF_FAIR:
            to_gentlemen = sum(debt.amount for debt in month.world.where(Debt, borrower=borrower) if debt.lender)
            return not self.usury(month) and self.amount + to_gentlemen <= money.credit_left(month, borrower)
        if answer == ROLL:
            return bool(month.attempt(Target(month.tables[Money].loan_taken_on), man, f"a loan to {borrower}"))
        return answer == ACCEPT

    def carry_out(self, month: Month, man: Character) -> None:
        borrower, usury = month.living[self.to], self.usury(month)
        if not self.is_wanted(month, man):
            month.tell(LoanDeclined(man, borrower))
            return
        if why := (usury and money.tied_purse(month, borrower)) or (
            man.temperament and money.owes_a_rival(month, borrower)
        ):
            month.tell(LoanForbidden(man, borrower, why))
            return
        owed, due = self.terms(month)
        debt = Debt(borrower=borrower, lender=man, amount=owed, usury=usury, due=due)
        month.world.add(debt, borrower, man, month.date.iso)
        month.pay(man, self.amount, f"Loan to {borrower}")
        month.credit(borrower, self.amount, f"Loan from {man}")
        month.tell(Lent(man, borrower, self.amount, owed, due))
