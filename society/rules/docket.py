"""The cases that wait for a court: under what law, before whom, and on whose evidence."""

from collections import defaultdict
from typing import NamedTuple

from arcadia.engine.dice import Modifier, Target
from arcadia.engine.tables import band
from characters.models import Character, Charge, Rank
from characters.month import Month, RuleState
from characters.rules.money import wealth
from society.rules.offices import COMMISSIONER, holder, is_minister, office
from society.tables.offices import Offices
from society.tables.tax import Tax
from society.tables.trials import Offence, Sentence, Trials

KING = "king"
TAX_EVASION = "tax-evasion"
PROSECUTION, DEFENCE = "prosecution", "defence"


class Case(NamedTuple):
    guilty_on: int
    sentence: Sentence
    #: What the King's mercy would make of it.
    commuted: Sentence | None
    #: The key of the judge's office, or `king`.
    court: str
    #: `minor` or `serious` if the Commissioner brings it, and otherwise empty.
    gravity: str = ""


class Evidence(RuleState, defaultdict[str, dict[Character, str]]):
    """By the key of the accused, this month's witnesses and the side that each takes."""

    def __init__(self) -> None:
        super().__init__(dict)


def is_heard(month: Month, charge: Charge) -> bool:
    """Whether it comes to trial this month. An absent man's trial waits for him."""
    return charge.laid < month.date and charge.accused.in_paris and charge.accused.alive


def docket(month: Month, *, martial: bool) -> list[Charge]:
    heard = (charge for charge in month.world.where(Charge, martial=martial) if is_heard(month, charge))
    return sorted(heard, key=lambda charge: (charge.laid, month.precedence(charge.accused), charge.key))


def on_trial(month: Month, man: Character) -> bool:
    return any(is_heard(month, charge) for charge in month.world.where(Charge, accused=man))


def offence_of(month: Month, charge: Charge) -> Offence:
    """One that the tables do not know is a minor one."""
    table = month.tables[Trials]
    statute = table.statutes.get(charge.offence)
    name = statute.name if statute else charge.offence.replace("-", " ")
    return table.offences.get(charge.offence) or Offence(name, "minor")


def tax_conviction_on(month: Month, man: Character) -> int:
    targets = month.tables[Tax].guilty_on
    return targets.get(wealth(month, man), max(targets.values(), default=0))


def case_against(month: Month, charge: Charge) -> Case | None:
    """`None` if he is beneath the law's notice."""
    table, man = month.tables[Trials], charge.accused
    if charge.offence == TAX_EVASION:
        sentence = Sentence(gaol_months=month.tables[Tax].gaol_months, seizes_tax=True)
        return Case(tax_conviction_on(month, man), sentence, None, court_for(month, man, "statute"))
    if statute := table.statutes.get(charge.offence):
        return Case(statute.guilty_on, statute.sentence, statute.commuted, court_for(month, man, "statute"))
    if man.social_level < table.lowest_level_tried:
        return None
    station, gravity = band(table.stations, man.social_level), offence_of(month, charge).gravity
    law, commuted = (station.serious, station.minor.sentence) if gravity == "serious" else (station.minor, None)
    return Case(law.guilty_on, law.sentence, commuted, court_for(month, man, gravity), gravity)


def court_for(month: Month, man: Character, matter: str) -> str:
    court: str = getattr(month.tables[Trials].judges, matter)
    great = matter != "statute" and (is_minister(month, man) or man.ranks_at_least(Rank.BRIGADIER_GENERAL))
    return KING if great or holder(month, court) is man else court


def bench(month: Month, court: str) -> str:
    """Who presides, in words."""
    kind, post = month.tables[Offices].kinds.get(court), office(month, court)
    if kind is None:
        return "the King"
    sitting = holder(month, court) or (post and post.npc)
    return f"{sitting}, the {kind.name}" if sitting else f"the deputy of the {kind.name}"


def prosecutor(month: Month, accused: Character) -> Character | None:
    """The Commissioner, if he is a player's character and not himself the accused."""
    commissioner = holder(month, COMMISSIONER)
    return None if commissioner is accused else commissioner


def witnesses(month: Month, accused: Character, *, martial: bool = False) -> list[Modifier]:
    """Each side calls its weightiest. A clergyman's word counts for more, except before a court martial."""
    table, offered = month.tables[Trials], month.state(Evidence).get(accused.key, {})

    def weight(man: Character) -> int:
        return table.per_clergyman if man.church and not martial else table.per_witness

    heard: list[Modifier] = []
    for side, sign in ((PROSECUTION, -1), (DEFENCE, 1)):
        present = (man for man, his in offered.items() if his == side and man.in_paris)
        called = sorted(present, key=lambda man: (-weight(man), month.precedence(man)))[: table.witnesses_a_side]
        heard += [(f"{man}, for the {side}", sign * weight(man)) for man in called]
    return heard


def guilt(month: Month, charge: Charge) -> Modifier:
    return "Actually guilty", month.tables[Trials].actually_guilty if charge.guilty else 0


def conviction(month: Month, charge: Charge, case: Case) -> Target:
    """An NPC judge's target, before influence. The figure of a statute already allows for his guilt."""
    evidence = witnesses(month, charge.accused)
    return Target(case.guilty_on, modifiers=[*evidence, guilt(month, charge)] if case.gravity else evidence)
