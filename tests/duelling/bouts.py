"""Fights with no Paris around them, and the usual pair of enemies within it."""

from arcadia.engine.tables import Tables
from duelling.rules.fight import Fighter, fight
from duelling.tables.fight import Fight
from tests.playing import man, order, play

TABLES = Tables.under({})
TABLE = TABLES[Fight]
CAUSE = [{"by": "Armand", "against": "Blaise"}]


def fighter(*routines, **given):
    usual = {"name": "A", "strength": 10, "endurance": 1000, "full_endurance": 1000, "expertise": 10}
    return Fighter(**usual | {"weapon": "rapier", "routines": routines or ("rest",), "surrender_below": 0} | given)


def bout(first, second, *, hits=True, holds=True, **terms):
    return fight(TABLE, first, second, lambda _, why, __: holds if why == "the blade holding" else hits, **terms)


def actions(fought, side=0, count=12):
    return " ".join(move.action for move in fought.moves(side)[:count])


def duel(armand=None, blaise=None, *others, challenge=None, dice=None, **scenario):
    """Armand, who has cause, lunges at Blaise, who stands still. Every blow lands unless `dice` says otherwise."""
    first = {"affairs": order("challenge", opponent="Blaise", **challenge or {}), "duel": {"routines": ["lunge"]}}
    men = man("Armand", **first | (armand or {})), man("Blaise", **{"duel": {"routines": ["rest"]}} | (blaise or {}))
    return play(*men, *others, dice={"hitting": 6} | (dice or {}), **{"cause": CAUSE} | scenario)


def honour(paris, name):
    """The SP that duelling brought him."""
    entries = (entry for entry in paris.entries(name) if entry.topic in ("duels", "challenges", "cause"))
    return sum(line.status for entry in entries for line in entry.lines)
