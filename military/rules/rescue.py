from collections.abc import Sequence
from typing import NamedTuple

from arcadia.engine.dice import Modifier
from arcadia.engine.tables import band
from characters.models import Character, Whereabouts
from characters.month import Month, RuleState
from characters.rules.death import die
from military.events.rescue import (
    BeatenOff,
    BrokeIn,
    BroughtHerOut,
    FoundNobody,
    LadyKilled,
    LeftHerBehind,
    RodeOut,
    StayedAtHome,
)
from military.rules.captivity import Destinations, cell_of, is_held, set_free, take_prisoner
from military.rules.casualties import dice_with_death, is_killed
from military.rules.escape import EscapePlans, guard, strength
from military.rules.honours import mention
from military.rules.parties import parties, still_going
from military.tables.rescue import Raid, Rescuing
from society.models.ladies import Lady
from society.rules.abductions import rescued


class Plan(NamedTuple):
    prisoner: Character
    companions: list[Character]


class RescuePlans(RuleState, dict[Character, Plan]):
    """Each man who has ordered a rescue this month."""


class Party(NamedTuple):
    men: list[Character]
    prisoners: list[Character]
    fortress: str


class Riding(RuleState, list[Party]):
    """The parties that have left Paris."""


def leadership(month: Month, men: Sequence[Character]) -> Modifier:
    table = month.tables[Rescuing]
    able = any(man.military_ability >= table.able_leader_from for man in men)
    return "An able leader", table.able_leader if able else 0


def modifiers(month: Month, men: Sequence[Character], *, planned: bool) -> list[Modifier]:
    table = month.tables[Rescuing]
    return [
        ("A large party", table.large_party if len(men) >= table.large_party_from else 0),
        leadership(month, men),
        strength(month, men),
        ("An escape was planned", table.escape_planned if planned else 0),
    ]


def set_out(month: Month) -> None:
    """All who ride for one prisoner are one party, and so are companions who ride for others in his fortress."""
    ordered = month.state(RescuePlans)
    plans = {man: plan for man, plan in ordered.items() if man.alive and man.in_paris and is_held(month, plan.prisoner)}
    fortresses = {man: cell_of(month, plan.prisoner).fortress for man, plan in plans.items()}
    named = {man: plan.companions for man, plan in plans.items()}
    going = still_going(named, lambda man, companion: fortresses[man] == fortresses[companion])
    for man, plan in ordered.items():
        if man.alive and man not in going:
            month.tell(StayedAtHome(man, plan.prisoner))
    first_for = {plans[man].prisoner: man for man in going}
    for men in parties(month, {man: [*going[man], first_for[plans[man].prisoner]] for man in going}):
        party = Party(men, list(dict.fromkeys(plans[man].prisoner for man in men)), fortresses[men[0]])
        for man in men:
            man.whereabouts, diary = Whereabouts.ABROAD, month.diary(man)
            diary.supported_away, diary.bound_for = True, Whereabouts.PARIS
            month.state(Destinations)[man.key] = party.fortress
        month.state(Riding).append(party)
        month.tell(RodeOut(*party))


def attempt_rescues(month: Month) -> None:
    for party in month.state(Riding):
        men = [man for man in party.men if man.alive]
        prisoners = [each for each in party.prisoners if is_held(month, each)]
        if men and prisoners:
            storm_fortress(month, men, prisoners, party.fortress)
        else:
            month.tell(FoundNobody(men, party.fortress))


def raid(month: Month, men: Sequence[Character], all_modifiers: Sequence[Modifier]) -> Raid:
    roll = month.roll("2d6", f"led by {men[0].key}", "rescue", all_modifiers)
    return band(month.tables[Rescuing].raids, roll.total)


def storm_fortress(month: Month, men: list[Character], prisoners: list[Character], fortress: str) -> None:
    planned = any(each in month.state(EscapePlans) for each in prisoners)
    outcome = raid(month, men, [*modifiers(month, men, planned=planned), guard(month, prisoners)])
    month.tell((BrokeIn if outcome.succeeds else BeatenOff)(men, prisoners, fortress, outcome.name))
    for man in men:
        run_the_gauntlet(month, man, outcome, f"fell in a raid on {fortress}")
    if outcome.succeeds:
        for prisoner in prisoners:
            set_free(month, prisoner)
            run_the_gauntlet(month, prisoner, outcome, f"fell in the flight from {fortress}")
            # One who is caught again has had his chance for the month.
            month.state(EscapePlans).pop(prisoner, None)
        if saved := [each for each in prisoners if each.alive and not is_held(month, each)]:
            honour(month, men, saved[0].name)


def rescue_lady(month: Month, men: list[Character], lady: Lady) -> None:
    """She is always ready to fly, and an able leader also takes one off every roll for death."""
    outcome, cover = raid(month, men, modifiers(month, men, planned=True)), [leadership(month, men)]
    month.tell((BroughtHerOut if outcome.succeeds else LeftHerBehind)(men, lady, lady.abductor, outcome.name))
    for man in men:
        run_the_gauntlet(month, man, outcome, f"fell in an attempt to rescue {lady}", cover)
    if not outcome.succeeds:
        return
    if is_killed(month, lady, month.roll("2d6", f"for {lady.key}", "her death", cover).total, outcome.death_on):
        month.tell(LadyKilled(lady, men, lady.lover))
        lady.abductor = ""
        month.world.remove(lady)
    else:
        rescued(month, lady, [man for man in men if man.alive])
        honour(month, men, lady.name)


def run_the_gauntlet(month: Month, man: Character, outcome: Raid, fate: str, cover: Sequence[Modifier] = ()) -> None:
    total = month.roll("2d6", man, "death", cover).total
    if is_killed(month, man, total, outcome.death_on):
        die(month, man, fate)
    elif total == outcome.death_on:
        dice_with_death(month, man)
    elif total in outcome.captured_on:
        take_prisoner(month, man)


def honour(month: Month, men: Sequence[Character], saved: str) -> None:
    for man in men:
        if man.alive:
            mention(month, man, f"the rescue of {saved}")
