"""An unsigned piece names nobody, and a story that is struck out leaves no trace."""

import pytest

from characters.models import Character
from tests.playing import order
from tests.turns.sheet.table import save
from tests.turns.transfer.files import export_of
from tests.writes.forms import form_on
from turns.gazette.fairness import disclosure
from turns.gm import rulings, seats
from turns.lifecycle import births
from turns.models import Gazette
from turns.models.press import Piece
from turns.transfer import claims
from turns.transfer.archive.importing import move_in, opened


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


def give(table, man, player):
    form_on(table.client, f"/admin/characters/character/{man.pk}/change/", "Purse").send(player=player.pk)
    assert Character.objects.get(pk=man.pk).player == player


@pytest.mark.parametrize("parting", ["replaced", "removed", "closes his account"])
def test_a_piece_does_not_pass_with_its_character(table, armand, player, rival_player, rival_client, parting):
    piece = Piece.objects.create(author=armand, title="Libel", text="Lies.", byline="unsigned")
    if parting == "removed":
        seats.remove(player.memberships.get(), table.gm)
    elif parting != "replaced":
        seats.close_account(player)
    give(table, armand, rival_player)
    assert "Libel" not in rival_client.get("/c/paris/press/").text
    assert rival_client.get(f"/c/paris/press/{piece.pk}/").status_code == 404


def test_it_stays_with_its_player_even_on_another_site(table, armand, player, rival_player, client_of):
    Piece.objects.create(author=armand, title="Libel", text="Lies.", byline="unsigned")
    give(table, armand, rival_player)
    births.enrol(table.turn.campaign, "Blaise", player)
    moved = move_in(opened(export_of(table.campaign)), "lyon")
    for user in (player, rival_player):
        claims.take(moved.claims.get(name=user.username), user)
    for slug in ("paris", "lyon"):
        shown = ["Libel" in client_of(user).get(f"/c/{slug}/press/").text for user in (player, rival_player)]
        assert shown == [True, False]
