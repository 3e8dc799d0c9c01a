import html
import re
from hashlib import sha256

import pytest

from tests.playing import order
from tests.turns.sheet.table import save
from turns.gm import rulings
from turns.lifecycle import births

DICE = "/c/paris/dice/1625-09/"


def test_only_the_commitment_is_shown_until_the_month_is_published(table, armand, client):
    turn = table.turn
    for step in (lambda: None, table.resolve):
        step()
        page = client.get(DICE).text
        assert (sha256(turn.seed.encode()).hexdigest() in page, turn.seed in page) == (True, False)
    table.publish()
    page = client.get(DICE).text
    assert (turn.seed in page, turn.secret_seed in page) == (True, False)
    assert DICE in client.get("/c/paris/gazette/").text
    assert client.get("/c/paris/dice/1625-11/").status_code == 404


def test_the_program_on_the_page_gives_the_commitment_and_every_public_roll(table, client, capsys):
    births.add_rivals(table.campaign, 20)
    table.publish()
    table.publish()
    page = client.get("/c/paris/dice/1625-10/")
    program = html.unescape(re.search(r'<code id="check">(.*?)</code>', page.text, re.DOTALL)[1])
    rolls = [throw.roll for throw in page.context["page"]]
    assert len(rolls) > 1
    for roll in rolls:
        exec(re.sub(r"key, dice = .*", f"key, dice = {roll.key!r}, {roll.dice!r}", program), {})
        assert capsys.readouterr().out == f"{page.context['turn'].commitment}\n{list(roll.faces)}\n"


@pytest.fixture
def in_review(table, armand):
    save(armand, {"affairs": [order("join_regiment", regiment="PM")]})
    births.add_rivals(table.campaign, 10)
    table.resolve()
    return table.desk


def test_set_dice_are_owned_up_to_without_giving_away_a_secret(table, in_review, client):
    secrets = [throw for throw in in_review.rolls.values() if throw.roll.secret]
    private = in_review.rolls["0/armand/falling ill/1"]
    rulings.set_die(in_review, in_review.rolls["0/armand/application/1"], 6, "The colonel owes him")
    rulings.set_die(in_review, private, 2, "He is robust")
    rulings.set_die(in_review, secrets[0], secrets[0].roll.natural, "The Cardinal wills it")
    table.press("resolve_again")
    table.publish()
    page = client.get(DICE)
    assert page.context["disclosed"].overruled == [
        ("Armand: application", "6 on 1d6", "The colonel owes him"),
        ("A private roll for Armand", "2 on 2d6", ""),
    ]
    assert "1 ruling on secret rolls" in page.text
    hidden = ["The Cardinal wills it", "He is robust", *(throw.roll.key for throw in secrets)]
    assert [words for words in hidden if words in html.unescape(page.text)] == []
