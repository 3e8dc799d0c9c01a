from characters import hooks
from characters.decisions import Decision
from characters.models import Character
from characters.month import Month
from characters.petitions import ACCEPT
from characters.rival import Rival
from society.orders.appointments import Apply, Dismiss, ResignOffice
from society.orders.influence import MOST_FAVOURS, Bribe, GiveFavour, Influence, Matter
from society.rules.candidates import kinds_open, posts_open, suit_for, want_of_station
from society.rules.influence import favours_of, weigh
from society.rules.offices import kind_of, offices_of, terms_of
from society.rules.patrons import CANDIDATES, in_his_gift
from society.tables import influence
from society.tables.offices import Kind, Offices


@hooks.plan.join
def plan(rival: Rival) -> None:
    month, man = rival.month, rival.man
    if not man.on_duty:
        return
    hopes = seek_office(rival)
    if hopes:
        press(rival, hopes[0])
    elif month.date.closes_season and rival.fancies("society", 0.05):
        pass_on_a_favour(rival)
    if offices_of(month, man) or man.ranks_at_least("colonel"):
        use_patronage(rival)


def might_suit(month: Month, man: Character, kind: Kind) -> bool:
    if kind.military:
        return man.rank in kind.ranks or man.brevet in kind.ranks
    if kind.additional:
        return True
    return bool(man.title or man.church or man.ranks_at_least("colonel")) and not any(want_of_station(month, man, kind))


def seek_office(rival: Rival) -> list[Decision]:
    """He applies for the grandest posts that would better him, and has at least a hope of."""
    month, man = rival.month, rival.man
    kinds = {key: kind for key, kind in month.cached(kinds_open).items() if might_suit(month, man, kind)}
    if not kinds:
        return []
    kept = (post for post in offices_of(month, man) if kind_of(month, post).month != month.date.month)
    present = max((terms_of(month, post).status for post in kept), default=-1)
    choices = [
        (terms_of(month, sought[0]).status, suit_for(month, man, sought).decision(month))
        for key in kinds
        if (sought := posts_open(month, man, key))
    ]
    better = [decision for status, decision in sorted(choices, key=lambda each: -each[0]) if status > present]
    applied = {affair.office for affair in rival.affairs if isinstance(affair, Apply)}
    hopeful = [decision for decision in better if decision.chance(-2) and decision.what not in applied]
    room = max(month.tables[Offices].applications_per_month - len(applied), 0)
    return [decision for decision in hopeful[:room] if rival.order(Apply(office=decision.what))]


def press(rival: Rival, decision: Decision) -> None:
    """He spends every favour that would count, or else perhaps money."""
    month, matter = rival.month, Matter(what=decision.what)
    useful = weigh(favours_of(month, rival.man)[:MOST_FAVOURS], decision.level)[1]
    price = month.tables[influence.Influence].bribes[decision.level - 1 : decision.level]
    if useful:
        rival.order(Influence(decision=matter, favours=tuple(favour.level for favour in useful)))
    elif price and 4 * price[0] < rival.purse and decision.chance(-1) and rival.fancies("crime", 0.15):
        rival.order(Bribe(decision=matter, level=decision.level))


def pass_on_a_favour(rival: Rival) -> None:
    if rival.others and (favours := favours_of(rival.month, rival.man)):
        rival.order(GiveFavour(to=rival.pick(rival.others).key, level=favours[0].level))


def use_patronage(rival: Rival) -> None:
    """He clears out an NPC to make room for a gentleman; with no post to give, he may tire of a petty one."""
    month, man = rival.month, rival.man
    if gift := in_his_gift(month, man):
        rival.adopt(CANDIDATES, ACCEPT)
        if (placemen := [post.key for post in gift if post.npc]) and rival.fancies("office", 0.5):
            rival.order(Dismiss(office=rival.pick(sorted(placemen))))
        return
    petty = any(2 * terms_of(month, post).status < man.social_level for post in offices_of(month, man)[:1])
    if petty and rival.fancies("land", 0.025):
        rival.order(ResignOffice())
