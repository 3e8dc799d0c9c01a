"""A rival seeks offices, spends his favours on them, and looks after his friends in those that he has to give."""

from characters import hooks
from characters.decisions import Decision
from characters.models import Character
from characters.month import Month
from characters.rival import Rival
from society.models.influence import Favour
from society.orders.appointments import Apply, Dismiss, ResignOffice
from society.orders.influence import MOST_FAVOURS, Bribe, GiveFavour, Influence, Matter
from society.rivals.titles import leads_on
from society.rules.candidates import kinds_open, posts_open, suit_for, want_of_station
from society.rules.influence import draw, favours_of, weigh
from society.rules.offices import kind_of, offices_of, terms_of
from society.rules.patrons import in_his_gift
from society.tables import influence
from society.tables.offices import Kind, Offices, Terms

#: The crowns a month that he would give for one SP, and the SP that a yearly claim to a title is worth to him.
CROWNS_FOR_STATUS, CLAIM = 12, 4


@hooks.plan.join
def plan(rival: Rival) -> None:
    month, man = rival.month, rival.man
    if not man.on_duty:
        return
    for hope in seek_office(rival):
        press(rival, hope)
    if not rival.advising:
        thwart_an_enemy(rival)
        if month.date.closes_season and rival.fancies("society", 0.3):
            pass_on_a_favour(rival)
        use_patronage(rival)


def might_suit(month: Month, man: Character, kind: Kind) -> bool:
    if kind.military:
        return man.rank in kind.ranks or man.brevet in kind.ranks
    return not any(want_of_station(month, man, kind))


def worth(kind: Kind, terms: Terms) -> float:
    return terms.status + terms.pay / CROWNS_FOR_STATUS + CLAIM * leads_on(kind)


def seek_office(rival: Rival) -> list[Decision]:
    """He applies for the best posts that would better him and that he has a hope of. Returns the likeliest first."""
    month, man = rival.month, rival.man
    kinds = {key: kind for key, kind in month.cached(kinds_open).items() if might_suit(month, man, kind)}
    if not kinds:
        return []
    held = [(kind_of(month, post), terms_of(month, post)) for post in offices_of(month, man)]
    present = {kind.additional: worth(kind, terms) for kind, terms in held if kind.month != month.date.month}
    favours, choices = favours_of(month, man), []
    for key, kind in kinds.items():
        if sought := posts_open(month, man, key):
            terms, suit = terms_of(month, sought[0]), suit_for(month, man, sought)
            decision = suit.decision(month)
            chance = 0.5 if suit.patron.man else decision.chance(-weigh(favours, decision.level)[0])
            if chance and (gain := worth(kind, terms) - present.get(kind.additional, 0)) > 0:
                choices.append((gain, chance, decision, f"{suit.name} brings {terms.status} SP a month.", suit.patron))
    likeliest = sorted(choices, key=lambda each: -each[0] * each[1])[: month.tables[Offices].applications_per_month]
    for _, _, decision, why, _ in sorted(likeliest, key=lambda each: -each[0]):
        rival.order(Apply(office=decision.what), why)
    applied = {affair.office for affair in rival.affairs if isinstance(affair, Apply)}
    return [decision for _, _, decision, _, patron in likeliest if decision.what in applied and not patron.man]


def unpromised(rival: Rival) -> list[Favour]:
    """His favours, less those that his sheet already calls in or gives away."""
    held = favours_of(rival.month, rival.man)
    for affair in rival.affairs:
        if isinstance(affair, (Influence, GiveFavour)):
            for favour in draw(held, affair.favours if isinstance(affair, Influence) else [affair.level]) or ():
                held = [each for each in held if each is not favour]
    return held


def press(rival: Rival, decision: Decision) -> None:
    """He calls in as many favours as help, or else perhaps offers money."""
    month, matter = rival.month, Matter(what=decision.what)
    held = sorted(unpromised(rival), key=lambda favour: -favour.level)[:MOST_FAVOURS]
    best = decision.chance(-weigh(held, decision.level)[0])
    enough = next(n for n in range(len(held) + 1) if decision.chance(-weigh(held[:n], decision.level)[0]) == best)
    price = month.tables[influence.Influence].bribes[decision.level - 1 : decision.level]
    if useful := weigh(held[:enough], decision.level)[1]:
        why = f"{decision.outcome}: it raises your chance from {decision.chance():.0%} to {best:.0%}."
        rival.order(Influence(decision=matter, favours=tuple(favour.level for favour in useful)), why)
    elif price and 4 * price[0] < rival.purse and decision.chance(-1) and rival.fancies("crime", 0.1):
        rival.order(Bribe(decision=matter, level=decision.level))


def thwart_an_enemy(rival: Rival) -> None:
    """He cannot see the man's sheet, so he aims at the best post that anybody can see is open to him."""
    month = rival.month
    if not rival.enemies or not (held := unpromised(rival)[:MOST_FAVOURS]):
        return
    enemy = rival.enemies[0]
    kinds = sorted(month.cached(kinds_open).items(), key=lambda each: -each[1].terms.status)
    open_to_him = (posts_open(month, enemy, key) for key, kind in kinds if might_suit(month, enemy, kind))
    if sought := next(filter(None, open_to_him), None):
        decision = suit_for(month, enemy, sought).decision(month)
        if (useful := weigh(held, decision.level)[1]) and rival.dares(enemy):
            matter, levels = Matter(what=decision.what, who=enemy.key), tuple(favour.level for favour in useful)
            rival.order(Influence(decision=matter, side="against", favours=levels))


def pass_on_a_favour(rival: Rival) -> None:
    """One that would lapse this month."""
    if rival.friends and (favours := unpromised(rival)) and favours[0].until is not None:
        rival.order(GiveFavour(to=rival.friends[0].key, level=favours[0].level))


def use_patronage(rival: Rival) -> None:
    """He turns out an enemy, or an NPC to make room for a gentleman; with no post to give, he may tire of his own."""
    month, man = rival.month, rival.man
    if gift := in_his_gift(month, man):
        hated = [post for post in gift if post.holder in rival.enemies]
        if hated and hated[0].holder and rival.dares(hated[0].holder):
            rival.order(Dismiss(office=hated[0].key))
        elif (placemen := [post.key for post in gift if post.npc]) and rival.fancies("office", 0.1):
            rival.order(Dismiss(office=rival.pick(sorted(placemen))))
        return
    petty = any(3 * terms_of(month, post).status < man.social_level for post in offices_of(month, man)[:1])
    if petty and rival.fancies("land", 0.01):
        rival.order(ResignOffice())
