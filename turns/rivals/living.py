"""The last touches to a month: his lady on his arm, and no more wine and show than will gain or keep a level."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from characters import hooks
from characters.order import Activity
from characters.rival import Rival, Wish
from characters.rules.status import status_to_keep, status_to_rise
from characters.tables.status import Status
from society.orders.bawdyhouses import Bawdyhouse
from society.orders.courting import Court
from society.orders.ladies import LeaveLady, Visit
from society.rules.drink import wine_bill
from society.rules.ladies import acknowledged, mistress_of
from society.tables.drink import Drink

#: He drinks for a level that is this many SP beyond what he expects, since guests and dice may do better.
HOPE = 2


class Living(NamedTuple):
    #: As the sheet has it, and in words.
    support: str
    name: str
    why: str = ""


def with_option(wish: Wish, option: str, why: str) -> Wish:
    """The same week, with the option ticked on each alternative that has it."""
    ticked: dict[str, Any] = {option: True}
    alternatives = tuple(replace(each, **ticked) if hasattr(each, option) else each for each in wish.alternatives)
    return wish._replace(alternatives=alternatives, why=f"{wish.why} {why}".strip())


def keep_company(rival: Rival, weeks: dict[int, Wish]) -> None:
    """He takes his lady to an evening that he has anyway, or else gives her the week that he cares for least."""
    month, man = rival.month, rival.man
    lady = mistress_of(month, man)
    if not weeks or not lady or lady.abductor or any(isinstance(each, LeaveLady) for each in rival.affairs):
        return
    outings = [week for week, wish in weeks.items() if hasattr(wish.alternatives[0], "with_lady")]
    if outings and lady is acknowledged(month, man):
        week = min(outings, key=lambda week: len(weeks[week].alternatives))
        weeks[week] = with_option(weeks[week], "with_lady", f"Taking {lady} keeps her content.")
    else:
        week = min(weeks, key=lambda week: weeks[week].appeal)
        weeks[week] = Wish(0, week, (Visit(),), f"Neglected, {lady} would leave you.", None)


def expected_status(rival: Rival, weeks: dict[int, Wish]) -> float:
    month, man = rival.month, rival.man
    firsts = [wish.alternatives[0] for wish in weeks.values()]
    diary = month.diary(man)
    diary.company = any(map(is_company, firsts))
    standing = sum(line.status for line in hooks.standing.collect(month, man))
    diary.company = False
    gains = (
        wish.alternatives[0].preview(month, man).status if wish.status is None else wish.status
        for wish in weeks.values()
    )
    return standing + sum(gains)


def is_company(activity: Activity) -> bool:
    return isinstance(activity, (Visit, Bawdyhouse, Court)) or getattr(activity, "with_lady", False)


def live_up_to_it(rival: Rival, weeks: dict[int, Wish]) -> Living:
    """SP beyond a level are wasted, and so are SP short of one. Wine is the cheaper way to make them up."""
    month, man = rival.month, rival.man
    ways = month.tables[Status].support
    plain_key, plain = next(iter(ways.items()))
    if not man.in_paris:
        return Living(plain_key, plain.name)
    expected, glass = expected_status(rival, weeks), month.tables[Drink].status
    lady = acknowledged(month, man)
    bills = sorted(
        (wine_bill(month, man, lady if getattr(first, "with_lady", False) else None), week)
        for week, wish in weeks.items()
        if getattr(first := wish.alternatives[0], "carouse", True) is False
    )
    offers = sorted(
        (
            sum(bill for bill, _ in bills[:drunk]) + (way.cost_per_level - plain.cost_per_level) * man.social_level,
            drunk,
            key,
        )
        for drunk in range(len(bills) + 1)
        for key, way in ways.items()
    )
    rise, keep = status_to_rise(month, man), status_to_keep(man)
    spare = max(rival.purse, 0)
    aims = (
        (
            rise + 1,
            spare + rival.savings // 10,
            f"to reach the {rise} SP that raise you to level {man.social_level + 1}",
        ),
        (rise, spare + rival.savings // 10, f"to reach the {rise} SP that raise you to level {man.social_level + 1}"),
        (rise - HOPE, spare // 2, f"for a chance of the {rise} SP that raise you to level {man.social_level + 1}"),
        (keep, spare + rival.savings, f"to reach the {keep} SP that keep your level"),
    )
    for aim, means, purpose in aims:
        for crowns, drunk, key in offers:
            if crowns <= means and expected + drunk * glass + ways[key].status >= aim:
                for _, week in bills[:drunk]:
                    weeks[week] = with_option(weeks[week], "carouse", f"The wine is {purpose}.")
                return support_within(rival, key, means - sum(bill for bill, _ in bills[:drunk]), purpose)
    return support_within(rival, plain_key, spare, "")


def support_within(rival: Rival, key: str, means: int, purpose: str) -> Living:
    """“As needed” wastes nothing, but would spend what he has set aside for his debts, so it is for a full purse."""
    ways = rival.month.tables[Status].support
    plain, dearest = (
        min(each.cost_per_level for each in ways.values()),
        max(each.cost_per_level for each in ways.values()),
    )
    if (dearest - plain) * rival.man.social_level <= means:
        return Living("as-needed", "Support as needed", "You pay for finer living only if it gains or keeps a level.")
    why = f"It is {purpose}." if ways[key].status else "Finer living would not change your level this month."
    return Living(key, ways[key].name, why)
