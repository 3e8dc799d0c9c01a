"""A rival's career in the army."""

from arcadia.engine.calendar import Moon
from characters import hooks
from characters.ambition import Ambition, Rung, crowns_needed, level_needed
from characters.models import Character, Posting, Rank, Whereabouts
from characters.month import Month
from characters.order import Affair
from characters.rival import Rival
from characters.rivals.purse import borrow_for
from characters.rules.records import barred
from characters.tables.army import MERCENARIES, Army
from military.orders.courts_martial import ReportBreach
from military.orders.duty import Study
from military.orders.front import MOST, AtTheFront
from military.orders.frontier import Volunteer, VolunteerRegiment
from military.orders.horses import BuyHorse, SellHorse
from military.orders.mercenaries import JoinMercenaries
from military.orders.plans import Commit, Deploy, Organise
from military.orders.regiments import BuyRank, JoinRegiment, Resign, Transfer
from military.rules.commissions import application, best_rank, price_of_rank, would_consider
from military.rules.honours import unpromotable
from military.rules.horses import has_a_spare
from military.rules.roster import has_vacancy, rank_above, rank_name
from military.tables.plans import Plans

FAIR_CHANCE = 1 / 3


class Colonelcy(Ambition):
    key = "colonelcy"
    name = "a regiment of his own"
    pursuits = ("war",)

    def beckons(self, month: Month, man: Character) -> bool:
        return not man.church and not man.ranks_at_least(Rank.COLONEL)

    def rung(self, month: Month, man: Character) -> Rung:
        regiment = month.tables[Army].regiments.get(man.regiment)
        if regiment is None or (terms := regiment.ranks.get(rank := rank_above(man.rank))) is None:
            return Rung("A place in a regiment", topic="regiments")
        name, needs = f"{rank_name(rank)} in the {regiment}", level_needed(man, terms.minimum_level)
        vacancy = ("a vacancy",) * (not has_vacancy(month, man.regiment, rank, man))
        if not terms.price:
            return Rung(name, needs + (vacancy if man.brevet else ("a promotion in battle",)), topic="honours")
        price = price_of_rank(month, man, man.regiment, man.rank, rank)
        return Rung(name, needs + crowns_needed(man, price) + vacancy, price, "regiments")


def for_the_colours(rival: Rival, affair: Affair, why: str) -> bool:
    return borrow_for(rival, affair, why) if rival.aims_at(Colonelcy.key) else rival.order(affair, why)


@hooks.plan.join
def plan(rival: Rival) -> None:
    man = rival.man
    if (man.rank or not man.in_paris) and not rival.advising:
        steel_himself(rival)
    if rival.month.date.month in (Moon.SEPTEMBER, Moon.MAY):
        direct_the_war(rival)
    if man.regiment == MERCENARIES:
        if rival.purse + rival.savings > 30 * man.social_level:
            rival.order(Resign(), "You have earned enough to try Paris again.")
    elif man.in_paris and not man.church:
        keep_stable(rival)
        report_an_enemy(rival)
        if not seek_glory(rival):
            (advance if man.rank else enlist)(rival)


def steel_himself(rival: Rival) -> None:
    """The disgraced have most to gain by bravery; those who care little for war are the likeliest to hang back."""
    if rival.month.world.where(Posting, man=rival.man):
        rival.write(AtTheFront(bravery=1))
    elif rival.fancies("war", 0.05):
        rival.write(AtTheFront(bravery=rival.pick((1, 1, 1, 1, 2, MOST))))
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
    regiments = sorted(month.tables[Army].regiments.items(), key=lambda each: -each[1].ranks[Rank.PRIVATE].status)
    open_to_him = (
        key for key, each in regiments if would_consider(month, man, each) and not barred(month, man, key, "")
    )
    return [key for key in open_to_him if application(month, man, key).chance >= FAIR_CHANCE]


def is_penniless(rival: Rival) -> bool:
    """He has neither an income to speak of nor a purse, and no church to find him one."""
    level = rival.man.social_level
    return rival.surplus <= level and rival.purse + rival.savings < 5 * level and not rival.aims_at("mitre")


def enlist(rival: Rival) -> None:
    """A soldier does at once, and any man who cannot live without the pay. Others wait for a regiment worth having."""
    month, man = rival.month, rival.man
    needy = rival.margin < 0 and not rival.aims_at("mitre")
    why = "You cannot live in Paris on what you have, and the company pays well. It is a dangerous trade."
    if is_penniless(rival) and rival.fancies("money", 0.6) and rival.order(JoinMercenaries(), why):
        return
    if not (needy or rival.aims_at(Colonelcy.key) or rival.fancies("war", 0.04)) or rival.aims_at("mitre"):
        return
    regiments = regiments_in_reach(rival)
    if rival.advising:  # A refusal costs a player a month with nothing to show.
        regiments.sort(key=lambda key: application(month, man, key).chance < 2 * FAIR_CHANCE)
    for regiment in sorted(
        regiments, key=lambda key: regiments.index(key) + rival.pick(range(3)) * (not rival.advising)
    ):
        rank = best_rank(month, man, regiment, Rank.MAJOR, rival.purse * 2 // 3)
        terms = month.tables[Army].regiments[regiment].ranks[rank]
        why = f"As a {rank_name(rank).lower()} you would have {terms.status} SP and {terms.pay} crowns a month."
        if rival.order(JoinRegiment(regiment=regiment, rank="" if rank == Rank.PRIVATE else rank), why):
            rival.suppose(regiment=regiment, rank=rank)
            return


def advance(rival: Rival) -> None:
    month, man, army = rival.month, rival.man, rival.month.tables[Army]
    if rival.taste("war") > 1:
        rival.wish(3, Study(), why="Military ability wins battles and staff posts.")
    if man.regiment not in army.regiments or man.ranks_at_least(Rank.LT_COLONEL) or man.brevet:
        return
    here, rank = army.terms(man.regiment, man.rank), rank_above(man.rank)
    if here and (grander := rival.pick(regiments_in_reach(rival)[:3] or [""])) and not Transfer.unavailable(month, man):
        bought = best_rank(month, man, grander, Rank.MAJOR, (rival.purse + rival.savings) * 2 // 3)
        there, no_lower = army.terms(grander, bought), Rank.grade(bought) >= Rank.grade(man.rank)
        if (
            there
            and there.status >= here.status + (2 if no_lower else 4)
            and (no_lower or not rival.aims_at(Colonelcy.key))
        ):
            transfer = Transfer(regiment=grander, rank="" if bought == Rank.PRIVATE else bought)
            if rival.order(
                transfer, f"It would bring {there.status} SP a month, for {here.status}.", from_savings=True
            ):
                rival.suppose(regiment=grander, rank=bought)
                return
    if for_the_colours(rival, BuyRank(rank=rank), "A higher rank brings more pay and SP, and fewer weeks of duty."):
        rival.suppose(rank=rank)
    elif (
        rival.taste("war") < 1
        and rival.margin > 40
        and month.date.month == Moon.APRIL
        and rival.fancies("society", 0.1)
    ):
        rival.order(Resign())


def report_an_enemy(rival: Rival) -> None:
    for enemy in rival.enemies:
        if rival.can(report := ReportBreach(accused=enemy.key)) and rival.fancies("crime", 0.3) and rival.dares(enemy):
            rival.order(report)
            return


def keep_stable(rival: Rival) -> None:
    if any(isinstance(each, BuyHorse) for each in rival.affairs):
        return
    if rival.purse < 100 and has_a_spare(rival.month, rival.man):
        rival.order(SellHorse(), "Your rank does not need it, and it eats.")
    elif not rival.man.horses and rival.purse > 700 and rival.fancies("society", 0.03):
        rival.order(BuyHorse())


def seek_glory(rival: Rival) -> bool:
    """The frontier is for the penniless, and for officers whose next rank cannot be bought. True if he goes."""
    month, man = rival.month, rival.man
    penniless = is_penniless(rival) and bool(man.rank or JoinMercenaries.unavailable(month, man))
    blocked = man.ranks_at_least(Rank.MAJOR) and not unpromotable(month, man, None)
    order: Affair = VolunteerRegiment() if man.rank == Rank.COLONEL and rival.fancies("war", 0.1) else Volunteer()
    keen = penniless if rival.advising else rival.fancies("war", 0.1 if penniless else 0.02 if blocked else 0)
    why = "You cannot live on your pay. At the front you live free and may find plunder, if you are not killed."
    if keen and not rival.affairs and rival.order(order, why):
        rival.suppose(whereabouts=Whereabouts.FRONT)
    return not man.in_paris
