from characters import hooks
from characters.rival import Rival
from society.orders.church import LeaveChurch, SeekPreferment, Sermon, TakeOrders
from society.orders.missions import Mission
from society.rivals.offices import press
from society.rules.preferment import suits
from society.tables.church import Church
from society.tables.missions import Missions


@hooks.plan.join
def plan(rival: Rival) -> None:
    man = rival.man
    if man.church:
        serve(rival)
    elif not man.rank and man.in_paris and rival.fancies("church", 0.012):
        rival.order(TakeOrders())


def serve(rival: Rival) -> None:
    month, man = rival.month, rival.man
    if rival.order(SeekPreferment()):
        press(rival, suits(month, man)[0].decision(month))
    elif man.church == month.tables[Church].lowest:
        if rival.fancies("love", 0.03) and rival.order(LeaveChurch()):
            return
        if rival.fancies("money", 0.15 if rival.purse < 100 else 0.02):
            rival.order(Mission(location=rival.pick(list(month.tables[Missions].locations))))
    if man.in_paris and rival.fancies("church", 0.15) and rival.others:
        subject = rival.pick(rival.others)
        rival.wish(4, Sermon(subject=subject.key, praise=rival.pick((True, False))))
