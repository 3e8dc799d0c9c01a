from arcadia.engine.dice import Target
from characters.events.health import FellIll, Healed, Recovered, StillIll, Weakened
from characters.foresight import foreseen
from characters.models import Character, Whereabouts
from characters.models.character import EXPERTISE
from characters.month import Month, RuleState
from characters.rules.death import die
from characters.tables.health import Health


def heal(month: Month, man: Character, points: int) -> int:
    """Returns the endurance regained. The ill do not heal."""
    if man.endurance >= man.full_endurance:
        return 0
    most = min(month.diary(man).endurance_on_return or man.full_endurance, man.full_endurance)
    healed = 0 if man.ill else max(min(points, most - man.endurance), 0)
    man.endurance += healed
    return healed


def wound(man: Character, damage: int) -> None:
    """Damage that cannot kill."""
    man.endurance = max(man.endurance - damage, 1)


def bring_wound_home(month: Month, man: Character, endurance: int) -> None:
    """He ends the month with no more than this, whatever the reckoning would have healed."""
    month.diary(man).endurance_on_return = max(endurance, 1)
    man.endurance = min(man.endurance, max(endurance, 1))


def injure(month: Month, man: Character, *, strength: int = 0, expertise: int = 0, constitution: int = 0) -> None:
    """Lasting harm, from the death table or the torturer. Expertise is lost in every weapon."""
    floor = month.tables[Health].lowest_ability
    man.strength = max(man.strength - strength, min(man.strength, floor))
    man.constitution = max(man.constitution - constitution, min(man.constitution, floor))
    for weapon in EXPERTISE:
        skill = man.expertise(weapon)
        man.set_expertise(weapon, max(skill - expertise, min(skill, floor)))
    man.endurance = min(man.endurance, man.full_endurance)


class NewlyIll(RuleState, set[str]):
    """Those who fell ill this month, and so do not yet roll to recover."""


def fall_ill(month: Month, man: Character) -> None:
    if not man.ill:
        man.ill, man.failed_recoveries = True, 0
        month.state(NewlyIll).add(man.key)
        month.tell(FellIll(man))


def monthly_healing(month: Month, man: Character) -> int:
    table = month.tables[Health]
    mends = table.heals_in_gaol or man.whereabouts != Whereabouts.GAOL
    return man.constitution * table.healing_per_constitution if mends else 0


@foreseen(lambda month, man: man.ill)
def heal_and_sicken(month: Month) -> None:
    table = month.tables[Health]
    for man in month.men():
        if man.ill:
            if man.key not in month.state(NewlyIll):
                suffer(month, man)
            continue
        if healed := heal(month, man, monthly_healing(month, man)):
            month.tell(Healed(man, healed))
        if man.in_paris and month.switches.illness:
            risk = table.falls_ill_after_bawdyhouse_on if month.diary(man).bawdyhouse else table.falls_ill_on
            if month.attempt(Target(risk), man, "falling ill"):
                fall_ill(month, man)


def recovery(month: Month, man: Character) -> Target:
    table = month.tables[Health]
    nursed = table.recovers_at_monastery_on - table.recovers_on if month.diary(man).monastery else 0
    course = -man.failed_recoveries * table.easier_per_failed_recovery
    return Target(table.recovers_on, "1d6", [("The monks’ care", nursed), ("The fever is running its course", course)])


def suffer(month: Month, man: Character) -> None:
    table, target = month.tables[Health], recovery(month, man)
    if target.needed <= 1 or (roll := month.attempt(target, man, "recovery")):
        man.ill, man.failed_recoveries = False, 0
        month.tell(Recovered(man))
        return
    man.failed_recoveries += 1
    if roll.natural > table.weakens_on:
        month.tell(StillIll(man))
    else:
        man.constitution -= 1
        man.endurance = min(man.endurance, man.full_endurance)
        month.tell(Weakened(man))
        if man.constitution < table.lowest_ability:
            die(month, man, "died of a fever")
