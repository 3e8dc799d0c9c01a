"""What comes of the death roll."""

from arcadia.engine.dice import Target
from arcadia.engine.rows import GameRow
from arcadia.engine.tables import band
from characters.models import Character
from characters.month import Month
from characters.rules.health import bring_wound_home, fall_ill, injure
from military.events.casualties import HorseKilled, Infected, Maimed, Unscathed, Wounded
from military.rules.captivity import take_prisoner
from military.rules.tours import tour_of
from military.tables.casualties import Casualties

HIGHEST_THROW = 12


def stray_shot(month: Month) -> Target:
    return Target(month.tables[Casualties].stray_shot_kills_on, "1d6")


def is_killed(month: Month, who: GameRow, total: int, target: int) -> bool:
    """A roll above the target kills. The highest throw, against a target that it cannot pass, is an even chance."""
    if total == target == HIGHEST_THROW:
        return bool(month.attempt(stray_shot(month), who, "a stray shot"))
    return total > target


def dice_with_death(month: Month, man: Character) -> None:
    table, tour = month.tables[Casualties], tour_of(month, man)
    outcome = "captured"
    if month.switches.exact_death_roll == "dice-with-death":
        outcome = band(table.dicing, month.roll("1d6", man, "dicing with death").total).outcome
    match outcome:
        case "captured":
            take_prisoner(month, man, tour.plunder if tour else 0)
            return
        case "horse-killed":
            month.tell(HorseKilled(man) if man.horses else Unscathed(man))
            man.horses = max(man.horses - 1, 0)
            return
        case "wounded":
            month.tell(Wounded(man))
        case "infected":
            month.tell(Infected(man))
            fall_ill(month, man)
        case _:
            strength, expertise, constitution = table.maimed_strength, table.maimed_expertise, table.maimed_constitution
            injure(month, man, strength=strength, expertise=expertise, constitution=constitution)
            month.tell(Maimed(man, strength, expertise, constitution))
    bear_wound(month, man)
    if tour:
        tour.wounded = True


def bear_wound(month: Month, man: Character) -> None:
    """Called again as he comes home, since a wound does not mend in the field."""
    left = man.full_endurance * month.tables[Casualties].wounded_endurance_percent // 100
    bring_wound_home(month, man, left)
