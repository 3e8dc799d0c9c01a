"""What each event is to the rivals whom it touches. A rival feels only what his report or the gazette tells him."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from arcadia.engine.tables import band
from characters.events import money
from characters.models import Character
from characters.month import Month
from characters.tables.money import Money
from duelling.events import cause, challenges, duels
from duelling.orders.duels import Duel
from military.events import captivity, regiments, rescue
from society.events import appointments, arrests, church, clubs, courting, drink, influence, parties, trials
from society.tables.influence import Influence

#: The SP from a sermon that count in full.
HIGH_PRAISE = 4


class Deed(NamedTuple):
    #: Who feels it, and who did it.
    rival: Character
    man: Character
    #: Its key in the table of rivals.
    key: str
    #: How much of the table's points it is worth.
    share: float = 1


Reading = Callable[[Month, Any], Iterator[Deed]]


def plain(feels: str, did: str, key: str) -> Reading:
    """For an event that names both men, in the fields `feels` and `did`."""

    def read(month: Month, event: Any) -> Iterator[Deed]:
        for rival in event.rows_in(feels):
            yield from (Deed(rival, man, key) for man in event.rows_in(did))

    return read


def company(month: Month, event: clubs.Hosted) -> Iterator[Deed]:
    """Every player is noticed. Of the rivals in his rooms, a rival talks only to the first."""
    for place, guest in enumerate(event.guests):
        if not (place and guest.temperament and event.man.temperament):
            yield from (Deed(event.man, guest, "kept_company"), Deed(guest, event.man, "kept_company"))


def share_of_his_credit(month: Month, rival: Character, crowns: int) -> float:
    return crowns / max(month.tables[Money].credit_per_level * rival.social_level, 1)


def gift(month: Month, event: money.Gave) -> Iterator[Deed]:
    yield Deed(event.friend, event.man, "gave_money", share_of_his_credit(month, event.friend, event.amount))


def loan(month: Month, event: money.Lent) -> Iterator[Deed]:
    if event.owed <= event.amount:
        yield Deed(event.borrower, event.man, "lent_money", share_of_his_credit(month, event.borrower, event.amount))


def repayment(month: Month, event: money.Repaid) -> Iterator[Deed]:
    if isinstance(event.creditor, Character):
        yield Deed(event.creditor, event.man, "repaid", share_of_his_credit(month, event.creditor, event.amount))


def favour(month: Month, event: influence.FavourGiven) -> Iterator[Deed]:
    """Each level is worth two of the one below, and he measures it against what his own level brings him."""
    own = band(month.tables[Influence].personal, event.friend.social_level).favour
    yield Deed(event.friend, event.man, "gave_favour", 2.0 ** (event.level - own - 2))
    yield Deed(event.man, event.friend, "was_obliged")


def appointment(month: Month, event: appointments.AppointedBy) -> Iterator[Deed]:
    yield Deed(event.man, event.patron, "appointed")
    yield Deed(event.patron, event.man, "was_obliged")


def praise(month: Month, event: church.Praised) -> Iterator[Deed]:
    yield Deed(event.subject, event.man, "praised", event.status / HIGH_PRAISE)


def duel(month: Month, event: duels.Fought) -> Iterator[Deed]:
    yield Deed(event.loser, event.winner, "fought" if isinstance(event, duels.Drawn) else "beat")
    yield Deed(event.winner, event.loser, "fought")
    for principal in (event.winner, event.loser):
        if (second := month.living.get(Duel.of(month, principal).second)) and second.in_paris:
            yield Deed(principal, second, "seconded")


def ladys_rescue(month: Month, event: rescue.BroughtHerOut) -> Iterator[Deed]:
    if lover := event.lady.lover:
        yield from (Deed(lover, man, "rescued") for man in event.men)


#: A subclass of an event is not read unless it is here too.
READINGS: dict[type, Reading] = {
    **dict.fromkeys((clubs.Hosted, clubs.Treated, parties.GaveAParty), company),
    **dict.fromkeys((duels.Yielded, duels.Felled, duels.Killed, duels.Drawn), duel),
    money.Gave: gift,
    money.Lent: loan,
    money.Repaid: repayment,
    money.FellBehind: plain("lender", "man", "fell_behind"),
    influence.FavourGiven: favour,
    appointments.AppointedBy: appointment,
    appointments.Dismissed: plain("holder", "patron", "dismissed"),
    regiments.TurnedAway: plain("man", "colonel", "turned_away"),
    church.Praised: praise,
    church.Condemned: plain("subject", "man", "condemned"),
    courting.StoleLady: plain("rival", "man", "stole_lady"),
    courting.FoundOut: plain("rival", "man", "courted_lady"),
    drink.Insulted: plain("victim", "man", "insulted"),
    challenges.Refused: plain("challenger", "opponent", "shunned"),
    challenges.Dismissed: plain("opponent", "challenger", "picked_a_quarrel"),
    cause.Apologised: plain("offended", "man", "apologised"),
    cause.ApologySpurned: plain("man", "offended", "spurned_apology"),
    arrests.Arrested: plain("man", "commissioner", "arrested"),
    trials.Convicted: plain("man", "judge", "convicted"),
    trials.Acquitted: plain("man", "judge", "acquitted"),
    captivity.RansomAccepted: plain("man", "payer", "ransomed"),
    rescue.BrokeIn: plain("captives", "men", "rescued"),
    rescue.BroughtHerOut: ladys_rescue,
}


def deeds_of(month: Month) -> list[Deed]:
    """Each counts once in a month, however often it was done, unless it is measured out in shares."""
    shares: dict[tuple[Character, Character, str], float] = {}
    for event, _ in month.chronicle.happenings:
        if read := READINGS.get(type(event)):
            for rival, man, key, share in read(month, event):
                if rival.temperament and rival is not man and rival.alive and man.alive:
                    shares[rival, man, key] = shares.get((rival, man, key), 0) + share
    return [Deed(*who_and_what, share) for who_and_what, share in shares.items()]
