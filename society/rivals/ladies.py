"""A rival courts the best lady whom he could keep, and sometimes an enemy's."""

from collections import defaultdict

from characters import hooks
from characters.ambition import Ambition, Rung, crowns_needed
from characters.models import Character
from characters.month import Month
from characters.rival import Rival
from society.models.ladies import Lady
from society.orders.bawdyhouses import Bawdyhouse
from society.orders.courting import Court
from society.orders.ladies import LeaveLady, Visit
from society.rules.courting import lowest_level_received, price_of_suit, suit_target
from society.rules.ladies import acknowledged, cost_of, levels_above, mistress_of, status_from, wife_of
from society.tables.ladies import Ladies

#: A month without company costs status, and more with each that follows.
COMPANY = 5
#: A lady of this level is a match for any man's ambition, as is one so far above him.
GREAT_LADY, FAR_ABOVE = 15, 3
#: So much of a suit's appeal is for each level of the lady's, which brings favours.
CONNECTIONS = 0.3


def free_ladies(month: Month) -> dict[int, list[Lady]]:
    """By level."""
    found = defaultdict(list)
    for lady in sorted(month.world.where(Lady, lover=None), key=lambda lady: lady.key):
        if not lady.abductor:
            found[lady.social_level].append(lady)
    return found


class GreatLady(Ambition):
    key = "lady"
    name = "a great lady"
    pursuits = ("love",)

    def beckons(self, month: Month, man: Character) -> bool:
        lady = acknowledged(month, man)
        won = lady and (lady.married or lady.social_level >= min(man.social_level + FAR_ABOVE, GREAT_LADY))
        return not man.church and not won

    def rung(self, month: Month, man: Character) -> Rung:
        by_level, lowest = month.cached(free_ladies), min(man.social_level + FAR_ABOVE, GREAT_LADY)
        level = min((each for each in by_level if each >= lowest), default=None)
        if level is None or lowest_level_received(month, lady := by_level[level][0]) > man.social_level:
            return Rung("A lady above your station", ("one who is free and will receive you",), topic="courting")
        crowns = price_of_suit(month, lady) + cost_of(month, lady)
        return Rung(f"The favour of {lady}", crowns_needed(man, crowns), topic="courting")


@hooks.plan.join
def plan(rival: Rival) -> None:
    month, man = rival.month, rival.man
    lady = mistress_of(month, man)
    ruinous = (
        lady and lady.lover is man and cost_of(month, lady) and rival.purse + rival.savings < -3 * man.social_level
    )
    if lady and ruinous and rival.order(LeaveLady(), "You cannot pay for her upkeep."):
        rival.take_on(-cost_of(month, lady))
        lady = None
    if not man.in_paris:
        return
    if lady and not lady.abductor:
        # It makes sure that he has a week to give her; he takes her out instead if he can.
        rival.wish(0.1, Visit())
    elif not man.church:
        rival.wish(COMPANY + man.months_alone - 2, Bawdyhouse(), why="A month with no female company costs SP.")
    if not (wife_of(month, man) or (lady and lady.engaged)) and (not man.church or rival.aims_at("ministry")):
        look_about(rival, lady)


def worth(rival: Rival, lady: Lady) -> float:
    return status_from(rival.month, lady, rival.man) + CONNECTIONS * lady.social_level


def in_view(rival: Rival) -> list[Lady]:
    """A free lady of each level that would have him; an enemy's; and for a rake, perhaps anybody's."""
    month, man = rival.month, rival.man
    highest = man.social_level + month.tables[Ladies].most_levels_above
    by_level = month.cached(free_ladies)
    seen = [rival.pick(by_level[level]) for level in sorted(by_level) if level <= highest]
    lovers = [each for each in rival.enemies[:1] if rival.fancies("love", 0.25)]
    if rival.fancies("love", 0.12):
        lovers.append(rival.pick(rival.others))
    return seen + [lady for each in lovers if each is not man and (lady := acknowledged(month, each))]


def look_about(rival: Rival, own: Lady | None) -> None:
    month, man = rival.month, rival.man
    kept, spent = (worth(rival, own) + 1.5, cost_of(month, own)) if own else (0, 0)
    means = rival.purse

    def appeal(lady: Lady) -> float:
        spite = 3 * (lady.lover in rival.enemies) + 2 * bool(lady.lover)
        return (worth(rival, lady) + spite - kept) * (0.5 + suit_target(month, man, lady).chance)

    within_means = [
        lady
        for lady in in_view(rival)
        if worth(rival, lady) + 5 * bool(lady.lover) > kept
        and rival.can_keep_up(cost_of(month, lady) - spent)
        and price_of_suit(month, lady) + cost_of(month, lady) - spent <= means
        and rival.can(Court(lady=lady.key))
    ]
    for lady in sorted(within_means, key=lambda lady: -appeal(lady)):
        if not lady.lover or rival.dares(lady.lover):
            gifts = min(means // (4 * price_of_suit(month, lady) or 1), 2) if levels_above(month, lady, man) else 0
            gain = status_from(month, lady, man)
            why = f"{lady} would bring {gain} SP a month for {cost_of(month, lady)} crowns, and company."
            rival.wish(2 + appeal(lady) * min(rival.taste("love"), 2), Court(lady=lady.key, gifts=gifts), why=why)
            return
