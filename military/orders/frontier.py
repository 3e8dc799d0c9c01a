from arcadia.engine.calendar import MONTHS_IN_A_SEASON
from characters.models import Character, Rank
from characters.month import Month
from characters.order import Affair, Preview, Refusal
from characters.tables.army import FRONTIER, MERCENARIES, Army
from military.events.frontier import Volunteered
from military.models.war import Tour
from military.orders.front import AtTheFront
from military.rules import frontier
from military.rules.chances import Prospect, in_words
from military.rules.marching import detachment, plan_in_force
from military.rules.tours import new_tour, set_out


def forecast(month: Month, tour: Tour) -> Preview:
    chances = Prospect(month, tour).chances(AtTheFront.of(month, tour.man).conduct)
    battle = "each month’s battle" if month.switches.battles == "monthly" else f"the battle of {tour.ends}"
    return Preview(note=f"You leave at once, and your weeks lapse. In {battle}: {in_words(month, chances)}.")


class Volunteer(Affair, frozen=True):
    """Serve three months with a frontier regiment, at your own rank. You keep your place at home."""

    label = "Volunteer for the frontier"

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        if man.church:
            return "A clergyman cannot bear arms."
        if man.regiment == MERCENARIES:
            return "You are under contract to the mercenary company."
        return "You are too ill to march." if man.ill else None

    def preview(self, month: Month, man: Character) -> Preview:
        return forecast(month, new_tour(man, FRONTIER, month.date))

    def carry_out(self, month: Month, man: Character) -> None:
        month.tell(Volunteered(man, set_out(month, new_tour(man, FRONTIER, month.date)).ends))


class VolunteerRegiment(Affair, frozen=True):
    """As colonel, take your whole regiment to the frontier for three months."""

    label = "Volunteer my regiment"

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        if man.rank != Rank.COLONEL or man.regiment not in month.tables[Army].regiments:
            return "You are not the colonel of a regiment."
        if any(plan_in_force(month, month.date + ahead, man.regiment) for ahead in range(MONTHS_IN_A_SEASON)):
            return "Your regiment is wanted for the summer’s war."
        if detachment(month, man.regiment, month.date):
            return "Your regiment is in the field already."
        return "You are too ill to march." if man.ill else None

    def preview(self, month: Month, man: Character) -> Preview:
        return Preview() if self.lacks(month, man) else forecast(month, new_tour(man, man.regiment, month.date))

    def carry_out(self, month: Month, man: Character) -> None:
        frontier.lead_out(month, man)
