"""Orders that depend on what others do."""

import pytest

from tests.playing import man, order, play

MONASTERY = order("monastery")


def choice(paris, week=1, name="Armand"):
    """Which of his alternatives the week used, from 0."""
    return paris.month.diary(paris.man(name)).alternatives.get(week)


def club(**when):
    return order("club", when=when)


@pytest.mark.parametrize(
    ("blaise", "used"),
    [
        ({"club": "red-phillips", "week1": order("club")}, 0),
        ({"club": "red-phillips", "week1": [club(is_there="Armand"), MONASTERY]}, 0),
        ({"club": "red-phillips", "week1": [club(is_there="Claude"), MONASTERY]}, 1),
        ({"club": "frog-and-peach", "week1": order("club")}, 1),
        ({"whereabouts": "front", "regiment": "RM", "rank": "private"}, 1),
    ],
    ids=["he comes", "each waits for the other", "he is stood up himself", "another club", "at the front"],
)
def test_he_goes_only_if_a_man_is_there(blaise, used):
    armand = man("Armand", club="red-phillips", week1=[club(is_there="Blaise"), MONASTERY])
    assert choice(play(armand, man("Blaise", sl=6, **blaise), man("Claude"))) == used


def test_he_is_told_who_was_not_there():
    paris = play(man("Armand", club="red-phillips", week1=club(is_there="Blaise")), man("Blaise"))
    assert any("Blaise was not there." in entry.text for entry in paris.month.chronicle.entries["Armand"])


@pytest.mark.parametrize(("throw", "used"), [(6, 1), (1, 0)])
def test_he_leaves_a_lady_alone_once_another_has_won_her(throw, used):
    suit = order("court", lady="Anne")
    armand = man("Armand", week2=[suit | {"when": {"lady_is_free": True}}, MONASTERY])
    paris = play(armand, man("Blaise", week1=suit), lady=[{"name": "Anne", "sl": 4}], dice={"courting": throw})
    assert choice(paris, 2) == used


@pytest.mark.parametrize(("throw", "used"), [(6, 0), (1, 1)])
def test_he_celebrates_only_if_his_application_was_accepted(throw, used):
    celebration = order("bawdyhouse", when={"application_accepted": True})
    armand = man("Armand", affairs=order("join_regiment", regiment="RM"), week1=[celebration, MONASTERY])
    assert choice(play(armand, dice={"application": throw})) == used


def test_only_the_winner_of_a_duel_boasts_of_it():
    boast = [order("bawdyhouse", when={"won_duel": True}), MONASTERY]
    armand = man("Armand", affairs=order("challenge", opponent="Blaise"), week1=boast)
    blaise = man("Blaise", duel={"routines": ["surrender"]}, week1=boast)
    paris = play(armand, blaise, cause=[{"by": "Armand", "against": "Blaise"}])
    assert (choice(paris), choice(paris, name="Blaise")) == (0, 1)
