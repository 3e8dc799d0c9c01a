from characters.models import Character, Rank, Weapon
from characters.month import Month
from characters.order import Affair, Preview, Refusal
from characters.petitions import Policy
from characters.tables.army import MERCENARIES, Army
from military.events.mercenaries import SignedOn
from military.orders.regiments import unfit_to_enlist
from military.rules.commissions import enrol
from military.tables.mercenaries import Mercenaries

STAY_IN_PARIS = Policy("company_stays_in_paris", "As the mercenaries’ major, keep the company near Paris", False)


class JoinMercenaries(Affair, frozen=True):
    """Sign on with the mercenary company: good pay, no duties and no glory, for whoever hires it."""

    label = "Join the mercenaries"

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        table = month.tables[Mercenaries]
        if man.rank:
            return "You must first resign from your present service."
        if man.full_endurance < table.minimum_endurance:
            return f"The company takes nobody with less than {table.minimum_endurance} endurance."
        if max(map(man.expertise, Weapon.values)) < table.minimum_expertise:
            return f"The company wants expertise {table.minimum_expertise} in some weapon."
        return unfit_to_enlist(month, man)

    def preview(self, month: Month, man: Character) -> Preview:
        terms = month.tables[Army].mercenaries.ranks[Rank.PRIVATE]
        return Preview(note=f"{terms.pay} crowns a month, and {terms.status} SP in any month in Paris.")

    def carry_out(self, month: Month, man: Character) -> None:
        enrol(month, man, MERCENARIES)
        month.tell(SignedOn(man))
