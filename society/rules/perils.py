"""What storms and pirates do to those aboard."""

from arcadia.engine.dice import Target
from arcadia.engine.tables import band
from characters.models import Character
from characters.month import Month
from characters.rules.death import die
from characters.rules.health import bring_wound_home, fall_ill, injure
from characters.rules.records import disgrace
from society.events.expeditions import CameToGrief, FoundTreasure, Shipwrecked
from society.models.expeditions import Expedition
from society.tables.expeditions import Expeditions, Peril


def face_storm(month: Month, man: Character, ship: Expedition) -> None:
    peril = month.tables[Expeditions].storms
    roll = month.attempt(Target(peril.death), man, "death at sea")
    if not roll:
        seek_rewards(month, man, peril)
    elif roll.total == peril.death:
        month.tell(Shipwrecked(man, ship))
        fall_ill(month, man)
    else:
        die(month, man, f"went down with {ship}")


def face_pirates(month: Month, man: Character, ship: Expedition) -> None:
    peril = month.tables[Expeditions].pirates
    roll = month.attempt(Target(peril.death), man, "death at sea")
    if not roll:
        seek_rewards(month, man, peril)
    elif roll.total == peril.death:
        dice_with_death(month, man, ship)
    else:
        die(month, man, f"fell to pirates on the deck of {ship}")


def seek_rewards(month: Month, man: Character, peril: Peril) -> None:
    table = month.tables[Expeditions]
    if man.regiment == table.escort_regiment:
        for honour, needed in (("mention", peril.mention), ("promotion", peril.promotion)):
            if needed is not None and month.attempt(Target(needed), man, honour):
                month.diary(man).honours.append(honour)
    if month.attempt(Target(peril.treasure), man, "treasure"):
        crowns = month.roll(f"{table.treasure_dice}d6", man, "the treasure’s worth").total * table.treasure_per_pip
        month.credit(man, crowns, "Treasure")
        month.tell(FoundTreasure(man, crowns))


def dice_with_death(month: Month, man: Character, ship: Expedition) -> None:
    mishap = band(month.tables[Expeditions].dicing_with_death, month.roll("1d6", man, "dicing with death").total)
    if mishap.fatal:
        die(month, man, f"sailed in {ship}, to be {mishap.name} by pirates")
        return
    injure(
        month,
        man,
        strength=mishap.strength_lost,
        expertise=mishap.expertise_lost,
        constitution=mishap.constitution_lost,
    )
    if mishap.halves_endurance:
        bring_wound_home(month, man, man.endurance // 2)
    defaults = mishap.ransom > man.cash
    if not defaults:
        month.pay(man, mishap.ransom, "Repaid the captain your ransom")
    month.tell(CameToGrief(man, ship, mishap.name))
    if mishap.illness:
        fall_ill(month, man)
    if defaults:
        disgrace(month, man, "a ransom left unpaid")
