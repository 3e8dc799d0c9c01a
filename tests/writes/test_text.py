"""Text and names that the site cannot print, or that the eye cannot tell apart."""

import logging

import pytest
from django.core.exceptions import ValidationError

from arcadia.text import CONTROL_CHARACTERS
from tests.writes.forms import form_on
from turns.lifecycle import births
from turns.models.press import Piece


@pytest.mark.parametrize(
    "name", ["Armand\u200b", "\u200b", "ARMAND", "Ａrmand", "\u0410rmand", "d’Essai", "d`essai", "…"]
)
def test_a_name_must_be_visibly_his_own(paris, gm, stranger, name):
    births.enrol(paris, "d'Essai", gm)
    with pytest.raises(ValidationError):
        births.enrol(paris, name, stranger)


@pytest.mark.parametrize("name", ["Armande", "Éloi de Sacrecœur", "Пётр", "李白"])
def test_other_names_are_kept_as_typed(paris, stranger, name):
    assert births.enrol(paris, name, stranger).name == name


def test_the_gm_cannot_make_twins_either(paris, gm_client):
    form = form_on(gm_client, f"/admin/characters/character/{paris.pk}.Blaise/change/", "Purse")
    assert "There is already a Armand" in form.send(name="armand").text


@pytest.mark.parametrize("character", ["\x00", "\x0b", "\x1b", "\ufffe"])
def test_no_form_takes_a_control_character(paris, desk, gm_client, player_client, character):
    text = f"One{character}two"
    answers = [
        form_on(gm_client, f"{desk}editorial/", "wording").send(text=text),
        form_on(gm_client, f"/admin/campaigns/campaign/{paris.pk}/change/", "Schedule").send(description=text),
        form_on(player_client, "/c/paris/press/", "Send to the editor").send(title="Ode", text=text),
    ]
    assert [answer.text.count(CONTROL_CHARACTERS) for answer in answers] == [1, 1, 1]


@pytest.mark.parametrize("query", ["name=%00", "q=%00", "name__contains=a%00"])
def test_a_nul_in_a_query_finds_nothing(paris, gm_client, query):
    assert list(gm_client.get(f"/admin/characters/character/?{query}").context["cl"].result_list) == []


def test_a_pen_name_is_never_quietly_ignored(paris, player_client):
    page = form_on(player_client, "/c/paris/press/", "Send to").send(title="Ode", text="Sweet.", pen_name="Le Masque")
    assert (list(page.context["form"].errors), Piece.objects.count()) == (["byline"], 0)


def test_no_log_level_shows_a_webhooks_address(caplog):
    caplog.set_level(logging.DEBUG)
    assert not logging.getLogger("httpx").isEnabledFor(logging.INFO)
