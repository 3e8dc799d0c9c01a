import pytest

from arcadia.engine.calendar import Date
from arcadia.engine.dice import Dice
from arcadia.engine.tables import Tables
from arcadia.engine.world import World
from characters.month import Month
from characters.rules.birth import be_born

COMMONER, GENTLEMAN, NOBLE = 1, 3, 5
FIRST, YOUNGER, BASTARD = 1, 2, 5


def born(estate, father, birth=YOUNGER, title=1, orphan=6, **abilities):
    rolls = {"class": estate, "father": father, "birth": birth, "father’s title": title, "orphan": orphan, **abilities}
    dice = Dice("", "", {f"him/{purpose}/1": total for purpose, total in rolls.items()})
    return be_born(Month(Date.of(1625, 9), World(), Tables({}), dice), "Armand", "him")[0]


@pytest.mark.parametrize(
    ("estate", "father", "funds", "allowance", "inheritance", "level"),
    [
        (COMMONER, 2, 10, 0, 0, 2),
        (COMMONER, 3, 25, 5, 100, 3),
        (COMMONER, 4, 150, 20, 750, 3),
        (COMMONER, 5, 250, 50, 1500, 3),
        (COMMONER, 6, 500, 100, 4000, 3),
        (GENTLEMAN, 2, 40, 0, 100, 4),
        (GENTLEMAN, 4, 250, 50, 1500, 4),
        (GENTLEMAN, 5, 500, 100, 4000, 4),
        (GENTLEMAN, 6, 750, 125, 5000, 5),
        (NOBLE, 2, 40, 0, 100, 6),
        (NOBLE, 3, 250, 50, 1500, 6),
        (NOBLE, 4, 500, 100, 4000, 6),
        (NOBLE, 5, 750, 125, 5000, 6),
    ],
)
def test_each_father(estate, father, funds, allowance, inheritance, level):
    son, orphan = born(estate, father), born(estate, father, FIRST, orphan=1)
    assert (son.cash, son.allowance, son.social_level) == (funds, allowance, level)
    assert (orphan.cash, orphan.allowance) == (inheritance, 0)


@pytest.mark.parametrize(("birth", "expected"), [(FIRST, (825, 137, 6)), (BASTARD, (675, 112, 4))])
def test_a_first_son_has_a_tenth_more_and_a_bastard_a_tenth_less(birth, expected):
    son = born(GENTLEMAN, 6, birth)
    assert (son.cash, son.allowance, son.social_level) == expected


def test_a_noble_orphan_takes_the_title_and_three_levels_more():
    son = born(NOBLE, 4, FIRST, title=4, orphan=1)
    assert (son.title, son.social_level, son.parentage) == ("count", 9 + 1 + 3, "orphaned first son of a wealthy count")


def test_abilities():
    son = born(COMMONER, 1, strength=12, constitution=9, expertise=14, **{"military ability": 5})
    assert (son.endurance, son.expertise("foil"), son.expertise("two-handed"), son.military_ability) == (108, 14, 14, 5)


@pytest.mark.parametrize(("title", "level"), [(1, 6), (2, 7), (3, 8), (4, 9), (5, 10), (6, 11)])
def test_a_noblemans_son_has_the_least_level_of_his_fathers_title(title, level):
    assert born(NOBLE, 3, title=title).social_level == level
