"""The evenings posted in the diary, as a man who is planning his month reads them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from characters.models import Character
from characters.month import WEEKS, RuleState
from characters.sheet import Sheet
from society.orders.outings import Hosting


class Evening(NamedTuple):
    host: Character
    week: int
    hosting: Hosting


def evenings_on(sheet: Sheet, host: Character) -> list[Evening]:
    """The weeks in which his first choice is to have guests."""
    firsts = ((week, each[0]) for week, each in zip(WEEKS, sheet.weeks, strict=True) if each)
    return [Evening(host, week, first) for week, first in firsts if isinstance(first, Hosting) and first.guests]


class Evenings(RuleState):
    """Indexed, so that choosing among them takes no longer in a great city than in a small one."""

    def __init__(self) -> None:
        #: By the week and the host's level.
        self.held: dict[tuple[int, int], list[Evening]] = defaultdict(list)
        #: By the key of a man who is named on the list.
        self.naming: dict[str, list[Evening]] = defaultdict(list)

    def post(self, evenings: Iterable[Evening]) -> None:
        for each in evenings:
            self.held[each.week, each.host.social_level].append(each)
            for guest in each.hosting.guest_list:
                self.naming[guest].append(each)
