"""A rival's career in the army."""

from arcadia.engine.calendar import Moon
from characters import hooks
from characters.models import Posting, Rank
from characters.rival import Rival
from characters.tables.army import MERCENARIES, Army
from military.orders.duty import Study
from military.orders.front import MOST, AtTheFront
from military.orders.frontier import Volunteer, VolunteerRegiment
from military.orders.horses import BuyHorse, SellHorse
from military.orders.mercenaries import JoinMercenaries
from military.orders.plans import Commit, Deploy, Organise
from military.orders.regiments import BuyRank, JoinRegiment, Resign, Transfer
from military.rules.commissions import application, best_rank, would_consider
from military.rules.horses import has_a_spare
from military.rules.roster import rank_above
from military.tables.plans import Plans


@hooks.plan.join
def plan(rival: Rival) -> None:
    man = rival.man
    if man.rank or not man.in_paris:
        steel_himself(rival)
    if rival.month.date.month in (Moon.SEPTEMBER, Moon.MAY):
        direct_the_war(rival)
    if man.regiment == MERCENARIES:
        if rival.fancies("society", 0.15):
            rival.order(Resign())
    elif man.in_paris and not man.church:
        keep_stable(rival)
        (advance if man.rank else enlist)(rival)
        seek_glory(rival)


def steel_himself(rival: Rival) -> None:
    """The disgraced have most to gain by bravery; those who care little for war are the likeliest to hang back."""
    if rival.month.world.where(Posting, man=rival.man):
        rival.write(AtTheFront(bravery=1))
    elif rival.fancies("war", 0.15):
        rival.write(AtTheFront(bravery=rival.pick((1, 1, 2, MOST))))
    elif rival.taste("war") < 1 and rival.fancies("money", 0.15):
        rival.write(AtTheFront(poltroonery=rival.pick((1, 2))))


def direct_the_war(rival: Rival) -> None:
    if not Commit.lacks(rival.month, rival.man):
        rival.order(Commit(column=rival.pick(rival.month.tables[Plans].columns)))
    if not Deploy.lacks(rival.month, rival.man):
        rival.order(Deploy(column=rival.pick(rival.month.tables[Plans].columns)))
    if not Organise.lacks(rival.month, rival.man):
        rival.order(Organise(divisions=rival.pick((2, 3)), armies=rival.pick((1, 2))))


def regiments_in_reach(rival: Rival) -> list[str]:
    """The grandest first, of those where he has a fair chance."""
    month, man = rival.month, rival.man
    open_to_him = (key for key, each in month.tables[Army].regiments.items() if would_consider(month, man, each))
    return [key for key in open_to_him if application(month, man, key).chance >= 1 / 3]


def enlist(rival: Rival) -> None:
    if not rival.fancies("war", 0.2) or (rival.fancies("money", 0.4) and rival.order(JoinMercenaries())):
        return
    if regiments := regiments_in_reach(rival)[:4]:
        regiment = rival.pick(regiments)
        rank = best_rank(rival.month, rival.man, regiment, Rank.MAJOR, rival.purse // 2)
        rival.order(JoinRegiment(regiment=regiment, rank="" if rank == Rank.PRIVATE else rank))


def advance(rival: Rival) -> None:
    month, man = rival.month, rival.man
    if man.military_ability < 3 and rival.taste("war") >= 1:
        rival.wish(2 + rival.taste("war"), Study())
    if not man.regiment or man.ranks_at_least(Rank.MAJOR):
        return
    if rival.fancies("war", 0.5) and rival.order(BuyRank(rank=rank_above(man.rank))):
        return
    if rival.fancies("society", 0.04) and (regiments := regiments_in_reach(rival)):
        army, grander = month.tables[Army], regiments[0]
        here, there = army.terms(man.regiment, man.rank), army.terms(grander, Rank.PRIVATE)
        if here and there and there.status > here.status:
            rival.order(Transfer(regiment=grander, rank=best_rank(month, man, grander, Rank.MAJOR, rival.purse // 2)))
    elif rival.taste("war") < 1 and month.date.month == Moon.APRIL and rival.fancies("society", 0.1):
        rival.order(Resign())


def keep_stable(rival: Rival) -> None:
    if rival.purse < 100 and has_a_spare(rival.month, rival.man):
        rival.order(SellHorse())
    elif not rival.man.horses and rival.purse > 700 and rival.fancies("society", 0.03):
        rival.order(BuyHorse())


def seek_glory(rival: Rival) -> None:
    """The frontier is for the penniless, and for officers whose next rank cannot be bought."""
    man = rival.man
    if man.rank == Rank.COLONEL and rival.fancies("war", 0.3) and rival.order(VolunteerRegiment()):
        return
    hungry = man.cash < 10 * man.social_level or (man.ranks_at_least(Rank.MAJOR) and not man.brevet)
    if hungry and rival.fancies("war", 0.15 if man.rank == Rank.LT_COLONEL else 0.06):
        rival.order(Volunteer())
