"""Stand-ins for players in a simulated campaign. Each knows what a player would, and rivals treat him as one."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from arcadia.engine.calendar import Date
from arcadia.engine.secrecy import Knowledge
from arcadia.engine.tables import Tables
from characters.models import Character
from characters.month import Month
from characters.sheet import Sheet
from society.rivals.evenings import Evening, evenings_on
from turns.rivals import plan_month
from turns.rivals.replies import Asked, answered, thinking_again
from turns.rivals.requests import REQUESTS, Verdict
from turns.rules import sheets


class Asking(Protocol):
    def __call__(self, rival: Character, what: str, number: int, paying: int = ...) -> Verdict:
        """Ask for an `evening`, a `favour` or a `loan`, and agree to a price of up to `paying`."""


class Seat(NamedTuple):
    """One player's month, as he knows it."""

    month: Month
    man: Character
    #: The other players.
    friends: list[Character]
    #: Rivals' evenings that are open to him.
    diary: list[Evening]
    ask: Asking


Player = Callable[[Seat], Sheet]


def takes_advice(seat: Seat) -> Sheet:
    return plan_month(seat.month, seat.man, "eminence", seat.diary).sheet


def with_players(
    written: dict[str, Sheet], players: Sequence[Player], date: Date, knowledge: Knowledge, tables: Tables
) -> dict[str, Sheet]:
    """The rivals' sheets and the players', once the rivals have answered them."""
    written = dict(written)

    def seen_by(key: str) -> Month:
        return Month(date, knowledge.world(key), tables)

    def seat_of(key: str) -> Seat:
        def ask(rival: Character, what: str, number: int, paying: int = 1_000_000) -> Verdict:
            if rival.key not in written:
                return Verdict("He is at home to nobody.")
            his = seen_by(rival.key)
            with thinking_again(his, his.living[rival.key], written[rival.key]) as thinking:
                verdict = REQUESTS[what](thinking, written[rival.key], his.living[key], number)
            if verdict.price > paying:
                return Verdict(verdict.reason)
            written[rival.key] = verdict.sheet or written[rival.key]
            return verdict

        month = seen_by(key)
        man, hosts = month.living[key], (each for each in month.in_paris() if each.temperament and each.key in written)
        diary = [each for host in hosts for each in evenings_on(written[host.key], host) if each.hosting.admits(man)]
        return Seat(month, man, [month.living[each] for each in keys if each != key], diary, ask)

    keys = sorted(key for key, man in seen_by("").living.items() if not man.temperament)
    for key, player in zip(keys, players, strict=True):
        seat = seat_of(key)
        written[key] = player(seat)
        for petition in sheets.petitions_on(written[key], seat.month, seat.man):
            if petition.to.temperament and (to := petition.to.key) in written:
                his = seen_by(to)
                written[to] = answered(his, his.living[to], written[to], [Asked.of(his.living[key], petition)])[0]
    return written
