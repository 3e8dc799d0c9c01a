from typing import Annotated

from msgspec import Meta

from arcadia.engine.dice import Target
from arcadia.engine.events import listed
from characters.models import Character
from characters.month import Month
from characters.order import AT_LARGE, Affair, Crowns, Preview, Refusal
from society.models.embezzlement import Embezzlement
from society.models.offices import Office
from society.rules.embezzlement import Skimming, awaits_trial_for_it, cook_the_books, embezzle, post_of_trust, trust_in
from society.tables.embezzlement import Embezzling, Sum

RISKS = {"court-martial": "a court martial", "trial": "a trial and your office", "unrest": "unrest, and your office"}


class Embezzle(Affair, frozen=True):
    """Help yourself to the money that your office handles. The more you take, the likelier it is to be missed."""

    label = "Embezzle"
    repeats = True
    where = AT_LARGE

    amount: Annotated[Crowns, Meta(description="At the theatre leave it empty: you take a share of the sales.")] = 0

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        post = post_of_trust(month, man)
        if post is None:
            return "You hold no office that handles the King’s money."
        if awaits_trial_for_it(month, man, post):
            return "The auditors have your books."
        for earlier in month.world.where(Embezzlement, man=man):
            if earlier.until >= month.date:
                return f"You have already helped yourself, and cannot again until {earlier.until + 1}."
        return None

    def theft(self, month: Month, man: Character) -> tuple[Office, Sum]:
        """For an order that has passed its check."""
        post = post_of_trust(month, man)
        assert post
        return post, next(each for each in trust_in(month, post).sums if each.amount in (0, self.amount))

    def check(self, month: Month, man: Character) -> Refusal:
        post = post_of_trust(month, man)
        amounts = [each.amount for each in trust_in(month, post).sums] if post else []
        if 0 in amounts or self.amount in amounts:
            return None
        return f"The sums that your office can hide are {listed(amounts) or 'none'} crowns."

    def preview(self, month: Month, man: Character) -> Preview:
        post, taken = self.theft(month, man)
        gain = f"{taken.amount:,} crowns" if taken.amount else f"{month.tables[Embezzling].takings_percent}% of sales"
        note = f"You gain {gain}. If it is noticed, you risk {RISKS[trust_in(month, post).on_higher_roll]}."
        return Preview(chance=1 - Target(taken.caught_on).chance, note=note)

    def carry_out(self, month: Month, man: Character) -> None:
        post, taken = self.theft(month, man)
        cook_the_books(month, man, post, taken)
        if taken.amount:
            embezzle(month, man, post, taken.amount, taken.caught_on)
        else:
            month.state(Skimming).append(man)
