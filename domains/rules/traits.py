"""The provinces' own dice: open-ended trait rolls, cards, and pools.

Every throw is from the secret seed, since an open one would let a neighbour work out a treasury or a spy's errand.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arcadia.engine.dice import Modifier
from arcadia.engine.rows import GameRow
from arcadia.engine.tables import band
from characters.month import Month
from domains.tables.diplomacy import Outcomes
from domains.tables.traits import Calibre, PoolDie, Traits

SUITS = ("clubs", "diamonds", "hearts", "spades")
COURT = {11: "jack", 12: "queen", 13: "king", 14: "ace"}
#: So that a die which the GM has set to its top face comes to an end.
MOST_THROWS = 20


class Throw(NamedTuple):
    trait: str
    total: int
    #: 0 for a failure, 1 for a success, and 1 more for each raise.
    successes: int
    critical: bool

    def __str__(self) -> str:
        verdict = ("a failure", "a success", "a raise")[min(self.successes, 2)]
        return f"{self.trait} {self.total}, {'a critical failure' if self.critical else verdict}"

    def brings(self, outcomes: Outcomes) -> int:
        if self.critical:
            return outcomes.critical_failure
        return (0, outcomes.success, outcomes.with_a_raise)[min(self.successes, 2)]


#: The die of an official whose card has yet to be drawn.
UNKNOWN_DIE = 0


def die_name(sides: int) -> str:
    return "a die not yet known" if sides == UNKNOWN_DIE else f"d{sides}"


class Trait(NamedTuple):
    name: str
    #: His own die and, if he is a ruler, the second.
    dice: tuple[int, ...]
    modifiers: Sequence[Modifier] = ()

    def __str__(self) -> str:
        dice = " and ".join(map(die_name, self.dice))
        return f"{self.name} on {dice}" + "".join(f", {name} {by:+}" for name, by in self.modifiers if by)

    @property
    def bonus(self) -> int:
        return sum(by for _, by in self.modifiers)

    def chance(self, month: Month, raises: int = 0) -> float | None:
        if UNKNOWN_DIE in self.dice:
            return None
        table = month.tables[Traits]
        needed = max(table.target + raises * table.per_raise - self.bonus, 2)  # all ones always fail
        missed = 1.0
        for sides in self.dice:
            missed *= 1 - chance_of_reaching(needed, sides)
        return 1 - missed

    def odds(self, month: Month, raises: int = 0) -> str:
        chance = self.chance(month, raises)
        return "odds not yet known" if chance is None else f"{chance:.0%}"

    def roll(self, month: Month, who: GameRow) -> Throw:
        table = month.tables[Traits]
        purposes = (self.name, f"{self.name}, the ruler’s die")
        totals = [open_ended(month, who, sides, purpose) for sides, purpose in zip(self.dice, purposes, strict=False)]
        total, critical = max(totals) + self.bonus, max(totals) == 1
        successes = 0 if critical else max((total - table.target) // table.per_raise + 1, 0)
        return Throw(self.name, total, successes, critical)


def chance_of_reaching(total: int, sides: int) -> float:
    tops, rest = divmod(total - 1, sides)
    return float((sides - rest) / sides ** (tops + 1))


def open_ended(month: Month, who: GameRow, sides: int, purpose: str) -> int:
    total = 0
    for _ in range(MOST_THROWS):
        face = month.roll(f"1d{sides}", who, purpose, secret=True).total
        total += face
        if face < sides:
            break
    return total


class Card(NamedTuple):
    rank: int
    suit: str

    def __str__(self) -> str:
        return "a joker" if self.suit == "joker" else f"the {COURT.get(self.rank, self.rank)} of {self.suit}"

    def calibre(self, month: Month) -> Calibre:
        return band(month.tables[Traits].cards, self.rank)


PACK = (*(Card(rank, suit) for suit in SUITS for rank in range(2, 15)), Card(15, "joker"), Card(15, "joker"))


def deal(month: Month, who: GameRow, purpose: str) -> Iterator[Card]:
    """Cards from a fresh pack, one at a time."""
    pack = list(PACK)
    while pack:
        yield pack.pop(month.roll(f"1d{len(pack)}", who, purpose, secret=True).total - 1)


class Pool(NamedTuple):
    ability: int
    proficiency: int

    @classmethod
    def of(cls, one: int, other: int) -> "Pool":
        return cls(abs(one - other), min(one, other))

    def __str__(self) -> str:
        counts = ((self.proficiency, "proficiency"), (self.ability, "ability"))
        return ", ".join(f"{count} {kind}" for count, kind in counts if count) or "no dice"

    def upgraded(self, times: int) -> "Pool":
        ability, proficiency = self
        for _ in range(times):
            ability, proficiency = (ability - 1, proficiency + 1) if ability else (1, proficiency)
        return Pool(ability, proficiency)

    def downgraded(self, times: int) -> "Pool":
        turned = min(times, self.proficiency)
        return Pool(self.ability + turned, self.proficiency - turned)

    def roll(self, month: Month, who: GameRow, purpose: str, difficulty: int, challenge: int = 0) -> tuple[int, int]:
        """Its hits and its misses."""
        table = month.tables[Traits]

        def worth(count: int, die: PoolDie, kind: str) -> int:
            if not (count and die.faces):
                return 0
            roll = month.roll(f"{count}d{len(die.faces)}", who, f"{purpose}, {kind} dice", secret=True)
            return sum(die.faces[face - 1] for face in roll.faces)

        hits = worth(self.proficiency, table.proficiency, "proficiency") + worth(self.ability, table.ability, "ability")
        misses = worth(difficulty, table.difficulty, "difficulty") + worth(challenge, table.challenge, "challenge")
        return hits, misses
