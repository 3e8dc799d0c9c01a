from collections.abc import Iterator

from arcadia.engine.events import Line
from characters import hooks
from characters.events.status import Destitute, Economised, Fell, Judged, Rose
from characters.foresight import for_later_months
from characters.models import Character
from characters.month import Month
from characters.tables.status import Status, Support


def status_to_rise(month: Month, man: Character) -> int:
    return month.tables[Status].status_per_level_to_rise * (man.social_level + 1)


def status_to_keep(man: Character) -> int:
    return man.social_level if man.in_paris else 0


def set_level(man: Character, level: int) -> None:
    man.social_level = max(level, 1)
    man.peak_level = max(man.peak_level, man.social_level)


def lose_level(month: Month, man: Character) -> None:
    if man.social_level > 1:
        set_level(man, man.social_level - 1)
        month.tell(Fell(man, man.social_level))


def support_line(man: Character, support: Support) -> Line:
    return Line(support.name, -support.cost_per_level * man.social_level, support.status)


def support_himself(month: Month, man: Character, chosen: Support) -> None:
    """He pays for the way of living that he chose, or else for the best that he can."""
    dearest = min(chosen.cost_per_level, man.cash // man.social_level)
    affordable = [each for each in month.tables[Status].support.values() if each.cost_per_level <= dearest]
    if not affordable:
        month.pay(man, man.cash, "What living you could afford")
        month.diary(man).destitute = True
        month.tell(Destitute(man))
        return
    month.post(man, [support_line(man, affordable[-1])])
    if affordable[-1] != chosen:
        month.tell(Economised(man))


def wants_company(month: Month, man: Character) -> bool:
    return man.in_paris and not (man.church or man.ill or month.diary(man).company)


@hooks.standing.join
def standing(month: Month, man: Character) -> Iterator[Line]:
    if wants_company(month, man):
        lost = (man.months_alone + 1) * month.tables[Status].status_lost_per_month_alone
        yield Line("No female company", status=-lost)


@for_later_months
def count_months_alone(month: Month) -> None:
    for man in month.men():
        man.months_alone = man.months_alone + 1 if wants_company(month, man) else 0


def change_levels(month: Month) -> None:
    for man in month.men():
        diary, to_rise = month.diary(man), status_to_rise(month, man)
        level = man.social_level
        if not diary.level_settled:
            to_keep = status_to_keep(man)
            month.tell(Judged(man, man.status, to_keep, to_rise))
            if man.status >= to_rise:
                level += 1
            elif man.in_paris and man.status < to_keep:
                level -= 1
        was = man.social_level
        set_level(man, level - diary.destitute)
        if man.social_level != was:
            month.tell((Rose if man.social_level > was else Fell)(man, man.social_level))
