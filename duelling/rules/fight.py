"""The fight itself. It knows nothing of Paris, so a real duel and a bout in the practice hall are fought alike."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from arcadia.engine.dice import Target
from duelling.rules.routines import ATTACKS, unfold
from duelling.tables.fight import Action, Fight, Routine

Result = Literal["", "hit", "missed", "parried", "blocked", "dodged", "broke", "mortal"]
DEFENCES: dict[Action, Result] = {"P": "parried", "B": "blocked", "JB": "dodged"}


class Fighter(Struct, frozen=True):
    """A man as he takes guard."""

    name: str
    strength: int
    endurance: int
    full_endurance: int
    expertise: float
    weapon: str
    routines: tuple[str, ...]
    surrender_below: int
    ignores_surrender: bool = False


#: Whether that man's roll, for that purpose, reaches its target.
Luck = Callable[[Fighter, str, Target], bool]


class Move(Struct, frozen=True, array_like=True, gc=False):
    """What a man did in one beat, what came of it, and the damage that it dealt."""

    action: Action
    result: Result = ""
    damage: int = 0


Beat = tuple[Move, Move]


def half(full_endurance: int) -> int:
    """A man with less than this is under half endurance."""
    return (full_endurance + 1) // 2


class Blade:
    """A man in the course of a fight."""

    def __init__(self, table: Fight, fighter: Fighter) -> None:
        self.table = table
        self.fighter = fighter
        self.endurance = fighter.endurance
        #: What his weapon now counts as; `""` once he has none.
        self.weapon = fighter.weapon
        self.broken = False
        self.surrendered = False
        #: His surrender was not taken, although the duel was not to the death.
        self.spurned = False
        self._plan = self._possible()
        self._place = 0
        self._to_come: list[Action] = []
        self._ripostes = False
        self._rested = False

    @property
    def fallen(self) -> bool:
        return self.endurance <= 0

    def act(self, other: "Blade") -> Action:
        if self.endurance < self.fighter.surrender_below and not self.surrendered:
            return "Sur"
        if not self._to_come:
            if not (routine := self._next_routine()):
                return "X" if self.surrendered else "Sur"
            actions = unfold(self.table, routine, self.weapon, other.weapon, rested=self._rested)
            self._to_come = list(reversed(actions))
            self._ripostes, self._rested = routine.ripostes, actions[-1] == "X"
        return self._to_come.pop()

    def suffer(self, move: Move) -> None:
        self.endurance = 0 if move.result == "mortal" else max(self.endurance - move.damage, 0)
        if move.result == "broke":
            stump = self.table.broken_counts_as
            self.broken = True
            self.hold("" if self.weapon == stump else stump)
        elif move.result == "parried" and move.action == "L" and self._ripostes:
            self._to_come.append("R")

    def hold(self, remains: str) -> None:
        """Go on with what is left of his weapon."""
        self.weapon = remains
        self._plan = self._possible()

    def _possible(self) -> list[Routine | None]:
        return [self.table.routine(key, self.weapon) for key in self.fighter.routines]

    def _next_routine(self) -> Routine | None:
        for _ in self._plan:
            routine = self._plan[self._place % len(self._plan)]
            self._place += 1
            if routine:
                return routine
        return None


class Bout(Struct, frozen=True):
    blades: tuple[Blade, Blade]
    beats: list[Beat]
    #: 0 or 1; `None` for a draw.
    winner: int | None

    def moves(self, side: int) -> list[Move]:
        return [beat[side] for beat in self.beats]


def fight(table: Fight, first: Fighter, second: Fighter, luck: Luck, *, to_the_death: bool = False) -> Bout:
    blades = one, other = Blade(table, first), Blade(table, second)
    beats: list[Beat] = []
    beats_left = table.most_beats
    while beats_left:
        beats_left -= 1
        action, answer = one.act(other), other.act(one)
        if action not in ATTACKS and answer not in ATTACKS and "Sur" not in (action, answer):
            beats.append((Move(action), Move(answer)))
            continue
        beat = strike(one, action, other, answer, luck), strike(other, answer, one, action, luck)
        beats.append(beat)
        if any(beaten := exchange(blades, beat, to_the_death=to_the_death)):
            return Bout(blades, beats, None if all(beaten) else beaten.index(False))
        if to_the_death and (beat[0].damage or beat[1].damage):
            beats_left = table.most_beats
    return Bout(blades, beats, None)


def exchange(blades: tuple[Blade, Blade], beat: Beat, *, to_the_death: bool) -> list[bool]:
    """Both moves take effect at once. Returns whether each man is now beaten."""
    for blade, own, suffered in zip(blades, beat, reversed(beat), strict=True):
        blade.suffer(suffered)
        if own.action == "T":
            blade.hold("")
        blade.surrendered |= own.action == "Sur"
    if blades[0].fallen or blades[1].fallen:
        return [blade.fallen for blade in blades]
    yielding = [move.action == "Sur" and not to_the_death for move in beat]
    if yielding[0] != yielding[1]:
        side = yielding.index(True)
        if blades[1 - side].fighter.ignores_surrender:
            blades[side].spurned, yielding[side] = True, False
    return yielding


def strike(blade: Blade, action: Action, other: Blade, answer: Action, luck: Luck) -> Move:
    """What comes of one man's action, as things stood when the beat began."""
    table = blade.table
    if action not in ATTACKS:
        return Move(action)
    if action == "T":
        return throw(blade, answer, luck)
    if action == "S" and answer == "B":
        return Move(action, "broke" if breaks(blade, other, luck) else "blocked")
    if action == "F":
        opening = float(answer not in table.weapons[blade.weapon].finesse_foiled_by)
    else:
        opening = table.openings[action].get(answer, 0)
    if not opening:
        return Move(action, DEFENCES.get(answer, "missed"))
    if not luck(blade.fighter, "hitting", to_hit(blade, other)):
        return Move(action, "missed")
    force = table.weapons[blade.weapon].damage.get(action, 0) if blade.weapon else table.unarmed_kick
    return Move(action, "hit", int(blade.fighter.strength * force * opening))


def to_hit(blade: Blade, other: Blade) -> Target:
    table, lead = blade.table, blade.fighter.expertise - other.fighter.expertise
    skill = min((row.modifier for row in table.leads if lead >= row.lead), default=0)
    wounds = table.under_half_modifier if blade.endurance < half(blade.fighter.full_endurance) else 0
    return Target(table.hits_on, "1d6", (("the better swordsman", skill), ("under half endurance", wounds)))


def throw(blade: Blade, answer: Action, luck: Luck) -> Move:
    table = blade.table
    arm = table.weapons[table.broken_thrown_as if blade.broken else blade.weapon]
    if not luck(blade.fighter, "throwing", Target(arm.throw.hits_on, arm.throw.dice)):
        return Move("T", "missed")
    if arm.throw.mortal:
        return Move("T", "mortal")
    return Move("T", "hit", int(blade.fighter.strength * arm.damage.get("T", 0) * table.openings["T"].get(answer, 0)))


def breaks(slasher: Blade, blocker: Blade, luck: Luck) -> bool:
    breaks_on = slasher.table.weapons[blocker.weapon].breaks_on.get(slasher.weapon, 0)
    return breaks_on > 0 and not luck(blocker.fighter, "the blade holding", Target(breaks_on + 1, "1d6"))
