"""A duel in a few sentences for the gazette, which says for itself how it ended."""

from collections.abc import Iterator

from arcadia.engine.events import listed
from duelling.replay import Replay

TIMES = {1: "once", 2: "twice", 3: "three times", 4: "four times", 5: "five times", 6: "six times"}
#: Moves that the gazette remarks on: when one man made it, and when both did.
INCIDENTS = {
    ("S", "broke"): ("The blade of {other} snapped under a slash.", "Both blades were broken."),
    ("T", "hit"): ("{man} threw his weapon, and found his mark.", "Each threw his weapon, and each struck."),
    ("T", "mortal"): ("{man} ended it with one prodigious throw.", "Each felled the other with a throw."),
    ("T", "missed"): ("{man} threw his weapon, and regretted it.", "Both threw their weapons away."),
    ("F", "hit"): ("{man} found leisure to remove a button or two.", "Neither doublet has a button left."),
    ("K", "hit"): ("{man} was not above using his boot.", "Boots were freely used."),
}


def tale(replay: Replay) -> str:
    return " ".join([*terms(replay), wounds(replay), *incidents(replay)])


def terms(replay: Replay) -> Iterator[str]:
    one, other = replay.principals
    arms = f"{one.weapon_name} {'to' if one.weapon == other.weapon else 'against'} {other.weapon_name}"
    over = f", over {replay.quarrel}" if replay.quarrel else ""
    yield f"It was fought {arms}{', to the death' * replay.to_the_death}{over}."
    if seconds := [f"{man.second} stood second to {man.name}" for man in replay.principals if man.second]:
        yield f"{listed(seconds)}."


def wounds(replay: Replay) -> str:
    cuts = [sum(bool(beat[side].damage) or beat[side].result == "mortal" for beat in replay.beats) for side in (0, 1)]
    (most, man), (least, other) = sorted(zip(cuts, (man.name for man in replay.principals), strict=True))[::-1]
    if not most:
        return "Not a drop of blood was spilt."
    if most == least:
        return f"Each drew blood {times(most)}."
    return f"{man} drew blood {times(most)}, " + (f"and {other} {times(least)}." if least else "and was not touched.")


def incidents(replay: Replay) -> Iterator[str]:
    made = [{(beat[side].action, beat[side].result) for beat in replay.beats} for side in (0, 1)]
    for incident, (of_one, of_both) in INCIDENTS.items():
        sides = [side for side in (0, 1) if incident in made[side]]
        if len(sides) == 1:
            yield of_one.format(man=replay.principals[sides[0]].name, other=replay.principals[1 - sides[0]].name)
        elif sides:
            yield of_both
    for man, other in (replay.principals, replay.principals[::-1]):
        if man.spurned:
            yield f"{man.name} cried for quarter, and {other.name} would not hear him."


def times(count: int) -> str:
    return TIMES.get(count, f"{count} times")
