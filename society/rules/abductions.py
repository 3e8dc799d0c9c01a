from collections.abc import Iterable

from arcadia.engine.calendar import Date
from arcadia.engine.dice import Target
from characters.foresight import foreseen, nobody
from characters.models import Character
from characters.month import Month
from characters.rules.names import new_name
from society.events.abductions import CarriedOff, LadyRescued, MarriedByForce
from society.models.ladies import Lady
from society.tables.abductions import Abductions


def captives(month: Month) -> list[Lady]:
    return [lady for lady in month.world.all(Lady) if lady.abductor]


def abducted(month: Month) -> dict[str, Lady]:
    """Those who wait for a rescue, by key."""
    return {lady.key: lady for lady in month.cached(captives) if lady.abductor}


def last_chance(month: Month, lady: Lady) -> Date:
    return (lady.abducted_in or month.date) + month.tables[Abductions].months_to_rescue


def rescued(month: Month, lady: Lady, rescuers: Iterable[Character]) -> None:
    heroes = tuple(rescuers)
    for man in heroes:
        month.award(man, month.tables[Abductions].status_for_rescue, f"The rescue of {lady}")
    month.tell(LadyRescued(lady, lady.abductor, heroes))
    lady.abductor, lady.abducted_in = "", None
    lady.rescuers, lady.rescued_in = [man.key for man in heroes], month.date


def is_grateful(month: Month, lady: Lady, man: Character) -> bool:
    months = month.tables[Abductions].months_of_gratitude
    return man.key in lady.rescuers and lady.rescued_in is not None and month.date < lady.rescued_in + months


def has_an_heiress(month: Month, man: Character) -> bool:
    return any(lady.wealthy and not lady.married for lady in month.world.where(Lady, lover=man))


# A forecast's world has so few ladies that every abduction would be of his.
@foreseen(nobody, doubtful=has_an_heiress)
def abduct(month: Month) -> None:
    for lady in abducted(month).values():
        # One whom the GM has had carried off may have no date.
        lady.abducted_in = lady.abducted_in or month.date
        if month.date >= last_chance(month, lady):
            month.tell(MarriedByForce(lady, lady.abductor, lady.lover))
            month.world.remove(lady)
    risk = Target(month.tables[Abductions].carried_off_on)
    if month.switches.abductions and month.attempt(risk, "paris", "an abduction"):
        ladies = month.world.keyed(Lady)
        heiresses = sorted(key for key, lady in ladies.items() if lady.wealthy and not (lady.married or lady.abductor))
        if heiresses:
            carry_off(month, ladies[month.choose(heiresses, "paris", "heiress")])


def carry_off(month: Month, lady: Lady) -> None:
    lady.abductor, lady.abducted_in, lady.months_neglected = new_name(month, "abductor"), month.date, 0
    month.tell(CarriedOff(lady, lady.abductor, lady.lover, last_chance(month, lady)))
