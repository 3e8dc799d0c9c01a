from arcadia.engine.tables import band
from characters import hooks
from characters.models import Character
from characters.month import Month
from characters.rival import Rival
from characters.tables.money import Money
from society.models.ladies import Lady
from society.orders.marriage import Officiate, Propose, Wed
from society.orders.parties import Attend
from society.rules.guests import ANYONE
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
    if man.residence and rival.fancies("society", 0.2):
        rival.order(Propose())
    if not (marrying := month.cached(grooms)):
        return
    partner = month.cached(bookings).get(man.key)
    if man.church and partner:
        rival.wish(9, Officiate(groom=partner.key), week=rival.week_of(partner, "wedding"))
    elif man.residence and not Wed.lacks(month, man):
        with_a_friend = [Wed(cleric=partner.key, guests=(ANYONE,))] if partner else []
        rival.wish(9, *with_a_friend, Wed(guests=(ANYONE,)), week=rival.week_of(man, "wedding"))
    elif rival.fancies("society", 0.05):
        groom = rival.pick(marrying)
        rival.wish(3, Attend(host=groom.key, carouse=True), week=rival.week_of(groom, "wedding"))
