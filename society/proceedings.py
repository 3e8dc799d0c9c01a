"""An occasion as those present saw it: kept as an `Exhibit`, to be watched afterwards."""

from typing import ClassVar

from msgspec import Struct

PLACES = ("first", "second", "third")


class Showing(Struct, omit_defaults=True):
    """How one competitor did."""

    key: str
    name: str
    #: Each leg that he finished, his throw at a feat, or his votes.
    scores: tuple[int, ...] = ()
    fell: bool = False
    entry: str = ""

    @property
    def total(self) -> int:
        return sum(self.scores)


class Match(Struct, omit_defaults=True):
    """One bout of a knock-out."""

    names: tuple[str, str]
    hits: tuple[int, int]
    winner: int
    #: Its replay, relative to the campaign's address.
    link: str
    #: How it was decided, if not by hits.
    by: str = ""


class Round(Struct, omit_defaults=True):
    name: str
    matches: list[Match]
    byes: list[str] = []


class Result(Struct, omit_defaults=True):
    #: In the order of finishing.
    showings: list[Showing]
    rounds: list[Round] = []
    #: A sentence or two for the gazette, which says for itself who won.
    tale: str = ""

    @property
    def placed(self) -> list[Showing]:
        return [each for each in self.showings if not each.fell][: len(PLACES)]


class Proceedings(Struct, omit_defaults=True):
    KIND: ClassVar[str] = "occasion"

    name: str
    words: str
    host: str
    place: str
    week: int
    contest: str
    #: Names, by key.
    present: dict[str, str]
    result: Result | None = None
    #: All that was staked, and how much of it on the winner.
    pool: int = 0
    on_winner: int = 0

    @property
    def company(self) -> list[tuple[str, str]]:
        return sorted(self.present.items(), key=lambda each: each[1])
