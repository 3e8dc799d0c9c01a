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


def test_every_page_says_what_in_it_is_a_house_ruling():
    notes = {topic: page.text.partition("Where this comes from.")[2] for topic, page in handbook({}).items()}
    unmarked = [topic for topic, note in notes.items() if "house ruling" not in note and "commonly" not in note]
    assert unmarked == [], "End the page with a paragraph that begins with †."
