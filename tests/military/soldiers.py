"""Puts men in the field, for the tests of the army."""

import msgspec

from military.models.war import Plan
from military.rules.bulletins import BATTLE, Bulletin
from military.rules.plans import raise_commands
from tests.playing import Paris, man

#: Nobody dies, and nobody wins anything, unless a test sets that die itself.
QUIET_DAY = {"death": 2, "mention": 2, "promotion": 2, "plunder": 2, "an officer’s death": 2}
ROLLS = ("death", "mention", "promotion", "plunder")


def soldier(rank="private", name="Armand", regiment="27M", **given):
    return man(name, **{"regiment": regiment, "rank": rank, "sl": 12, **given})


def at_front(rank="private", name="Armand", regiment="27M", **given):
    return soldier(rank, name, regiment, whereabouts="front", **given)


def field(*men, mission="siege", result=3, **scenario):
    """August, not yet played. With no `result`, each command rolls its own."""
    return Paris(*men, **{"month": "1626-08", "front": {"deployment": mission, "result": result}, **scenario})


def battle(*men, dice=None, **options):
    return field(*men, **options).play(QUIET_DAY | (dice or {}))


def war(*men, month="1626-08", commitment=1, divisions=1, armies=1, deployment=1, **scenario):
    """A month of a year whose plans are made, not yet played. Column 1 sends the Heavy Brigade and the 3rd Foot."""
    paris = Paris(*men, month=month, **scenario)
    plan = Plan(year=1626, commitment=commitment, divisions=divisions, armies=armies, deployment=deployment)
    raise_commands(paris.month, paris.month.world.add(plan, plan.year))
    return paris


def targets(paris, name="Armand"):
    """What he needed on each of the four rolls; `None` for one that he did not make."""
    needed = {roll.purpose: roll.needed for entry in paris.entries(name) for roll in entry.rolls}
    return tuple(needed.get(purpose) for purpose in ROLLS)


def forces(paris):
    return [msgspec.json.decode(each.document, type=Bulletin) for each in paris.month.exhibits if each.kind == BATTLE]


def commands(paris, *within):
    """The commands of this month's battles by name, or those under the one named."""

    def downward(command):
        return [command, *(each for part in command.parts for each in downward(part))]

    roots = commands(paris)[within[0]].parts if within else forces(paris)
    return {each.name: each for root in roots for each in downward(root)}


def status(paris, name, reason):
    return sum(line.status for entry in paris.entries(name) for line in entry.lines if reason in line.reason)


def facts(paris, *keys, name="Armand"):
    return tuple(paris[name][key] for key in keys)
