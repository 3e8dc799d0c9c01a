"""The court list. It is here, above the civil courts, because it shows courts martial too."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponseBase

from characters.models import Charge, Posting
from characters.month import Month
from characters.viewing import Viewpoint, game_page
from military.rules import courts_martial
from military.rules.regiments import commander_of
from society.models.gaol import GaolTerm
from society.rules.docket import bench, case_against, conviction, is_heard, offence_of
from society.rules.offices import COMMISSIONER, holder, office


class Listing(NamedTuple):
    charge: Charge
    offence: str
    heard: bool
    bench: str = ""
    #: Empty if there is no case to answer.
    sentence: str = ""
    commuted: str = ""
    #: Of a conviction by the dice, on what the viewer knows; `None` before a player.
    chance: float | None = None


def listing(month: Month, charge: Charge) -> Listing:
    case = charge, offence_of(month, charge).name, is_heard(month, charge)
    if charge.martial and (article := courts_martial.article_for(month, charge)):
        president = commander_of(month, charge.accused)
        chance = None if president else courts_martial.conviction(month, charge, article).chance
        court = f"a court martial under {president}" if president else "a court martial"
        return Listing(*case, court, courts_martial.sentence_in_words(month, article), "", chance)
    if not charge.martial and (civil := case_against(month, charge)):
        chance = None if holder(month, civil.court) else conviction(month, charge, civil).chance
        return Listing(*case, bench(month, civil.court), str(civil.sentence), str(civil.commuted or ""), chance)
    return Listing(*case)


@game_page
def courts(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    month = viewpoint.month
    cases = [listing(month, charge) for charge in sorted(month.world.all(Charge), key=lambda each: each.accused.name)]
    commissioner = office(month, COMMISSIONER)
    return viewpoint.render(
        request,
        "military/courts/courts.html",
        heard=[case for case in cases if case.heard],
        waiting=[case for case in cases if not case.heard],
        commissioner=commissioner.incumbent if commissioner else "",
        terms=month.world.all(GaolTerm),
        postings=month.world.where(Posting, cause=Posting.Cause.SENTENCE),
    )
