from characters.events.health import Rested, Retreated
from characters.models import Character, Whereabouts
from characters.month import Month
from characters.order import IN_PARIS, Activity, Preview
from characters.rules.health import heal
from characters.tables.health import Health


class Rest(Activity, frozen=True):
    """Do nothing, and let your wounds mend."""

    label = "Rest"
    where = IN_PARIS | {Whereabouts.FRONT}
    open_to_the_ill = True

    def preview(self, month: Month, man: Character) -> Preview:
        hurt = man.endurance < man.full_endurance and not man.ill
        return Preview(note=f"Heals {month.tables[Health].healing_at_rest} endurance." if hurt else "")

    def carry_out(self, month: Month, man: Character) -> None:
        month.tell(Rested(man, heal(month, man, month.tables[Health].healing_at_rest)))


class Monastery(Activity, frozen=True):
    """Be nursed by the monks: wounds mend faster, and an illness is likelier to pass."""

    label = "Stay at the monastery"
    open_to_the_ill = True

    def cost(self, month: Month, man: Character) -> int:
        return man.social_level * month.tables[Health].monastery_cost_per_level

    def preview(self, month: Month, man: Character) -> Preview:
        healing = f"Heals {month.tables[Health].healing_at_monastery} endurance."
        return Preview(-self.cost(month, man), note="Helps you to recover." if man.ill else healing)

    def carry_out(self, month: Month, man: Character) -> None:
        month.pay(man, self.cost(month, man), "Alms to the monastery")
        month.diary(man).monastery = True
        month.tell(Retreated(man, heal(month, man, month.tables[Health].healing_at_monastery)))
