import pytest

from turns.gazette.printing import run_on
from turns.models.edition import Story

JEAN = {"jean": "Jean"}


@pytest.mark.parametrize(
    ("first", "second", "reads"),
    [
        ("Jean dined.", "Jean lost at cards.", "He lost at cards."),
        ("Jean dined.", "Jean and Paul left.", "Jean and Paul left."),
        ("Jean dined.", "Jean’s horse bolted.", "Jean’s horse bolted."),
        ("The judge fined Jean.", "Jean wept.", "Jean wept."),
    ],
)
def test_a_man_just_spoken_of_is_he_where_that_is_plain(first, second, reads):
    stories = run_on([Story("1", first, JEAN), Story("2", second, JEAN)])
    assert [story.text for story in stories] == [first, reads]


def test_neighbouring_stories_share_their_link():
    stories = run_on([Story("1", "", link="offices/"), Story("2", "", link="offices/"), Story("3", "", link="duels/")])
    assert [story.link for story in stories] == ["", "offices/", "duels/"]
