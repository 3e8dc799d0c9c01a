"""Puts a man on trial, for the tests of civil courts and courts martial."""

from characters.models import Posting
from characters.rules.records import lay_charge
from society.models.gaol import GaolTerm
from tests.playing import Paris

VERDICT, MERCY = "a guilty verdict", "the King’s mercy"
CONVICTED = {VERDICT: 12, MERCY: 2}


def charged(offence, accused, *others, guilty=False, martial=False, **scenario):
    """The first man was charged last month."""
    paris = Paris(accused, *others, **scenario)
    lay_charge(paris.month, paris.man(accused["name"]), offence, guilty=guilty, martial=martial).laid = paris.date + -1
    return paris


def levels_lost_in_court(paris):
    return sum(entry.kind == "Fell" and entry.stage == "Trials" for entry in paris.entries("Armand"))


def months_in_gaol(paris):
    return sum(term.months for term in paris.month.world.all(GaolTerm))


def months_at_the_frontier(paris):
    return sum(posting.months for posting in paris.month.world.all(Posting))


def crowns(paris, name, reason):
    return sum(line.crowns for entry in paris.entries(name) for line in entry.lines if line.reason.startswith(reason))
