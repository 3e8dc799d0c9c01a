"""A rival works at his fencing, and may live for it."""

from characters import hooks
from characters.ambition import Ambition, Rung, level_needed
from characters.models import Character
from characters.month import Month
from characters.rival import Rival
from duelling.orders.schools import Practise, Teach, instructorship
from duelling.rules.arms import usual_weapon
from duelling.tables.schools import Schools
from society.tables.offices import Offices


class Sword(Ambition):
    key = "sword"
    name = "a fencing school of his own"
    pursuits = ("duelling",)

    def beckons(self, month: Month, man: Character) -> bool:
        return bool(month.tables[Offices].schools) and not man.church and not instructorship(month, man)

    def rung(self, month: Month, man: Character) -> Rung:
        school = min(month.tables[Offices].schools, key=lambda each: each.terms.expertise)
        skill, needed = man.expertise(usual_weapon(month, man)), school.terms.expertise
        practice = (f"expertise of {needed:g}, where you have {skill:g}",) * (skill < needed)
        return Rung(
            f"Instructor at {school.name}", level_needed(man, school.terms.minimum_level) + practice, 0, "schools"
        )


@hooks.plan.join
def plan(rival: Rival) -> None:
    month, man = rival.month, rival.man
    if not man.in_paris:
        return
    if instructorship(month, man) and rival.fancies("duelling", 0.1):
        rival.wish(2, Teach())
    keenness, skill = rival.taste("duelling"), man.expertise(usual_weapon(month, man))
    schools = month.tables[Schools].schools.items()
    lessons = (Practise(school=key) for key, each in schools if each.takes(skill) and 3 * each.cost <= rival.purse)
    lesson = next(lessons, Practise())
    weeks = 1 + (keenness > 1 and lesson.course(month, man).takes(lesson.course(month, man).raises(skill)))
    for week in range(1, weeks + 1):
        why = "Expertise wins duels, and opens posts in the fencing schools."
        rival.wish(min(keenness, 2.5 + rival.aims_at(Sword.key)) / week + 0.1, lesson, why=why)
