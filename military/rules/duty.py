from collections.abc import Iterator

from characters import hooks, order
from characters.foresight import for_later_months
from characters.models import Character, Charge
from characters.month import WEEKS, Month
from characters.rules.records import lay_charge
from characters.tables.army import Army
from military.events.duty import Shirked
from military.models.regiments import Fatigue
from military.orders.duty import Duty
from military.tables.duty import Service

DUTY = Duty()
BREACH = "breach-of-discipline"


def extra_duty(month: Month, man: Character, weeks: int) -> None:
    month.world.add(Fatigue(man=man, weeks=weeks, due=month.date + 1), man)


def fatigues(month: Month, man: Character) -> list[Fatigue]:
    return [each for each in month.world.where(Fatigue, man=man) if each.due <= month.date]


def weeks_owed(month: Month, man: Character) -> int:
    if not man.regiment or not man.in_paris or man.ill or man.regiment not in month.tables[Army].regiments:
        return 0
    usual = month.tables[Service].weeks.get(man.rank, 0)
    return min(max([usual, *(each.weeks for each in fatigues(month, man))]), len(WEEKS))


@hooks.duties.join
def duties(month: Month, man: Character) -> Iterator[order.Duty]:
    if weeks := weeks_owed(month, man):
        yield order.Duty(weeks, DUTY)


def reported_this_month(month: Month, man: Character) -> bool:
    return any(each.offence == BREACH and each.laid == month.date for each in month.world.where(Charge, accused=man))


@for_later_months
def report_shirkers(month: Month) -> None:
    """A week that was not his to choose, such as one in gaol, excuses a week of duty."""
    for man in month.in_paris():
        owed, diary = weeks_owed(month, man), month.diary(man)
        done = diary.duties.get(DUTY.duty, 0)
        if done + len(diary.forced) < owed:
            man.lapsed_in = month.date
            if not reported_this_month(month, man):
                lay_charge(month, man, BREACH, guilty=True, martial=True)
            month.tell(Shirked(man, done, owed))
    for each in month.world.all(Fatigue):
        if each.due <= month.date and each.man.in_paris and not each.man.ill:
            month.world.remove(each)
