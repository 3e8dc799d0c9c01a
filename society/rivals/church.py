"""A rival's career in the church."""

from characters import hooks
from characters.ambition import Ambition, Rung, level_needed
from characters.models import Character
from characters.month import Month
from characters.rival import Rival
from society.orders.church import LeaveChurch, SeekPreferment, Sermon, TakeOrders
from society.orders.missions import Mission
from society.rivals.offices import press
from society.rules.ladies import wife_of
from society.rules.preferment import steps_above, suits
from society.tables.church import Church
from society.tables.missions import Missions
from society.tables.offices import Offices


def is_prelate(month: Month, man: Character) -> bool:
    """Whether his position opens a ministry to him, or is the highest."""
    opening = {kind.open_to.church for kind in month.tables[Offices].kinds.values() if kind.minister and kind.open_to}
    ladder = list(month.tables[Church].positions)
    reached = ladder[: ladder.index(man.church) + 1] if man.church in ladder else []
    return bool(reached) and (not opening.isdisjoint(reached) or not steps_above(month, man))


class Mitre(Ambition):
    key = "mitre"
    name = "a mitre"
    pursuits = ("church",)

    def beckons(self, month: Month, man: Character) -> bool:
        return TakeOrders.exists(month) and not (man.rank or wife_of(month, man) or is_prelate(month, man))

    def rung(self, month: Month, man: Character) -> Rung:
        table = month.tables[Church]
        step = next(iter(steps_above(month, man).values()), table.positions[table.lowest])
        waits = bool(man.church) and not month.date.opens_season
        season = (f"to wait for the preferments of {month.date.season_start + 3}",) * waits
        return Rung(step.name, level_needed(man, step.minimum_level) + season, topic="church")


@hooks.plan.join
def plan(rival: Rival) -> None:
    month, man = rival.month, rival.man
    if man.church and TakeOrders.exists(month):
        serve(rival)
    elif rival.aims_at(Mitre.key) and rival.order(TakeOrders(), "It is the first step, and brings pay and SP at once."):
        rival.suppose(church=month.tables[Church].lowest)


def serve(rival: Rival) -> None:
    month, man = rival.month, rival.man
    if rival.order(SeekPreferment(), "Places are filled only as a season opens, and asking costs nothing."):
        press(rival, suits(month, man)[0].decision(month))
    elif man.church == month.tables[Church].lowest and not rival.advising:
        if rival.fancies("love", 0.003) and rival.order(LeaveChurch()):
            rival.suppose(church="")
            return
        fields = list(month.tables[Missions].locations)
        if fields and rival.fancies("money", 0.03) and rival.order(Mission(location=rival.pick(fields))):
            rival.suppose(whereabouts="abroad")
    if man.in_paris:
        preach(rival)


def preach(rival: Rival) -> None:
    """For the collection, and against an enemy or for a friend if he has one in Paris."""
    sermon = Sermon()
    if (enemies := [each for each in rival.enemies if each.in_paris]) and rival.dares(enemies[0]):
        sermon = Sermon(subject=enemies[0].key)
    elif friends := [each for each in rival.friends if each.in_paris]:
        sermon = Sermon(subject=rival.pick(friends).key, praise=True)
    needy = rival.margin < rival.man.social_level
    rival.wish(2 + 3 * needy, sermon, why="The collection is yours, and it counts as a week of duty.")
