from arcadia.engine.tables import band
from characters import hooks
from characters.models import Character
from characters.month import Month
from characters.rival import Rival
from characters.tables.money import Money
from society.models.ladies import Lady
from society.orders.marriage import Officiate, Propose, Wed
from society.rivals.ladies import GREAT_LADY
from society.rules.guests import ANYONE
from society.rules.ladies import acknowledged
from society.rules.marriage import positions_for
from society.tables.marriage import Marriage


def grooms(month: Month) -> list[Character]:
    men = (lady.lover for lady in month.world.where(Lady, bond=Lady.Bond.ENGAGED))
    return sorted((man for man in men if man and man.temperament and not Wed.unavailable(month, man)), key=str)


def bookings(month: Month) -> dict[str, Character]:
    """Each groom's cleric and each cleric's groom, worked out from what both of them can see."""
    booked: dict[str, Character] = {}
    free = [man for man in month.in_paris() if man.church and man.temperament]
    for groom in month.cached(grooms):
        means = band(month.tables[Money].wealth, groom.cash).low or 0
        suitable = [key for key in positions_for(month, groom) if month.tables[Marriage].services[key].fee <= means]
        if cleric := next((man for man in free if man.church in suitable and man.key not in booked), None):
            booked |= {groom.key: cleric, cleric.key: groom}
    return booked


@hooks.plan.join
def plan(rival: Rival) -> None:
    month, man = rival.month, rival.man
    lady = acknowledged(month, man)
    a_match = lady and lady.social_level >= min(man.social_level, GREAT_LADY)
    if man.residence and a_match and rival.fancies("love", 0.2):
        rival.order(Propose(), "A wife brings more status than a mistress, and never leaves.")
    partner = month.cached(bookings).get(man.key)
    if man.church and partner and not rival.advising:
        rival.wish(9, Officiate(groom=partner.key), week=rival.week_of(partner, "wedding"))
    elif man.residence and not Wed.lacks(month, man):
        with_a_friend = [Wed(cleric=partner.key, guests=(ANYONE,))] if partner else []
        week = rival.week_of(man, "wedding")
        rival.wish(9, *with_a_friend, Wed(guests=(ANYONE,)), week=week, why="You are betrothed, and can pay the fee.")
