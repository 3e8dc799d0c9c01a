import pytest

from society.rules.titles import attempt_titles
from tests.playing import Paris, man, play

TITLES = [
    ("", "chevalier", 6, 10, 10, 0),
    ("chevalier", "baron", 7, 11, 10, 10),
    ("baron", "viscount", 8, 12, 15, 15),
    ("viscount", "count", 9, 13, 15, 25),
    ("count", "marquis", 10, 14, 20, 50),
    ("marquis", "duke", 11, 15, 20, 100),
]


def december(die, office="provincial-governor", **given):
    return play(man("A", office=office, **given), month="1625-12", dice={"title": die})


@pytest.mark.parametrize(("held", "title", "minimum", "level", "status", "pension"), TITLES)
def test_a_title_brings_its_level_status_and_pension(held, title, minimum, level, status, pension):
    assert december(6, sl=minimum - 1, title=held)["A"]["title"] == held
    assert december(5, sl=minimum, title=held)["A"]["title"] == held
    paris = december(6, sl=minimum, title=held)
    assert (paris["A"]["title"], paris["A"]["sl"], paris["A"]["sp"]) == (title, level, 6 - 2 + status)
    before = paris["A"]["cash"]
    assert paris.play()["A"]["cash"] == before + pension - 2 * level


def test_a_man_above_the_titles_level_has_the_ordinary_change():
    assert december(6, sl=16)["A"]["sl"] == 15


def test_a_duke_has_nothing_to_try_for():
    assert "PassedOver" not in december(1, sl=15, title="duke").told("A")


@pytest.mark.parametrize(
    ("office", "title"),
    [
        *((office, "chevalier") for office in ("minister-of-war", "chancellor", "commissioner-of-public-safety")),
        *((office, "chevalier") for office in ("minister-without-portfolio", "city-military-governor")),
        *((office, "") for office in ("director-of-the-theatre-royal", "royal-confessor")),
    ],
)
def test_who_is_considered_in_december(office, title):
    assert december(6, office, sl=10)["A"]["title"] == title


def test_several_occasions_give_one_roll():
    paris = Paris(man("A", sl=30))
    paris.month.diary(paris.man("A")).title_claims += ["his plays", "his theses"]
    attempt_titles(paris.month)
    assert [roll.needed for roll in paris.month.chronicle.rolls] == [2]


def test_a_clergyman_has_estates_on_a_natural_six_only():
    assert "Endowed" not in december(5, sl=18, church="bishop").told("A")
    paris = december(6, sl=10, church="bishop")
    before = paris["A"]["cash"]
    paris.play()
    assert (paris["A"]["title"], paris["A"]["sp"], paris["A"]["cash"]) == ("", 8 + 1, before + 50 + 25 - 20)
