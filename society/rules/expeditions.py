from arcadia.engine.dice import Target
from characters import hooks
from characters.foresight import unforeseen
from characters.models import Character, Whereabouts
from characters.month import Month
from characters.rules.money import is_insolvent
from characters.rules.records import bar, barred
from society.events.expeditions import Abandoned, CameAshore, Docked, Foundered, Plundered, Sailed
from society.models.expeditions import Berth, Expedition, Share
from society.rules.perils import face_pirates, face_storm
from society.tables.expeditions import Destination, Expeditions

TITLE_ATTEMPT = "expedition-title"


def destination_of(month: Month, ship: Expedition) -> Destination | None:
    return month.tables[Expeditions].destinations.get(ship.destination)


def shares_in(month: Month, ship: Expedition) -> list[Share]:
    """The largest first."""
    shares = month.world.where(Share, expedition=ship)
    return sorted(shares, key=lambda share: (-share.stake, month.precedence(share.sponsor)))


def capital(month: Month, ship: Expedition) -> int:
    return sum(share.stake for share in month.world.where(Share, expedition=ship))


def aboard(month: Month, ship: Expedition) -> list[Character]:
    return sorted((berth.man for berth in month.world.where(Berth, expedition=ship)), key=month.precedence)


def seaworthy(month: Month, ship: Expedition) -> bool:
    return bool(destination_of(month, ship)) and capital(month, ship) >= month.tables[Expeditions].capital_to_sail


def sailing_now(month: Month) -> dict[str, Expedition]:
    """The ships that a man can board this month, by destination."""
    return {
        ship.destination: ship for ship in month.world.where(Expedition, sails=month.date) if seaworthy(month, ship)
    }


def christened(month: Month, destination: str, sails: int) -> str:
    """Dealt by the calendar, so that no sponsor's order changes another ship's name. One at sea is passed over."""
    table = month.tables[Expeditions]
    berths, at = len(table.destinations), list(table.destinations).index(destination)
    dealt = [table.ships[(sails * berths + n) % len(table.ships)] for n in range(max(len(table.ships), berths))]
    afloat = {ship.ship for ship in month.world.all(Expedition) if ship.sails < sails}
    spare = [name for name in dealt[berths:] if name not in afloat]
    return spare[at] if dealt[at] in afloat and spare[at:] else dealt[at]


def fit_out(month: Month, destination: str) -> Expedition:
    """The ship that is taking subscriptions for that destination, which the first sponsor finds."""
    table, sails = month.tables[Expeditions], month.date + 1
    for ship in month.world.where(Expedition, sails=sails):
        if ship.destination == destination:
            return ship
    name, due = christened(month, destination, sails), sails + (table.destinations[destination].months - 1)
    return month.world.add(Expedition(ship=name, destination=destination, sails=sails, due=due), destination, sails.iso)


def subscribe(month: Month, man: Character, ship: Expedition, stake: int) -> None:
    held = next((share for share in month.world.where(Share, sponsor=man) if share.expedition is ship), None)
    held = held or month.world.add(Share(expedition=ship, sponsor=man, stake=0), ship, man)
    held.stake += stake


def profits(month: Month, destination: Destination) -> range:
    most = max(destination.most_percent, destination.least_percent)
    return range(destination.least_percent, most + 1, month.tables[Expeditions].profit_step)


def set_sail(month: Month) -> None:
    for ship in month.world.where(Expedition, sails=month.date):
        destination, sponsors = destination_of(month, ship), [share.sponsor for share in shares_in(month, ship)]
        if destination and seaworthy(month, ship):
            month.tell(Sailed(ship, destination.name, sponsors, ship.due))
        else:
            pay_sponsors(month, ship, 0)
            month.tell(Abandoned(ship, destination.name if destination else "foreign parts", sponsors))
            month.world.remove(ship)


def awaits_a_ship(month: Month, man: Character) -> bool:
    ships = [share.expedition for share in month.world.where(Share, sponsor=man)]
    ships += [berth.expedition for berth in month.world.where(Berth, man=man)]
    return any(ship.due <= month.date for ship in ships)


@unforeseen(awaits_a_ship)
def end_voyages(month: Month) -> None:
    for ship in month.world.all(Expedition):
        if ship.due <= month.date:
            company = [man for man in aboard(month, ship) if man.alive and man.whereabouts == Whereabouts.ABROAD]
            if destination := destination_of(month, ship):
                make_for_home(month, ship, destination, company)
            else:
                pay_sponsors(month, ship, 0)
            for man in company:
                if man.alive:
                    month.diary(man).bound_for = Whereabouts.PARIS
                    month.tell(CameAshore(man))
            month.world.remove(ship)


def make_for_home(month: Month, ship: Expedition, destination: Destination, company: list[Character]) -> None:
    sponsors = [share.sponsor for share in shares_in(month, ship)]
    if month.attempt(Target(destination.storms_on), ship, "storms"):
        month.tell(Foundered(ship, destination.name, sponsors))
        for man in company:
            face_storm(month, man, ship)
        return
    pirates, steps = month.attempt(Target(destination.pirates_on), ship, "pirates"), profits(month, destination)
    percent = steps[month.roll(f"1d{len(steps)}", ship, "profit").total - 1]
    if pirates:
        percent = percent * month.tables[Expeditions].profit_left_by_pirates_percent // 100
    pay_sponsors(month, ship, percent)
    month.tell((Plundered if pirates else Docked)(ship, destination.name, sponsors, percent))
    if sponsors:
        claim_title(month, sponsors[0], destination)
    for man in company if pirates else ():
        face_pirates(month, man, ship)


def pay_sponsors(month: Month, ship: Expedition, percent: int) -> None:
    for share in month.world.where(Share, expedition=ship):
        month.credit(share.sponsor, share.stake, f"Your stake in {ship}")
        month.credit(share.sponsor, max(share.stake * percent // 100, -share.stake), f"Profit on {ship}")


def claim_title(month: Month, man: Character, destination: Destination) -> None:
    if not barred(month, man, TITLE_ATTEMPT, "the King"):
        bar(month, man, TITLE_ATTEMPT, month.tables[Expeditions].months_between_title_attempts - 1)
        month.diary(man).title_claims.append(f"his expedition to {destination.name}")


@hooks.bequeath.join
def bequeath(month: Month, man: Character, heir: Character | None) -> None:
    if heir and not is_insolvent(month, man):
        for share in month.world.where(Share, sponsor=man):
            subscribe(month, heir, share.expedition, share.stake)
