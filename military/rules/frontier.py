"""Going to the frontier, willingly or not, and coming home from any tour."""

from characters.foresight import for_later_months
from characters.models import Character, Posting, Rank, Whereabouts
from characters.month import Month
from characters.tables.army import FRONTIER, MERCENARIES, Army
from military.events.frontier import CameHome, RegimentVolunteered, SentToTheFrontier, StillServing
from military.models.war import Detachment, Tour
from military.rules.casualties import bear_wound
from military.rules.formation import units_owed
from military.rules.marching import can_march, penal_tour, postings_in_force
from military.rules.tours import ends_a_season, new_tour, season_from, set_out, tour_of
from military.tables.plans import Plans
from society.rules.offices import lose_appointments


def begin_postings(month: Month) -> None:
    posted = {posting.man for posting in month.world.all(Posting) if posting.man.alive}
    for man in sorted(posted, key=month.precedence):
        postings = postings_in_force(month, man)
        if any(each.cause != Posting.Cause.SENTENCE for each in postings):
            lose_appointments(month, man)
        if tour := penal_tour(month, man):
            set_out(month, tour)
            month.tell(SentToTheFrontier(man, cause_of(postings[0])))
        elif any(each.as_private for each in postings) and (tour := tour_of(month, man)) and not tour.rank:
            tour.rank = Rank.PRIVATE


def cause_of(posting: Posting) -> str:
    cause = str(Posting.Cause(posting.cause).label)
    return f"{cause}, with {posting.months} months to serve" if (posting.months or 0) > 1 else cause


def lead_out(month: Month, colonel: Character) -> None:
    """The regiment's adjutant and chaplain go with it, and the ill follow on recovery."""
    key, until = colonel.regiment, season_from(month.date)
    regiment = month.tables[Army].regiments[key]
    men = [man for man in month.in_paris() if man is not colonel and can_march(man) and key in units_owed(month, man)]
    for man in (colonel, *men):
        set_out(month, new_tour(man, key, month.date))
    mission = month.tables[Plans].mission(regiment.brigade, month.roll("1d6", colonel, "force deployment").total)
    month.world.add(Detachment(regiment=key, mission=mission, until=until, volunteered=True), key)
    month.tell(RegimentVolunteered(colonel, regiment.name, str(mission.label).lower(), until, men))


@for_later_months
def come_home(month: Month) -> None:
    for tour in sorted(month.world.all(Tour), key=lambda tour: month.precedence(tour.man)):
        man = tour.man
        in_garrison = tour.unit == MERCENARIES and man.whereabouts == Whereabouts.ABROAD
        if not man.alive or not (man.whereabouts == Whereabouts.FRONT or in_garrison):
            month.world.remove(tour)
        elif not still_posted(month, tour) and tour.ends <= month.date:
            bring_home(month, tour)
        elif month.switches.battles == "monthly" and ends_a_season(month, tour):
            # Ruling: with one battle to a season he could never be caught with plunder, so he keeps it by him.
            tour.plunder = 0
    for each in month.world.all(Detachment):
        if each.until <= month.date:
            month.world.remove(each)


def still_posted(month: Month, tour: Tour) -> bool:
    """Count the month against his oldest sentence, since sentences are served one after another."""
    postings = postings_in_force(month, tour.man) if tour.unit == FRONTIER else []
    if sentence := next((each for each in postings if each.months is not None), None):
        sentence.months = max((sentence.months or 0) - 1, 0)
        if not sentence.months:
            postings.remove(sentence)
            month.world.remove(sentence)
    if postings:
        month.tell(StillServing(tour.man, cause_of(postings[0])))
    return bool(postings)


def bring_home(month: Month, tour: Tour) -> None:
    diary = month.diary(tour.man)
    diary.bound_for = diary.bound_for or Whereabouts.PARIS
    if tour.wounded:
        bear_wound(month, tour.man)
    month.world.remove(tour)
    month.tell(CameHome(tour.man))
