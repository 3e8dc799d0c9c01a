"""A week at one club or house, once all have arrived: wine, toadying, the tables, and what the wine leads to."""

from collections import defaultdict
from collections.abc import Sequence

from characters.month import Month
from characters.tables.property import Residence
from society.events.clubs import Caroused, Escorted, Hosted, LookedIn, StoodUp, Treated
from society.events.marriage import Witnessed
from society.events.parties import GaveAParty, NobodyCame
from society.rules.drink import carouse, feel_the_wine
from society.rules.gambling import open_tables
from society.rules.outings import Outing
from society.rules.toadying import glamour, toadying
from society.tables.clubs import Club
from society.tables.marriage import Service


def pass_evening(month: Month, arrivals: Sequence[Outing]) -> None:
    hosts = {each.man.key: each for each in arrivals if not each.host}
    guests: dict[str, list[Outing]] = defaultdict(list)
    for each in arrivals:
        if each.host and each.host.key in hosts:
            guests[each.host.key].append(each)
        elif each.host:
            month.falter(each.man)
            month.tell(StoodUp(each.man, each.host))
    company = [each for key, host in hosts.items() for each in (host, *guests[key])]
    for each in company:
        if each.lady and each.lady.lover is not each.man:
            each.lady = None  # she was won from him this very week
        if each.carouses:
            carouse(month, each, each.host if each.host and hosts[each.host.key].treats else None)
    for key, host in hosts.items():
        receive(month, host, guests[key])
    name_the_rest(month, company, [host for key, host in hosts.items() if not guests[key]])
    open_tables(month, company)
    for each in company:
        feel_the_wine(month, each, company)


def receive(month: Month, host: Outing, guests: Sequence[Outing]) -> None:
    men, setting = [guest.man for guest in guests], host.setting
    if not men:
        if isinstance(setting, Residence):
            month.tell(NobodyCame(host.man, host.venue))
    elif isinstance(setting, Service):
        for man in men:
            month.award(man, setting.guest_status, host.venue)
        month.tell(Witnessed(host.man, host.venue, men))
    elif setting:
        for man in men:
            to_host, to_guest = toadying(month, host.man, man)
            month.award(host.man, to_host, f"Seen with {man}")
            month.award(man, to_guest, f"Seen with {host.man}")
            month.award(man, glamour(month, setting, man), f"Seen at {host.venue}")
        at_the_club = Treated if any(guest.payer is host.man for guest in guests) else Hosted
        month.tell((at_the_club if isinstance(setting, Club) else GaveAParty)(host.man, host.venue, men))


def name_the_rest(month: Month, company: Sequence[Outing], without_guests: Sequence[Outing]) -> None:
    escort(month, company)
    for each in without_guests:
        if isinstance(each.setting, Club) and not each.lady:
            month.tell((Caroused if each.payer else LookedIn)(each.man, each.venue))


def escort(month: Month, company: Sequence[Outing]) -> None:
    if couples := [each for each in company if each.lady]:
        named = [f"{each.lady} on {'that' if at else 'the arm'} of {each.man}" for at, each in enumerate(couples)]
        month.tell(Escorted([each.man for each in couples], couples[0].venue, named))
