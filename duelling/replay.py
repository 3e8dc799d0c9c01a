"""A duel as its witnesses saw it: kept as an `Exhibit`, and told in words."""

from collections.abc import Iterator
from typing import ClassVar, NamedTuple

from msgspec import Struct

from arcadia.engine.events import listed
from characters.tables.health import Injury
from duelling.rules.arms import WEAPONS
from duelling.rules.fight import Beat, Blade, Move
from duelling.rules.routines import ACTIONS

VERSUS = ".v."
TIMES = {1: "once", 2: "twice", 3: "three times", 4: "four times", 5: "five times", 6: "six times"}

#: What is said of a move, by its result and then its action.
COMMENTARY = {
    "": {"Sur": "{man} cries for quarter."},
    "hit": {
        "L": "{man} lunges home for {damage}.",
        "S": "{man} lays open {other} with a slash, for {damage}.",
        "C": "{man} follows through with a cut, for {damage}.",
        "K": "{man} plants a boot in {other}, for {damage}.",
        "T": "{man} throws his weapon, and it strikes for {damage}!",
        "R": "{man} ripostes for {damage}.",
        "F": "{man} flicks a button from the doublet of {other}.",
    },
    "missed": {
        "T": "{man} throws his weapon, and it clatters on the stones.",
        "F": "{man} attempts a flourish, and cuts the air.",
        "": "{man}’s {action} goes wide.",
    },
    "parried": {"": "{other} parries the {action}."},
    "blocked": {"": "{other} blocks the {action}."},
    "dodged": {"": "{other} springs back from the {action}."},
    "broke": {"": "{other} blocks the slash, and his blade snaps!"},
    "mortal": {"": "{man} hurls his weapon, and {other} goes down under it!"},
}
#: Moves that the gazette remarks on: when one man made it, and when both did.
INCIDENTS = {
    ("S", "broke"): ("The blade of {other} snapped under a slash.", "Both blades were broken."),
    ("T", "hit"): ("{man} threw his weapon, and found his mark.", "Each threw his weapon, and each struck."),
    ("T", "mortal"): ("{man} ended it with one prodigious throw.", "Each felled the other with a throw."),
    ("T", "missed"): ("{man} threw his weapon, and regretted it.", "Both threw their weapons away."),
    ("F", "hit"): ("{man} found leisure to remove a button or two.", "Neither doublet has a button left."),
    ("K", "hit"): ("{man} was not above using his boot.", "Boots were freely used."),
}


class Principal(Struct, frozen=True, omit_defaults=True):
    key: str
    name: str
    weapon: str
    endurance: int
    full_endurance: int
    second: str = ""
    #: What the death table gave him, if he fell.
    injury: str = ""
    died: bool = False
    spurned: bool = False

    @classmethod
    def of(cls, blade: Blade, injury: Injury | None, key: str = "", second: str = "") -> "Principal":
        man = blade.fighter
        fate = (injury.name, injury.fatal) if injury else ("", False)
        return cls(key, man.name, man.weapon, man.endurance, man.full_endurance, second, *fate, blade.spurned)

    @property
    def weapon_name(self) -> str:
        return WEAPONS[self.weapon].lower()


class Stance(NamedTuple):
    """One man in one beat: what he did, and the endurance that it left him with."""

    move: Move
    endurance: int
    lost: int

    @property
    def action(self) -> str:
        return ACTIONS[self.move.action]

    @property
    def outcome(self) -> str:
        if self.move.result == "hit" and self.move.action != "F":
            return f"hits for {self.move.damage}"
        return {"hit": "comes off", "broke": "breaks the blade", "mortal": "fells him"}.get(
            self.move.result, self.move.result
        )


class Frame(NamedTuple):
    stances: list[Stance]
    words: str


class Replay(Struct, frozen=True):
    KIND: ClassVar[str] = "duel"

    #: The challenger, then his opponent.
    principals: tuple[Principal, Principal]
    beats: list[Beat]
    winner: int | None
    to_the_death: bool = False
    scene: str = ""
    quarrel: str = ""

    @property
    def key(self) -> str:
        return VERSUS.join(man.key for man in self.principals)

    @property
    def billing(self) -> str:
        return " against ".join(man.name for man in self.principals)

    def frames(self) -> Iterator[Frame]:
        endurance = [man.endurance for man in self.principals]
        for beat in self.beats:
            stances = []
            for side, suffered in enumerate(reversed(beat)):
                lost = endurance[side] if suffered.result == "mortal" else min(suffered.damage, endurance[side])
                endurance[side] -= lost
                stances.append(Stance(beat[side], endurance[side], lost))
            yield Frame(stances, " ".join(filter(None, (self._said(side, move) for side, move in enumerate(beat)))))

    def verdict(self) -> str:
        fates = [
            f"{man.name} {'is killed' if man.died else f'falls, and lives with {man.injury}'}."
            for man in self.principals
            if man.injury
        ]
        if self.winner is None:
            return " ".join([*fates, "The duel is drawn."])
        winner, loser = self.principals[self.winner], self.principals[1 - self.winner]
        return " ".join([*(fates or [f"{loser.name} surrenders."]), f"{winner.name} has the day."])

    def tale(self) -> str:
        """A few sentences for the gazette, which says for itself how it ended."""
        return " ".join([*self._terms(), self._wounds(), *self._incidents()])

    def _terms(self) -> Iterator[str]:
        one, other = self.principals
        arms = (
            f"{one.weapon_name} against {other.weapon_name}"
            if one.weapon != other.weapon
            else f"with {one.weapon_name}s"
        )
        over = f", over {self.quarrel}" if self.quarrel else ""
        yield f"It was fought {arms}{', to the death' * self.to_the_death}{over}."
        if seconds := [f"{man.second} stood second to {man.name}" for man in self.principals if man.second]:
            yield f"{listed(seconds)}."

    def _wounds(self) -> str:
        cuts = [sum(bool(beat[side].damage) or beat[side].result == "mortal" for beat in self.beats) for side in (0, 1)]
        (most, man), (least, other) = sorted(zip(cuts, (man.name for man in self.principals), strict=True))[::-1]
        if not most:
            return "Not a drop of blood was spilt."
        if most == least:
            return f"Each drew blood {times(most)}."
        return f"{man} drew blood {times(most)}, " + (
            f"and {other} {times(least)}." if least else "and was not touched."
        )

    def _incidents(self) -> Iterator[str]:
        made = [{(beat[side].action, beat[side].result) for beat in self.beats} for side in (0, 1)]
        for incident, (of_one, of_both) in INCIDENTS.items():
            sides = [side for side in (0, 1) if incident in made[side]]
            if len(sides) == 1:
                yield of_one.format(man=self.principals[sides[0]].name, other=self.principals[1 - sides[0]].name)
            elif sides:
                yield of_both
        for man, other in (self.principals, self.principals[::-1]):
            if man.spurned:
                yield f"{man.name} cried for quarter, and {other.name} would not hear him."

    def _said(self, side: int, move: Move) -> str:
        wordings = COMMENTARY[move.result]
        wording = wordings.get(move.action) or wordings.get("", "")
        if move.result == "hit" and not move.damage and move.action != "F":
            wording = "{man}’s {action} lands, and does no harm."
        man, other = self.principals[side].name, self.principals[1 - side].name
        return wording.format(man=man, other=other, action=ACTIONS[move.action], damage=move.damage)


def times(count: int) -> str:
    return TIMES.get(count, f"{count} times")
