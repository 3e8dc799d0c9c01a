from characters.models import Character
from characters.month import Month
from characters.order import Activity, Preview, Refusal
from characters.tables.army import Army
from military.events.duty import Drilled, Graduated, StoodGuard, Studied
from military.tables.duty import Service


class Duty(Activity, frozen=True):
    """A week with your regiment, which is also free practice with its weapon."""

    label = "Do regimental duty"
    duty = "regiment"

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return None if man.regiment in month.tables[Army].regiments else "You are in no regiment."

    def drill(self, month: Month, man: Character) -> tuple[str, float]:
        """The regiment's weapon, and the expertise in it that he would gain."""
        table, weapon = month.tables[Service], month.tables[Army].regiments[man.regiment].weapon
        skill = man.expertise(weapon)
        teachable = table.practice_from <= skill < table.practice_up_to
        return weapon, min(table.practice_gain, table.practice_up_to - skill) if teachable else 0

    def preview(self, month: Month, man: Character) -> Preview:
        if self.lacks(month, man):
            return Preview()
        weapon, gain = self.drill(month, man)
        return Preview(note=f"Adds {gain:g} to your {weapon}." if gain else "")

    def carry_out(self, month: Month, man: Character) -> None:
        weapon, gain = self.drill(month, man)
        man.set_expertise(weapon, man.expertise(weapon) + gain)
        month.tell(Drilled(man, weapon, f"{man.expertise(weapon):g}") if gain else StoodGuard(man))


class Study(Activity, frozen=True):
    """A week at the military academy, for a man of little military ability."""

    label = "Study at the military academy"

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        limit = month.tables[Service].study_below_ability
        return None if man.military_ability < limit else f"The academy cannot raise military ability past {limit}."

    def cost(self, month: Month, man: Character) -> int:
        return month.tables[Service].study_cost

    def preview(self, month: Month, man: Character) -> Preview:
        table = month.tables[Service]
        note = f"Every {table.study_weeks} weeks add {table.study_gain:g} to your military ability."
        return Preview(-table.study_cost, note=f"{note} You have done {man.weeks_studied}.")

    def carry_out(self, month: Month, man: Character) -> None:
        table = month.tables[Service]
        month.pay(man, table.study_cost, "The military academy")
        man.weeks_studied += 1
        if man.weeks_studied < table.study_weeks:
            month.tell(Studied(man, man.weeks_studied, table.study_weeks))
            return
        man.weeks_studied = 0
        man.ability_halves += round(2 * table.study_gain)
        month.tell(Graduated(man, f"{man.ability_halves / 2:g}"))
