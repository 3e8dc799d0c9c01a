from typing import Annotated

from msgspec import Meta

from arcadia.engine.orders import Pick
from characters.models import Character, Whereabouts
from characters.month import Month
from characters.order import IN_PARIS, Activity, Preview, Refusal
from duelling.events.schools import Practised, Taught
from duelling.orders.duels import AnyWeapon
from duelling.rules.arms import WEAPONS, regimental_weapon, usual_weapon
from duelling.tables.schools import Course, Schools
from society.models.offices import Office
from society.rules.offices import offices_of, unit_name

INSTRUCTOR = "fencing-instructor"

School = Annotated[
    str,
    Pick(lambda month: month.tables[Schools].spellings, "school", lambda _, __, school: isinstance(school, Course)),
    Meta(description="Leave it empty to practise alone."),
]


class Practise(Activity, frozen=True):
    """Work at a weapon, alone or at a fencing school."""

    label = "Practise with a weapon"
    where = IN_PARIS | {Whereabouts.FRONT}

    weapon: Annotated[AnyWeapon, Meta(description="Leave it empty for your regiment’s, or else the rapier.")] = ""
    school: School = ""

    def chosen(self, month: Month, man: Character) -> str:
        return self.weapon or usual_weapon(month, man)

    def course(self, month: Month, man: Character) -> Course:
        table = month.tables[Schools]
        if self.school:
            return table.school(self.school)
        regimental = self.chosen(month, man) == regimental_weapon(month, man)
        return table.regimental_weapon if regimental else table.other_weapon

    def check(self, month: Month, man: Character) -> Refusal:
        if self.school and not man.in_paris:
            return "The schools are in Paris: at the front you can only practise alone."
        course, weapon = self.course(month, man), self.chosen(month, man)
        if course.takes(man.expertise(weapon)):
            return None
        return (
            f"{course.name if self.school else 'Practice alone'} can raise expertise from {course.lowest} to "
            f"{course.highest}, and yours with the {WEAPONS[weapon].lower()} is {man.expertise(weapon):g}."
        )

    def cost(self, month: Month, man: Character) -> int:
        course = self.course(month, man)
        return course.cost + course.cost_per_level * man.social_level

    def preview(self, month: Month, man: Character) -> Preview:
        weapon = self.chosen(month, man)
        reached = self.course(month, man).raises(man.expertise(weapon))
        return Preview(-self.cost(month, man), note=f"{WEAPONS[weapon]} expertise rises to {reached:g}.")

    def carry_out(self, month: Month, man: Character) -> None:
        weapon, school = self.chosen(month, man), self.course(month, man).name if self.school else ""
        month.pay(man, self.cost(month, man), f"A lesson at {school}" if school else "Weapons practice")
        man.set_expertise(weapon, self.course(month, man).raises(man.expertise(weapon)))
        month.tell(Practised(man, WEAPONS[weapon].lower(), school, man.expertise(weapon)))


def instructorship(month: Month, man: Character) -> Office | None:
    return next((office for office in offices_of(month, man) if office.kind == INSTRUCTOR), None)


class Teach(Activity, frozen=True):
    """Give a week to the pupils of the school where you are instructor."""

    label = "Teach fencing"
    duty = "teaching"

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        return None if instructorship(month, man) else "You are not the instructor of a fencing school."

    def preview(self, month: Month, man: Character) -> Preview:
        owed = month.tables[Schools].teaching_weeks
        return Preview(note="Keeps your post." if owed else "Your post does not require it.")

    def carry_out(self, month: Month, man: Character) -> None:
        if post := instructorship(month, man):
            month.tell(Taught(man, unit_name(month, post)))
