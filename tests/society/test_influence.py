import pytest

from characters.models import Charge
from tests.playing import Paris, man, order, play

MATTER = {"who": "A", "what": "commissioner-of-public-safety"}
APPLY = order("apply", office=MATTER["what"])


def influence(*favours, side="for"):
    return order("influence", decision=MATTER, favours=favours, side=side)


def april(*affairs, others=(), dice=None, **given):
    """The die is 8, and the Minister of State is moved by level 7."""
    applicant = man("A", sl=6, title="chevalier", affairs=list(affairs), **given)
    return play(applicant, *others, month="1626-04", dice=dice)


@pytest.mark.parametrize(
    ("levels", "favour"),
    [((7, 1), ""), ((8, 9), "1"), ((10, 11), "2"), ((12, 13), "3"), ((14, 15), "4"), ((16, 17), "5"),
     ((18, 19), "6"), ((20, 21), "7"), ((22, 23), "8"), ((24, 30), "9")],
)  # fmt: skip
def test_personal_influence(levels, favour):
    paris = play(man("A", sl=levels[0]), man("B", sl=levels[1]), month="1626-03")
    assert (paris["A"]["favours"], paris["B"]["favours"]) == (favour, favour)


@pytest.mark.parametrize(
    ("level", "normal", "additional"),
    [(18, "9", "9"), (17, "8", "9"), (16, "7", "8"), (15, "6", "7"), (14, "6", "6"), (13, "5", "5"), (12, "4", "5"),
     (11, "4", "4"), (10, "3", "4"), (9, "2", "3"), (8, "1", "3"), (7, "", "2"), (6, "", "1"), (3, "", "1")],
)  # fmt: skip
def test_a_mistresss_influence(level, normal, additional):
    ladies = [{"name": "Anne", "sl": level}, {"name": "Marie", "sl": level, "influential": True}]
    paris = play(man("A", mistress="Anne"), man("B", mistress="Marie"), lady=ladies, month="1626-03")
    assert (paris["A"]["favours"], paris["B"]["favours"]) == (normal, f"{normal} {additional}".strip())


def test_a_seasons_favours_lapse_and_those_won_by_chance_keep():
    paris = Paris(man("A", office="chancellor", favours=[2]), month="1625-12")
    assert paris.play().play().play()["A"]["favours"] == "2 7 8"
    assert paris.play(orders={"A": {}})["A"]["favours"].split().count("8") == 1


def test_the_sheet_counts_on_the_favours_that_the_season_will_bring():
    paris = Paris(man("A", sl=12), month="1626-03")
    assert paris.refusal("A", "influence", decision=MATTER, favours=[3]) is None


@pytest.mark.parametrize(
    ("favours", "needed", "kept"),
    [([7], 7, ""), ([9], 5, ""), ([7, 8], 5, ""), ([6], 8, "6"), ([6, 6], 7, ""), ([6, 5, 5, 2], 7, "2")],
)
def test_a_favour_moves_by_one_and_one_more_a_level_and_lesser_ones_are_joined(favours, needed, kept):
    paris = april(APPLY, influence(*favours), favours=favours, dice={"appointment": 1})
    assert (paris.roll("A", "appointment").needed, paris["A"]["favours"]) == (needed, kept)


def test_two_favours_stand_for_one_a_level_higher():
    assert april(APPLY, influence(7), favours=[6, 6]).roll("A", "appointment").needed == 7


def test_influence_against_cancels_influence_for():
    enemy = man("B", favours=[8], affairs=influence(8, side="against"))
    assert april(APPLY, influence(9), favours=[9], others=[enemy]).roll("A", "appointment").needed == 7


def test_a_favour_is_kept_if_no_die_is_rolled():
    assert april(influence(9), favours=[9])["A"]["favours"] == "9"


def test_a_favour_cannot_be_spent_twice():
    paris = april(APPLY, influence(7), influence(7), favours=[7, 1])
    assert (paris.roll("A", "appointment").needed, "left, of level 1." in paris.report("A")) == (7, True)


def test_a_favour_given_can_be_used_that_month():
    friend = man("B", sl=1, favours=[8], affairs=order("give_favour", to="A", level=8))
    paris = april(APPLY, influence(8), others=[friend])
    assert (paris.roll("A", "appointment").needed, paris["B"]["favours"]) == (6, "")


@pytest.mark.parametrize(("level", "cost"), [*enumerate([50, 100, 200, 400, 650, 1000, 1500, 2500, 5000], 1)])
def test_the_price_of_a_bribe(level, cost):
    paris = april(order("bribe", decision=MATTER, level=level), cash=6000, dice={"bribe": 2})
    assert paris["A"]["cash"] == 6000 - cost - 12


@pytest.mark.parametrize(
    ("die", "needed", "charges"), [(1, 8, [("bribery", True)]), (2, 8, []), (3, 7, []), (6, 7, [])]
)
def test_a_bribe_is_reported_pocketed_or_works(die, needed, charges):
    paris = april(APPLY, order("bribe", decision=MATTER, level=7), cash=2000, dice={"bribe": die})
    assert paris.roll("A", "appointment").needed == needed
    assert [(charge.offence, charge.guilty) for charge in paris.month.world.all(Charge)] == charges


def test_the_gazette_is_not_told_who_pulled_strings():
    paris = april(APPLY, influence(9), favours=[9], dice={"appointment": 6})
    [news] = [news for news in paris.month.chronicle.news if type(news.event).__name__ == "Appointed"]
    assert news.rolls == []
