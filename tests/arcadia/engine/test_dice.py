from collections import Counter
from hashlib import blake2b

import pytest

from arcadia.engine.calendar import Date
from arcadia.engine.dice import Dice, Target, faces


def test_a_roll_is_a_keyed_blake2b_of_what_it_is_for():
    number = int.from_bytes(blake2b(b"1/armand/drink/1", key=b"seed", digest_size=32).digest())
    assert Dice("seed", "secret").roll("2d6", "1/armand", "drink").faces == (number % 6 + 1, number // 6 % 6 + 1)


def test_other_rolls_leave_a_roll_as_it_was():
    alone, crowded = Dice("seed", ""), Dice("seed", "")
    for n in range(20):
        crowded.roll("1d6", "blaise", f"bet {n}")
    assert [alone.roll("3d6", "armand", "bet") for _ in range(5)] == [
        crowded.roll("3d6", "armand", "bet") for _ in range(5)
    ]


def test_a_secret_roll_owes_nothing_to_the_seed_that_is_shown():
    assert Dice("one", "secret").roll("9d6", "a", "b", secret=True) == Dice("two", "secret").roll(
        "9d6", "a", "b", secret=True
    )


def test_every_face_is_as_likely():
    counts = Counter(faces("seed", str(n), "1d6")[0] for n in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(880 < count < 1120 for count in counts.values())


def test_a_die_that_the_gm_sets_is_marked_as_a_ruling():
    dice = Dice("seed", "", set_dice={"armand/drink/1": 11})
    first, second = dice.roll("2d6", "armand", "drink"), dice.roll("2d6", "armand", "drink")
    assert (first.faces, first.ruled, second.ruled) == ((6, 5), True, False)


def test_a_choice_is_a_secret_die_with_a_face_for_each_option():
    roll = Dice("seed", "secret").choose(["build", "build", "raid"], "valmont", "course")
    assert (roll.secret, roll.dice, roll.among) == (True, "1d3", ("build", "build", "raid"))
    assert roll.faces == faces("secret", "valmont/course/1", "1d3")


def test_the_gm_can_decide_what_no_die_could():
    roll = Dice("seed", "", decisions={"armand/office/1": True}).against(Target(9, "1d6"), "armand", "office")
    assert (bool(roll), roll.ruled) == (True, True)


@pytest.mark.parametrize(
    ("target", "chance"),
    [(Target(8), 15 / 36), (Target(5, "1d6", [("Gifts", -1)]), 3 / 6), (Target(0, "1d6", fails_on=1), 5 / 6)],
)
def test_chances(target, chance):
    assert target.chance == pytest.approx(chance)


def test_the_calendar():
    december = Date.parse("1625-12")
    assert (str(december + 1), (december + 2).season, (december + 3).season) == ("January 1626", "winter", "spring")
    assert ((december + 2).season_start, december.opens_season, (december + 2).closes_season) == (december, True, True)
