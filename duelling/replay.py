"""A duel as its witnesses saw it: kept as an `Exhibit`, and told beat by beat."""

from collections.abc import Iterator
from typing import ClassVar, NamedTuple

from msgspec import Struct

from characters.tables.health import Injury
from duelling.rules.arms import WEAPONS
from duelling.rules.fight import Beat, Blade, Move
from duelling.rules.routines import ACTIONS

VERSUS = ".v."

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


class Replay(Struct, frozen=True, omit_defaults=True):
    KIND: ClassVar[str] = "duel"

    #: The challenger, then his opponent.
    principals: tuple[Principal, Principal]
    beats: list[Beat]
    winner: int | None
    to_the_death: bool = False
    scene: str = ""
    quarrel: str = ""
    #: A bout at a fencing match. In place of endurance, each has the hits that he can still afford.
    buttoned: bool = False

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
        if self.buttoned and self.winner is not None:
            hits = [sum(beat[side].damage for beat in self.beats) for side in (self.winner, 1 - self.winner)]
            how = f"by {hits[0]} to {hits[1]}" if hits[0] > hits[1] else "by the lot, or by concession"
            return f"{self.principals[self.winner].name} takes the bout, {how}."
        fates = [
            f"{man.name} {'is killed' if man.died else f'falls, and lives with {man.injury}'}."
            for man in self.principals
            if man.injury
        ]
        if self.winner is None:
            return " ".join([*fates, "The duel is drawn."])
        winner, loser = self.principals[self.winner], self.principals[1 - self.winner]
        return " ".join([*(fates or [f"{loser.name} surrenders."]), f"{winner.name} has the day."])

    def _said(self, side: int, move: Move) -> str:
        wordings = COMMENTARY[move.result]
        wording = wordings.get(move.action) or wordings.get("", "")
        if move.result == "hit" and not move.damage and move.action != "F":
            wording = "{man}’s {action} lands, and does no harm."
        if self.buttoned and move.result == "hit":
            wording = "A hit to {man}, with the {action}!"
        man, other = self.principals[side].name, self.principals[1 - side].name
        return wording.format(man=man, other=other, action=ACTIONS[move.action], damage=move.damage)
