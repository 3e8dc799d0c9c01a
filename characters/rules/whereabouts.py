from characters.foresight import for_later_months
from characters.month import Month


@for_later_months
def travel(month: Month) -> None:
    """Those who come home, or are taken away, “at the end of the month” do so after its reckoning."""
    for man in month.men():
        if bound_for := month.diary(man).bound_for:
            man.whereabouts = bound_for
