from characters.month import Month
from domains.events.income import Forfeited, Revolt, RevoltEnded
from domains.models import Holding
from domains.rules.holdings import pass_to_a_lord
from domains.tables.holdings import Holdings
from domains.tables.income import Income


def heed_the_people(month: Month, holding: Holding) -> None:
    """A revolt begins, ends, or has lasted long enough to unseat him."""
    since, patience = holding.in_revolt_since, month.tables[Income].months_of_revolt
    if holding.loyalty > -month.tables[Holdings].greatest_rating:
        if since is not None:
            holding.in_revolt_since = None
            month.tell(RevoltEnded(holding.master, holding))
    elif since is None:
        holding.in_revolt_since = month.date
        month.tell(Revolt(holding.master, holding, month.date + patience))
    elif month.date - since >= patience:
        unseated = holding.master
        pass_to_a_lord(month, holding)
        holding.loyalty, holding.in_revolt_since = 0, None
        month.tell(Forfeited(unseated, holding, holding.lord))
