"""A real duel: the men take guard, fight, and live with what comes of it."""

from collections.abc import Iterator
from typing import NamedTuple

from arcadia.engine.dice import Target
from arcadia.engine.events import Line
from arcadia.engine.tables import band
from arcadia.engine.world import new
from characters.foresight import left_open
from characters.models import Character
from characters.month import Month, RuleState
from characters.rules.death import die
from characters.rules.health import injure
from characters.rules.records import disgrace, lay_charge
from characters.tables.health import Health, Injury
from duelling.events.duels import Drawn, Felled, Fought, Killed, Learnt, Maimed, Murdered, PlanSetAside, Yielded
from duelling.models import Reputation
from duelling.orders.duels import Duel, Plan
from duelling.replay import Principal, Replay
from duelling.rules.arms import WEAPONS, comrades, relation, usual_weapon
from duelling.rules.cause import satisfy
from duelling.rules.fight import Bout, Fighter, fight, half
from duelling.rules.routines import fault
from duelling.tables.duels import Duels, Stakes
from duelling.tables.fight import Fight
from duelling.tale import tale

#: The challenger, then his opponent.
Pair = tuple[Character, Character]
SIDES = (0, 1)


class Terms(NamedTuple):
    scene: str
    quarrel: str
    #: The keys of the seconds that their challenges named.
    seconds: tuple[str, str] = ("", "")
    to_the_death: bool = False
    #: The man who gave the other the choice of weapons.
    offered_by: Character | None = None


class Outcomes(RuleState, dict[str, str]):
    """By character key, how his last duel this month ended: `won`, `lost` or `drawn`."""


def wounded(man: Character) -> bool:
    return man.endurance < half(man.full_endurance)


def hold_duel(month: Month, challenger: Character, opponent: Character, terms: Terms) -> Character | None:
    """Returns the loser, if there is one."""
    if left_open(month):
        return None
    men = challenger, opponent
    month.chronicle.turn_to("duels")
    first, second = (take_guard(month, men[side], men[1 - side], terms) for side in SIDES)

    def luck(fighter: Fighter, purpose: str, target: Target) -> bool:
        return bool(month.attempt(target, challenger if fighter is first else opponent, purpose))

    bout = fight(month.tables[Fight], first, second, luck, to_the_death=terms.to_the_death)
    injuries = [roll_for_life(month, men[side]) if bout.blades[side].fallen else None for side in SIDES]
    for side, man in enumerate(men):
        lines = status_from(month, men, bout, side, terms, injuries[1 - side])
        month.post(man, (line for line in lines if line.status < 0 or earns_status(month, bout)))
        satisfy(month, man, men[1 - side])
        record(month, man, bout, side, injuries[1 - side])
    publish(month, men, bout, terms, injuries)
    for side, man in enumerate(men):
        bear_wounds(month, man, bout.blades[side].endurance, injuries[side], men[1 - side])
    for side, man in enumerate(men):
        if man.alive:
            learn(month, man, bout, side)
            answer_for_it(month, man, men[1 - side], spurned=bout.blades[1 - side].spurned)
    return None if bout.winner is None else men[1 - bout.winner]


def choose_weapon(month: Month, man: Character, other: Character, against: str = "") -> str:
    return Duel.of(month, man).plan_for(other.key, against).weapon or usual_weapon(month, man)


def take_guard(month: Month, man: Character, other: Character, terms: Terms) -> Fighter:
    """Each sees the weapon that the other has brought, and may change his own, unless one has chosen for both."""
    table, policy = month.tables[Fight], Duel.of(month, man)
    if terms.offered_by:
        weapon = against = choose_weapon(month, other if terms.offered_by is man else man, terms.offered_by)
    else:
        against = choose_weapon(month, other, man)
        weapon = choose_weapon(month, man, other, against)
    plan = policy.plan_for(other.key, against)
    if flaw := fault(table, plan.routines, weapon):
        month.tell(PlanSetAside(man, other, flaw, table.weapons[weapon].name))
    return fighter_of(month, man, weapon, plan)


def fighter_of(month: Month, man: Character, weapon: str, plan: Plan) -> Fighter:
    table = month.tables[Fight]
    return Fighter(
        name=man.name,
        strength=man.strength,
        endurance=max(man.endurance, 1),
        full_endurance=man.full_endurance,
        expertise=man.expertise(weapon),
        weapon=weapon,
        routines=table.weapons[weapon].default_plan if fault(table, plan.routines, weapon) else plan.routines,
        surrender_below=half(man.full_endurance) if plan.surrender_below is None else plan.surrender_below,
        ignores_surrender=Duel.of(month, man).ignore_surrender,
    )


def roll_for_life(month: Month, man: Character) -> Injury:
    return band(month.tables[Health].death_table, month.roll("1d6", man, "the death table").total)


def earns_status(month: Month, bout: Bout) -> bool:
    """Ruling: or two friends could agree to fight to the death each month, stand still, and both gain by it."""
    stalemate = bout.winner is None and not any(blade.fallen for blade in bout.blades)
    return not stalemate or month.switches.status_for_stalemates


def status_from(month: Month, men: Pair, bout: Bout, side: int, terms: Terms, dealt: Injury | None) -> Iterator[Line]:
    """All that fit; a draw has neither winner nor loser. `dealt` is what the death table gave the other man."""
    table, man, other = month.tables[Duels], men[side], men[1 - side]
    conduct, blade, won, lost = table.status, bout.blades[side], bout.winner == side, bout.winner == 1 - side
    stakes: Stakes = getattr(table.outcomes, relation(month, man, other))
    finesses = sum(move.action == "F" and move.result == "hit" for move in bout.moves(side if won else 1 - side))
    unhurt = blade.endurance == blade.fighter.endurance and not blade.broken
    for times, status, reason in (
        (won, stakes.win, f"Defeated {other}"),
        (lost, stakes.loss, f"Defeated by {other}"),
        (bool(dealt and dealt.fatal) and not bout.blades[1 - side].spurned, conduct.kill, "Killed your man"),
        (side == 1 and wounded(man), conduct.accepting_wounded, "Accepted while under half endurance"),
        (not won and blade.surrendered and unhurt, conduct.surrender_unhurt, "Surrendered without a scratch"),
        (bool(other.church), conduct.fighting_clergy, "Fought a man of the cloth"),
        (terms.to_the_death, conduct.to_the_death, "Agreed to fight to the death"),
        (terms.offered_by is man, conduct.offering_weapons, "Gave the choice of weapons"),
        (finesses * won, conduct.finesse_made, "Made a show of him by finesse"),
        (finesses * lost, conduct.finesse_suffered, "Made a show of by finesse"),
        (any(move.action == "K" for move in bout.moves(side)), conduct.kick, "Stooped to a kick"),
    ):
        if times:
            yield Line(reason, status=times * status)


def record(month: Month, man: Character, bout: Bout, side: int, dealt: Injury | None) -> None:
    outcome = "drawn" if bout.winner is None else "won" if bout.winner == side else "lost"
    month.state(Outcomes)[man.key] = outcome
    month.diary(man).won_duel |= outcome == "won"
    man.lapsed_in = month.date
    reputation = month.world.first(Reputation, man=man) or month.world.add(new(Reputation, man=man), man)
    setattr(reputation, outcome, getattr(reputation, outcome) + 1)
    reputation.killed += bool(dealt and dealt.fatal)


def publish(month: Month, men: Pair, bout: Bout, terms: Terms, injuries: list[Injury | None]) -> None:
    first, second = (
        Principal.of(bout.blades[side], injuries[side], men[side].key, second_to(month, men, side, terms))
        for side in SIDES
    )
    replay = Replay((first, second), bout.beats, bout.winner, terms.to_the_death, terms.scene, terms.quarrel)
    month.exhibit(Replay.KIND, replay.key, replay)
    loser = 1 if bout.winner is None else 1 - bout.winner
    story = Drawn if bout.winner is None else defeat(injuries[loser])
    month.tell(story(men[1 - loser], men[loser], terms.scene, tale(replay), f"{month.date.iso}/{replay.key}"))


def defeat(injury: Injury | None) -> type[Fought]:
    if injury is None:
        return Yielded
    return Killed if injury.fatal else Felled


def second_to(month: Month, men: Pair, side: int, terms: Terms) -> str:
    second = month.living.get(terms.seconds[side] or Duel.of(month, men[side]).second)
    return second.name if second and second.in_paris and second not in men else ""


def bear_wounds(month: Month, man: Character, endurance: int, injury: Injury | None, other: Character) -> None:
    man.endurance = max(endurance, 1)
    if injury and injury.fatal:
        man.endurance = 0
        die(month, man, f"fell in a duel with {other}")
    elif injury:
        injure(month, man, strength=injury.strength, expertise=injury.expertise, constitution=injury.constitution)
        month.tell(Maimed(man, injury.name, man.strength, man.constitution, injury.expertise))


def learn(month: Month, man: Character, bout: Bout, side: int) -> None:
    if not any(move.result in ("hit", "mortal") for move in bout.moves(side)):
        return
    table, own, other = month.tables[Duels], bout.blades[side].fighter, bout.blades[1 - side]
    gains = table.expertise.weaker if other.fighter.expertise < own.expertise else table.expertise.equal_or_better
    by_result = 0 if bout.winner is None else gains.win if bout.winner == side else gains.loss
    gain = gains.felled if other.fallen else by_result
    before = man.expertise(own.weapon)
    if (after := min(before + gain, table.highest_expertise)) > before:
        man.set_expertise(own.weapon, after)
        month.tell(Learnt(man, WEAPONS[own.weapon].lower(), f"{after:g}"))


def answer_for_it(month: Month, man: Character, other: Character, *, spurned: bool) -> None:
    if spurned and not other.alive:
        if month.switches.crime:
            lay_charge(month, man, "murder", guilty=True)
            month.tell(Murdered(man, other))
        else:
            disgrace(month, man, f"the murder of {other}")
    if comrades(man, other):
        disgrace(month, man, "a duel within the regiment")
