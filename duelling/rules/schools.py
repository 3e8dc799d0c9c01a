from characters import hooks
from characters.models import Character
from characters.month import Month
from characters.order import Duty
from duelling.events.schools import InstructorDismissed
from duelling.orders.schools import Teach, instructorship
from duelling.tables.schools import Schools
from society.rules.offices import unit_name, vacate_office


@hooks.duties.join
def duties(month: Month, man: Character) -> list[Duty]:
    weeks = month.tables[Schools].teaching_weeks
    return [Duty(weeks, Teach())] if weeks and instructorship(month, man) else []


def review_instructors(month: Month) -> None:
    """One who is ill or away from Paris is excused."""
    if not (weeks := month.tables[Schools].teaching_weeks):
        return
    for man in month.in_paris():
        post = instructorship(month, man)
        if post and not man.ill and month.diary(man).duties.get(Teach.duty, 0) < weeks:
            vacate_office(month, post)
            month.tell(InstructorDismissed(man, unit_name(month, post)))
