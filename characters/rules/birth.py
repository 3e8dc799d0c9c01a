"""Rolling a new character. His rolls are secret, and are kept so that his player can see each one."""

from msgspec import Struct

from arcadia.engine.dice import Roll
from arcadia.engine.tables import band
from characters.models import Character, Weapon
from characters.month import Month
from characters.tables.birth import Birth
from characters.tables.peerage import Peerage


class BirthRoll(Struct):
    roll: Roll
    meaning: str


class Nativity:
    """The rolls of one birth. `who` keys the dice, so the same `who` is always born the same."""

    def __init__(self, month: Month, who: str) -> None:
        self.month = month
        self.who = who
        self.rolls: list[BirthRoll] = []

    def roll(self, dice: str, purpose: str) -> int:
        roll = self.month.dice.roll(dice, self.who, purpose, secret=True)
        self.rolls.append(BirthRoll(roll, str(roll.total)))
        return roll.total

    def means(self, meaning: str) -> None:
        self.rolls[-1].meaning = meaning[0].upper() + meaning[1:]


def be_born(month: Month, name: str, who: str) -> tuple[Character, list[BirthRoll]]:
    man, nativity = Character(name=name, arrived=month.date), Nativity(month, who)
    roll_abilities(month, man, nativity)
    roll_family(month, man, nativity)
    man.peak_level = man.social_level
    return man, nativity.rolls


def roll_abilities(month: Month, man: Character, nativity: Nativity) -> None:
    table = month.tables[Birth]
    man.strength = nativity.roll(table.ability_dice, "strength")
    man.constitution = nativity.roll(table.ability_dice, "constitution")
    man.endurance = man.full_endurance
    expertise = nativity.roll(table.ability_dice, "expertise")
    for weapon in Weapon.values:
        man.set_expertise(weapon, expertise)
    man.ability_halves = 2 * nativity.roll(table.military_ability_dice, "military ability")


def roll_family(month: Month, man: Character, nativity: Nativity) -> None:
    table = month.tables[Birth]
    estate = band(table.classes, nativity.roll("1d6", "class"))
    nativity.means(estate.name)
    son = band(table.births, nativity.roll("1d6", "birth"))
    nativity.means(son.name)
    orphan = False
    if son.orphan_on:
        orphan = nativity.roll("1d6", "orphan") <= son.orphan_on
        nativity.means("his father is dead" if orphan else "his father lives")
    parentage = band(estate.fathers, nativity.roll("1d6", "father"))
    father, level, calling = table.fathers[parentage.father], parentage.level, estate.calling
    nativity.means(f"{father.name} {'noble' if estate.noble else calling}".strip())

    if estate.noble:
        titles = list(month.tables[Peerage].titles.items())
        key, title = titles[min(nativity.roll("1d6", "father’s title"), len(titles)) - 1]
        nativity.means(title.name)
        level, calling = title.minimum_level, title.name.lower()
        if orphan:
            man.title = key
            level += table.noble_orphan_levels

    man.social_level = max(level + son.levels, 1)
    man.cash = father.inheritance if orphan else father.funds * son.purse_percent // 100
    man.allowance = 0 if orphan else father.allowance * son.purse_percent // 100
    man.parentage = f"{'orphaned ' if orphan else ''}{son.name} of {father.name} {calling}".strip()
