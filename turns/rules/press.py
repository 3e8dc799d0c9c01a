from characters.foresight import for_later_months
from characters.models import Character
from characters.month import Month, RuleState


class SecretAwards(RuleState, dict[Character, int]):
    """The SP that men have had this month for pieces which they did not sign."""


def reward_authors(month: Month) -> None:
    for key, status in month.awards.items():
        if author := month.living.get(key):
            month.award(author, status, "Your writing for the gazette")


def reward_in_secret(month: Month, author: Character, status: int) -> None:
    month.award(author, status, "Your unsigned writing for the gazette")
    month.state(SecretAwards)[author] = status


@for_later_months
def keep_authors_secret(month: Month) -> None:
    """They have counted toward his level. In the total that the gazette prints, they would name him."""
    for author, status in month.state(SecretAwards).items():
        month.award(author, -status, "Counted toward your level, but left out of the printed total to keep you unknown")
