from collections import Counter

import pytest

from domains.models import Post
from domains.rules.deeds import Agent
from domains.rules.traits import PACK, Pool, Trait, deal
from domains.tables.traits import Traits
from tests.domains.estates import Estate, lord


@pytest.mark.parametrize(
    ("ma", "sl", "sides"),
    [(1, 1, 4), (2, 4, 4), (3, 5, 6), (4, 8, 6), (5, 9, 8), (6, 12, 8), (7, 13, 10), (8, 16, 10), (9, 17, 12)],
)
def test_a_rulers_dice_come_from_his_ability_and_half_his_level(ma, sl, sides):
    for given, name in (({"ma": ma}, "Battle"), ({"sl": sl}, "Persuasion")):
        estate = Estate(lord(**given))
        assert Agent(estate.month, estate.holding(), Post.RULER).trait(name).dice == (sides, 6)


def test_the_pack_gives_officials_their_dice():
    month = Estate().month
    assert Counter(card.calibre(month).die for card in PACK) == {4: 16, 6: 20, 8: 12, 10: 4, 12: 2}
    assert Counter(card.calibre(month).leadership for card in PACK) == {1: 16, 2: 20, 3: 12, 4: 4, 5: 2}


def test_no_card_is_dealt_twice():
    estate = Estate()
    assert sorted(deal(estate.month, estate.holding(), "spoils")) == sorted(PACK)


@pytest.mark.parametrize(
    ("trait", "raises", "chance"),
    [
        (Trait("", (4, 6)), 0, 5 / 8),
        (Trait("", (4, 6)), 1, 1 - 15 / 16 * 31 / 36),
        (Trait("", (6,), [("hostile", -2)]), 0, 1 / 6),
        (Trait("", (4,), [("hostile", -1)]), 0, 1 / 4),
        (Trait("", (4, 6), [("friends", 5)]), 0, 23 / 24),
    ],
)
def test_the_odds_of_a_trait_roll(trait, raises, chance):
    assert trait.chance(Estate().month, raises) == pytest.approx(chance)


@pytest.mark.parametrize(
    ("die", "faces"),
    [("ability", (4, 3, 1)), ("proficiency", (4, 6, 2)), ("difficulty", (5, 2, 1)), ("challenge", (5, 5, 2))],
)
def test_the_faces_of_the_pool_dice(die, faces):
    assert Counter(getattr(Estate().month.tables[Traits], die).faces) == dict(enumerate(faces))


def test_the_lower_rating_gives_the_proficiency_dice():
    assert Pool.of(2, 5) == Pool.of(5, 2) == Pool(ability=3, proficiency=2)


def test_an_upgrade_adds_a_die_only_when_no_ability_die_is_left():
    assert [Pool(1, 1).upgraded(times) for times in (1, 2, 3)] == [Pool(0, 2), Pool(1, 2), Pool(0, 3)]


def test_a_downgrade_removes_no_die():
    assert Pool(1, 2).downgraded(5) == Pool(3, 0)
