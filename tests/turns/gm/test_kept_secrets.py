"""An unsigned piece names nobody, and a story that is struck out leaves no trace."""

import pytest

from characters.models import Character
from tests.playing import order
from tests.turns.sheet.table import save
from turns.gazette.fairness import disclosure
from turns.gm import rulings
from turns.lifecycle import births
from turns.models import Gazette
from turns.models.press import Piece


@pytest.mark.parametrize(("byline", "shown"), [("signed", 3), ("pen-name", 0), ("unsigned", 0)])
def test_an_award_is_in_the_public_total_only_if_he_signed(table, armand, blaise, byline, shown):
    Piece.objects.create(author=armand, title="Lies", text="All lies.", byline=byline, verdict="approved", award=3)
    for each in (armand, blaise):
        save(each, {"week1": [order("rest")]})
    table.publish()
    totals = dict(Character.objects.values_list("name", "status"))
    assert totals["Armand"] - totals["Blaise"] == shown


def test_an_unsigned_award_counts_toward_his_level(table, armand):
    Piece.objects.create(author=armand, title="Lies", text="Lies.", byline="unsigned", verdict="approved", award=20)
    save(armand, {"week1": [order("rest")]})
    table.publish()
    assert Character.objects.get().social_level == armand.social_level + 1


def test_stories_that_are_struck_out_take_their_rolls_and_headline(table):
    births.add_rivals(table.campaign, 8)
    outcome, turn = table.resolve(), table.turn
    assert outcome.public_rolls != "[]"
    for story in outcome.edition.stories():
        rulings.reword(table.desk, story, "")
    table.publish()
    assert disclosure(turn).rolls == []
    assert Gazette.objects.get().headline != outcome.edition.headline
