import pytest

from tests.playing import man, play
from turns.handbook.pages import handbook


@pytest.mark.parametrize(
    ("duelling", "endurance", "words"),
    [("arcadia", 10 + 3 * 10, "your wounds still mend"), ("variant", 10, "nor do your wounds mend")],
)
def test_the_gaol_page_says_whether_a_prisoner_heals(duelling, endurance, words):
    paris = play(man("Armand", whereabouts="gaol", end=10), rules={"duelling": duelling})
    assert paris["Armand"]["end"] == endurance
    assert words in handbook({"switches": {"duelling": duelling}})["gaol"].text
