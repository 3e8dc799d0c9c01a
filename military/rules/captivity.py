from collections import defaultdict

from arcadia.engine.calendar import Date
from arcadia.engine.dice import Target, hoped_for
from characters.foresight import foreseen
from characters.models import Character, Whereabouts
from characters.month import Month, RuleState
from characters.rules.death import die
from characters.rules.health import fall_ill
from military.events.captivity import RansomAccepted, RansomNotNeeded, RansomRefused, Released, StillHeld, TakenPrisoner
from military.models.captivity import Prisoner
from military.tables.captivity import Captivity


class Offers(RuleState, defaultdict[Character, list[Character]]):
    """Who has offered this month to ransom each prisoner."""

    def __init__(self) -> None:
        super().__init__(list)


def fortress_of_the_season(month: Month, date: Date) -> str:
    fortresses = month.tables[Captivity].fortresses
    return fortresses[date.season_start // 3 % len(fortresses)]


def cell_of(month: Month, man: Character) -> Prisoner:
    """A man whom the GM has simply marked as a captive counts as taken last month."""
    taken = month.date + -1
    return month.world.first(Prisoner, man=man) or month.world.add(
        Prisoner(man=man, fortress=fortress_of_the_season(month, taken), taken=taken), man
    )


def is_held(month: Month, man: Character) -> bool:
    """A freed man is a captive until he gets home, but is held no longer."""
    return man.whereabouts == Whereabouts.CAPTIVE and not month.diary(man).bound_for


def captives(month: Month) -> dict[str, Character]:
    return {man.key: man for man in month.world.where(Character, whereabouts=Whereabouts.CAPTIVE)}


def held_with(month: Month, man: Character) -> list[Character]:
    """His fellow prisoners, who are the only people to whom he may write."""
    return [each for each in captives(month).values() if are_cellmates(month, man, each)]


def are_cellmates(month: Month, man: Character, other: Character) -> bool:
    both_held = man.whereabouts == other.whereabouts == Whereabouts.CAPTIVE
    return both_held and man is not other and cell_of(month, man).fortress == cell_of(month, other).fortress


def last_month(month: Month, cell: Prisoner) -> Date:
    return Date(cell.taken + month.tables[Captivity].months)


class Destinations(RuleState, dict[str, str]):
    """The fortress that each rescuer is attacking, and so will be kept in if he is caught."""


def take_prisoner(month: Month, man: Character, loot: int = 0) -> None:
    """`loot` is the plunder that he has not yet sent home. A prisoner caught on his way out goes back to his cell."""
    month.diary(man).bound_for = ""
    if man.whereabouts == Whereabouts.CAPTIVE:
        return
    if stale := month.world.first(Prisoner, man=man):
        month.world.remove(stale)
    man.whereabouts, man.horses = Whereabouts.CAPTIVE, 0
    if loot:
        percent = month.roll("1d6", man, "plunder lost").total * month.tables[Captivity].loot_lost_percent_per_pip
        month.pay(man, min(-(-loot * percent // 100), man.cash), "Plunder taken by your captors")
    fortress = month.state(Destinations).get(man.key) or fortress_of_the_season(month, month.date)
    month.world.add(Prisoner(man=man, fortress=fortress, taken=month.date), man)
    month.tell(TakenPrisoner(man, fortress))


def set_free(month: Month, man: Character) -> None:
    month.diary(man).bound_for = Whereabouts.PARIS


def ransom_of(month: Month, man: Character) -> int:
    table = month.tables[Captivity]
    rise = cell_of(month, man).ransoms_refused * table.ransom_rise_per_level
    return man.social_level * (table.ransom_per_level + rise)


def ransom_target(month: Month) -> Target:
    return Target(month.tables[Captivity].ransom_accepted_on, "1d6")


def pay_ransoms(month: Month) -> None:
    """Several offers for one man are one attempt, by the highest in precedence who can pay."""
    offers = month.state(Offers)
    for man in sorted(offers, key=month.precedence):
        friends = sorted((friend for friend in offers[man] if friend.alive), key=month.precedence)
        price = ransom_of(month, man) if is_held(month, man) else None
        payer = next((friend for friend in friends if price is not None and friend.cash >= price), None)
        for friend in friends:
            if price is None:
                month.tell(RansomNotNeeded(friend, man, "he is no longer their prisoner"))
            elif friend is not payer:
                why = "you no longer had the money" if friend.cash < price else f"that of {payer} came first"
                month.tell(RansomNotNeeded(friend, man, why))
        if payer:
            offer_ransom(month, payer, man)


def offer_ransom(month: Month, payer: Character, man: Character) -> None:
    price = ransom_of(month, man)
    if month.attempt(hoped_for(ransom_target(month)), f"for {man.key}", "ransom"):
        month.pay(payer, price, f"Ransom of {man}")
        set_free(month, man)
        month.tell(RansomAccepted(man, payer, price))
    else:
        cell_of(month, man).ransoms_refused += 1
        month.tell(RansomRefused(man, list({man: None, payer: None}), price, ransom_of(month, man)))


@foreseen(is_held)
def pass_month(month: Month) -> None:
    for man in captives(month).values():
        if is_held(month, man) and (cell := cell_of(month, man)).taken < month.date:
            languish(month, man, cell)
    for cell in month.world.all(Prisoner):
        if not is_held(month, cell.man):
            month.world.remove(cell)


def languish(month: Month, man: Character, cell: Prisoner) -> None:
    table = month.tables[Captivity]
    if not man.ill and month.attempt(Target(table.falls_ill_on, "1d6"), man, "gaol fever"):
        fall_ill(month, man)
    if month.date < last_month(month, cell):
        month.tell(StillHeld(man, cell.fortress, str(last_month(month, cell))))
    elif month.attempt(Target(table.released_on, "1d6"), man, "release"):
        set_free(month, man)
        month.tell(Released(man))
    else:
        die(month, man, f"perished in the dungeons of {cell.fortress}")
