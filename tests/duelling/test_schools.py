import pytest

from tests.playing import Paris, man, order, play

VARIANT = {"duelling": "variant"}


def lesson(expertise, rules=None, regiment="", **options):
    pupil = man("Armand", sl=7, exp=expertise, regiment=regiment, shirk=True, week1=order("practise", **options))
    paris = play(pupil, rules=rules or {})
    paid = -sum(line.crowns for entry in paris.entries("Armand") if entry.topic == "schools" for line in entry.lines)
    return paris["Armand"][f"exp.{options.get('weapon', 'rapier')}"], paid


@pytest.mark.parametrize(
    ("school", "renamed", "lowest", "highest", "gain", "cost"),
    [
        ("le-tigre", "the-alfieri-academy", 18, 21, 0.25, 50),
        ("le-chat", "academy-of-agrippa", 16, 18, 0.25, 40),
        ("le-chien", "academy-of-st-didier", 14, 16, 0.25, 30),
        ("le-souris", "fraternity-of-st-cuthbert", 3, 14, 0.5, 20),
    ],
)
def test_a_school_teaches_within_its_range(school, renamed, lowest, highest, gain, cost):
    assert lesson(lowest, school=school) == lesson(lowest, VARIANT, school=renamed) == (lowest + gain, cost)
    assert lesson(highest - 0.25, school=school) == (highest, cost)
    assert lesson(highest, school=school) == (highest, 0)
    assert lesson(lowest - 0.25, school=school) == (lowest - 0.25, 0)


def test_practice_alone_is_free_only_with_the_regiments_weapon():
    assert lesson(10, regiment="DG", weapon="sabre") == (10.25, 0)
    assert lesson(10, regiment="DG", weapon="foil") == lesson(10) == (10.25, 7)
    assert lesson(14) == (14, 0)


def test_at_the_front_he_practises_only_alone():
    paris = Paris(man("Armand", regiment="KM", whereabouts="front"))
    assert paris.refusal("Armand", "practise") is None
    assert "only practise alone" in paris.refusal("Armand", "practise", school="le-souris")


def test_only_an_instructor_teaches():
    assert Paris(man("Armand")).refusal("Armand", "teach") == "You are not the instructor of a fencing school."


@pytest.mark.parametrize(
    ("rules", "shirk", "taught", "kept"),
    [({}, True, False, True), (VARIANT, False, True, True), (VARIANT, True, False, False)],
)
def test_in_the_variant_an_instructor_teaches_or_loses_his_post(rules, shirk, taught, kept):
    paris = play(man("Armand", sl=8, exp=20, office="fencing-instructor", shirk=shirk), rules=rules)
    assert ("Taught" in paris.told("Armand"), bool(paris["Armand"]["office"])) == (taught, kept)
