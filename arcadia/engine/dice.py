"""Keyed dice: a roll depends on the seed and on what it is for, never on the rolls made before it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from hashlib import blake2b, sha256
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

T = TypeVar("T")
Modifier = tuple[str, int]


def commitment(seed: str) -> str:
    """What is shown of a seed while its month is open."""
    return sha256(seed.encode()).hexdigest()


def derive(seed: str, *purpose: object) -> str:
    """A new seed that tells nothing of the one it came from."""
    return blake2b(repr((seed, *map(str, purpose))).encode(), digest_size=16).hexdigest()


def number(seed: str, key: str) -> int:
    return int.from_bytes(blake2b(key.encode(), key=seed.encode(), digest_size=32).digest())


@cache
def shape(dice: str) -> tuple[int, int]:
    """How many dice and how many sides, of `2d6`."""
    count, _, sides = dice.partition("d")
    return int(count), int(sides)


def faces(seed: str, key: str, dice: str) -> tuple[int, ...]:
    count, sides = shape(dice)
    rest, thrown = number(seed, key), []
    for _ in range(count):
        rest, face = divmod(rest, sides)
        thrown.append(face + 1)
    return tuple(thrown)


def faces_totalling(total: int, dice: str) -> tuple[int, ...]:
    count, sides = shape(dice)
    each, over = divmod(min(max(total, count), count * sides), count)
    return tuple(each + (die < over) for die in range(count))


@cache
def odds(dice: str) -> Mapping[int, float]:
    """The chance of each total."""
    count, sides = shape(dice)
    ways = Counter({0: 1})
    for _ in range(count):
        ways = sum((Counter({total + face: n for total, n in ways.items()}) for face in range(1, sides + 1)), Counter())
    return {total: n / sides**count for total, n in ways.items()}


@cache
def chance_of_reaching(dice: str, needed: int) -> float:
    return sum(chance for total, chance in odds(dice).items() if total >= needed)


def that_count(modifiers: Sequence[Modifier]) -> tuple[Modifier, ...]:
    return tuple(modifier for modifier in modifiers if modifier[1]) if modifiers else ()


class Target(Struct, frozen=True):
    """A total to reach. Modifiers change the target, so −1 helps; a throw of `fails_on` or less always fails."""

    base: int
    dice: str = "2d6"
    modifiers: Sequence[Modifier] = ()
    fails_on: int = 0
    #: Whether a rehearsal takes it to be reached. See `hoped_for`.
    hoped: bool = False

    @property
    def modified(self) -> int:
        return self.base + sum(by for _, by in self.modifiers) if self.modifiers else self.base

    @property
    def needed(self) -> int:
        return max(self.modified, self.fails_on + 1)

    @property
    def chance(self) -> float:
        return chance_of_reaching(self.dice, self.needed)


def hoped_for(target: Target) -> Target:
    """The same roll, marked as one on whose success the rest of a sheet may build."""
    return replace(target, hoped=True)


class Roll(Struct, omit_defaults=True, gc=False):
    """One throw. With `needed`, its modifiers changed the target; without, they changed the total."""

    key: str
    purpose: str
    dice: str
    faces: tuple[int, ...]
    total: int
    modifiers: tuple[Modifier, ...] = ()
    needed: int | None = None
    succeeded: bool | None = None
    secret: bool = False
    ruled: bool = False
    #: If it made a choice, what each face stood for.
    among: tuple[str, ...] = ()

    @property
    def natural(self) -> int:
        return sum(self.faces)

    def __bool__(self) -> bool:
        return self.succeeded is not False


class Dice:
    """A month's dice. `set_dice` and `decisions` are the GM's rulings, by the key of the roll."""

    def __init__(
        self,
        seed: str,
        secret_seed: str,
        set_dice: Mapping[str, int] | None = None,
        decisions: Mapping[str, bool] | None = None,
    ) -> None:
        self.seed = seed
        self.secret_seed = secret_seed
        self.set_dice = set_dice or {}
        self.decisions = decisions or {}
        self._made: dict[str, int] = {}

    def roll(
        self, dice: str, who: str, purpose: str, modifiers: Sequence[Modifier] = (), *, secret: bool = False
    ) -> Roll:
        key = self._next_key(who, purpose)
        ruled = key in self.set_dice
        seed = self.secret_seed if secret else self.seed
        thrown = faces_totalling(self.set_dice[key], dice) if ruled else faces(seed, key, dice)
        counted = that_count(modifiers)
        total = sum(thrown) + sum(by for _, by in counted) if counted else sum(thrown)
        return Roll(key, purpose, dice, thrown, total, counted, None, None, secret, ruled)

    def against(self, target: Target, who: str, purpose: str, *, secret: bool = False) -> Roll:
        roll = self.roll(target.dice, who, purpose, secret=secret)
        roll.modifiers = that_count(target.modifiers)
        roll.needed = target.needed
        roll.succeeded = self.decisions.get(roll.key, roll.total >= roll.needed)
        roll.ruled |= roll.key in self.decisions
        return roll

    def choose(self, among: Sequence[str], who: str, purpose: str) -> Roll:
        """A secret die with a face for each option."""
        roll = self.roll(f"1d{len(among)}", who, purpose, secret=True)
        roll.among = tuple(among)
        return roll

    def pick(self, among: Sequence[T], who: str, purpose: str) -> T:
        """A choice too slight to report, such as a name. It comes from the secret seed."""
        return among[number(self.secret_seed, self._next_key(who, purpose)) % len(among)]

    def _next_key(self, who: str, purpose: str) -> str:
        stem = f"{who}/{purpose}"
        count = self._made[stem] = self._made.get(stem, 0) + 1
        return f"{stem}/{count}"
