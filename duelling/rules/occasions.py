"""A fencing match: a knock-out with buttoned blades, which leaves no wound, cause, status or expertise behind it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from arcadia.engine.dice import Target
from arcadia.engine.tables import Tables
from characters.models import Character
from characters.month import Month
from duelling.orders.duels import Duel
from duelling.replay import Principal, Replay
from duelling.rules.arms import usual_weapon
from duelling.rules.duels import Terms, fighter_of, take_guard
from duelling.rules.fight import Beat, Blade, Fighter, Luck, Move, exchange, strike
from duelling.tables.fight import Fight
from society.events.occasions import WonAssault
from society.models.occasions import Occasion
from society.proceedings import Match, Result, Round, Showing
from society.rules.contests import Attendance, Contest, competitors, ordinary_man, ranked
from society.tables.occasions import Occasions

#: The `Exhibit` of one bout's replay.
BOUT = "bout"
ROUNDS = {2: "The final", 4: "The semi-finals", 8: "The quarter-finals"}
TRIAL_BOUTS = 100
#: However the trials go, a real opponent may have a better plan, or a worse.
SUREST_BOUT = 0.8
#: So many that two men seldom draw the same.
LOTS = "1d1000"


class Pass(NamedTuple):
    beats: list[Beat]
    hits: tuple[int, int]
    #: `None` if it must go to the lot.
    winner: int | None
    conceded: bool = False


def buttoned(fighter: Fighter) -> Fighter:
    """With nothing to fear, he gives up only if his plan says so in as many words."""
    return replace(fighter, surrender_below=0, ignores_surrender=False)


def touch(move: Move) -> Move:
    return Move(move.action, "hit") if move.result in ("hit", "mortal") else move


def fence(tables: Tables, first: Fighter, second: Fighter, luck: Luck) -> Pass:
    table, beats, hits = tables[Fight], [], (0, 0)
    blades = one, other = Blade(table, first), Blade(table, second)
    for _ in range(table.most_beats):
        action, answer = one.act(other), other.act(one)
        beat = touch(strike(one, action, other, answer, luck)), touch(strike(other, answer, one, action, luck))
        beats.append(beat)
        hits = hits[0] + (beat[0].result == "hit"), hits[1] + (beat[1].result == "hit")
        yielding = exchange(blades, beat, to_the_death=False)
        if max(hits) >= tables[Occasions].hits_to_win or all(yielding):
            break
        if any(yielding):
            return Pass(beats, hits, yielding.index(False), conceded=True)
    return Pass(beats, hits, None if hits[0] == hits[1] else hits.index(max(hits)))


def trials(tables: Tables) -> Callable[[Fighter, Fighter], float]:
    """The first man's chance in a bout under these tables, with dice that are no month's."""

    @lru_cache(maxsize=256)
    def chance(man: Fighter, other: Fighter) -> float:
        dice, plan = Random(0), other.routines
        # One fixed plan would be beaten every time by whatever happens to answer it.
        others = (replace(other, routines=tuple(dice.choices(plan, k=len(plan)))) for _ in range(TRIAL_BOUTS))
        bouts = (fence(tables, man, each, lambda _, __, aim: dice.random() < aim.chance) for each in others)
        return sum({0: 1, None: 0.5, 1: 0}[bout.winner] for bout in bouts) / TRIAL_BOUTS

    return chance


def full_draw(field: int) -> int:
    """The power of two that a field is made up to with byes."""
    return 1 << (field - 1).bit_length()


class Fencing(Contest):
    key = "fencing"
    story = WonAssault

    def chance(self, month: Month, man: Character, field: int) -> float:
        other = ordinary_man(man)
        plan = Duel.of(month, man).plan_for(other.key, usual_weapon(month, other))
        own = fighter_of(month, man, plan.weapon or usual_weapon(month, man), plan)
        theirs = fighter_of(month, other, usual_weapon(month, other), Duel().plan_for("", ""))
        bout = month.tables.derived(trials)(buttoned(own), buttoned(theirs))
        rounds, bye = (field - 1).bit_length(), (full_draw(field) - field) / field
        bout = min(max(bout, 1 - SUREST_BOUT), SUREST_BOUT)
        return bout ** (rounds - 1) * (bye + (1 - bye) * bout)

    def decide(self, month: Month, occasion: Occasion, present: Sequence[Attendance]) -> Result:
        field = competitors(present)
        left = sorted(field, key=lambda man: (month.roll(LOTS, man, "the draw").total, man.key))
        rounds: list[Round] = []
        reached = dict.fromkeys((man.key for man in field), 0)
        while len(left) > 1:
            byes = full_draw(len(left)) - len(left)
            resting, pairs = left[:byes], list(zip(left[byes::2], left[byes + 1 :: 2], strict=True))
            name = ROUNDS.get(full_draw(len(left)), f"Round {len(rounds) + 1}")
            matches = [
                self.bout(month, occasion, pair, name, f"{len(rounds) + 1}-{at}") for at, pair in enumerate(pairs, 1)
            ]
            rounds.append(Round(name, matches, [man.name for man in resting]))
            left = resting + [pair[match.winner] for pair, match in zip(pairs, matches, strict=True)]
            reached.update((man.key, len(rounds)) for man in left)
        showings = [Showing(man.key, man.name, (reached[man.key],)) for man in field]
        return Result(ranked(month, occasion, showings, lambda each: each.scores), rounds, self.tale(rounds[-1]))

    def bout(
        self, month: Month, occasion: Occasion, men: tuple[Character, Character], stage: str, number: str
    ) -> Match:
        first, second = (take_guard(month, men[side], men[1 - side], Terms(occasion.name, "")) for side in (0, 1))
        first, second = buttoned(first), buttoned(second)

        def luck(fighter: Fighter, purpose: str, target: Target) -> bool:
            return bool(month.attempt(target, men[fighter is not first], purpose))

        beats, hits, winner, conceded = fence(month.tables, first, second, luck)
        by = "the lot" if winner is None else "concession" * conceded
        if winner is None:
            winner = int(month.choose([man.key for man in men], occasion, f"bout {number}") != men[0].key)
        # A replay shows the hits that each can still afford, and tells nothing of his endurance.
        spare = month.tables[Occasions].hits_to_win
        one, other = (
            Principal(man.key, man.name, fighter.weapon, spare, spare)
            for man, fighter in zip(men, (first, second), strict=True)
        )
        scored = [(counted(own), counted(theirs)) for own, theirs in beats]
        key = f"{occasion.key}.{number}"
        month.exhibit(BOUT, key, Replay((one, other), scored, winner, False, occasion.name, stage, buttoned=True))
        return Match((one.name, other.name), hits, winner, f"bouts/{month.date.iso}/{key}/", by)

    def tale(self, final: Round) -> str:
        [match] = final.matches
        loser, won, lost = match.names[1 - match.winner], match.hits[match.winner], match.hits[1 - match.winner]
        if match.by == "the lot":
            return f"In the final he and {loser} could not be parted, and drew lots."
        if match.by:
            return f"In the final {loser} lowered his point."
        return f"In the final he beat {loser} by {won} hit{'s' * (won > 1)} to {lost or 'none'}."


def counted(move: Move) -> Move:
    return Move(move.action, "hit", 1) if move.result == "hit" else move
