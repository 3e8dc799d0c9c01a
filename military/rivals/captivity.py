from characters import hooks
from characters.models import Character, Whereabouts
from characters.month import Month
from characters.rival import Rival
from military.orders.captivity import GiveUp, Ransom
from military.orders.escape import MOST_COMPANIONS, Escape
from military.orders.rescue import Rescue, RescueLady
from military.orders.treachery import QuitSpying, Treachery
from military.rules.captivity import captives, cell_of, held_with, last_month
from military.rules.treachery import worth
from society.rules.abductions import abducted

#: Of the four weeks that any rival can work out for an occasion, the one that means “we go this month”.
AGREED = 1


@hooks.plan.join
def plan(rival: Rival) -> None:
    if rival.man.whereabouts == Whereabouts.CAPTIVE:
        if not rival.advising:
            get_out(rival)
        elif not rival.order(Ransom(), "It is the safest way out.", from_savings=True):
            rival.order(Escape(), "You cannot pay your ransom, and a prisoner has only so long.")
        return
    if not QuitSpying.lacks(rival.month, rival.man) and rival.fancies("society", 0.5):
        rival.order(QuitSpying())
    if rival.man.in_paris:
        help_a_prisoner(rival)
        help_a_lady(rival)


def get_out(rival: Rival) -> None:
    """He offers his ransom if he can, and tries something else in case it is refused."""
    month, man = rival.month, rival.man
    can_pay = rival.order(Ransom(), from_savings=True)
    cell = [each for each in (man, *held_with(month, man)) if each.temperament]
    leader = min(cell, key=lambda each: each.key)
    if 1 < len(cell) <= MOST_COMPANIONS and rival.week_of(leader, "escape") == AGREED:
        rival.order(Escape(companions=tuple(each.key for each in cell[1:])))
    # Treachery frees a man whom the enemy values twice as often as it kills him, which is better than waiting.
    elif rival.fancies("crime", 0.9 if worth(month, man)[1] else 0.4):
        rival.order(Treachery())
    elif not can_pay and rival.fancies("money", 0.5 if man.ill else 0.35):
        rival.order(GiveUp())
    elif rival.fancies("war", 0.8 if month.date >= last_month(month, cell_of(month, man)) else 0.4):
        rival.order(Escape())


def prisoners(month: Month) -> list[Character]:
    return list(captives(month).values())


def help_a_prisoner(rival: Rival) -> None:
    """He ransoms a friend if he can. For a friend or a comrade he may ride out instead."""
    if rival.advising or not (held := rival.month.cached(prisoners)):
        return
    prisoner = next((each for each in rival.friends if each.whereabouts == Whereabouts.CAPTIVE), rival.pick(held))
    friend, comrade = prisoner in rival.friends, rival.man.regiment and rival.man.regiment == prisoner.regiment
    if (friend or (comrade and rival.fancies("money", 0.1))) and rival.order(Ransom(prisoner=prisoner.key)):
        return
    if prisoner not in rival.enemies and rival.fancies("war", 0.1 if friend else 0.03 if comrade else 0.005):
        rival.order(Rescue(prisoner=prisoner.key))


def help_a_lady(rival: Rival) -> None:
    for lady in abducted(rival.month).values():
        if lady.lover is rival.man or rival.fancies("love", 0.015):
            rival.wish(8, RescueLady(lady=lady.key), week=AGREED, why=f"{lady} has been carried off.")
