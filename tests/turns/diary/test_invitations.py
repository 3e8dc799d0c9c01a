"""Evenings in the diary: a player's, which he posts, and a rival's."""

import pytest

from characters.models import Character
from tests.writes.forms import form_on
from turns.models.press import Invitation
from turns.sheet.saving import save_sheet

DIARY = "/c/paris/invitations/"
TOADY = {"do": "toady", "host": "Armand"}


@pytest.fixture
def write(campaign, paris):
    return lambda key, **sheet: save_sheet(campaign, key, sheet, month=campaign.month, version=None)


@pytest.fixture
def posted(write, player_client):
    write("Armand", week2=[{"do": "club"}])
    form_on(player_client, DIARY, "Post it").send(text="Come thirsty")
    return f"{DIARY}{Invitation.objects.get().pk}/"


def test_one_tap_makes_him_a_guest_and_keeps_his_own_plan_behind_it(posted, write, rival_client, sheet_of):
    write("Blaise", week2=[{"do": "monastery"}])
    assert "Come thirsty" in rival_client.get(DIARY).text
    rival_client.post(posted)
    rival_client.post(posted)
    assert sheet_of("Blaise") == {"week2": [TOADY, {"do": "monastery"}]}
    assert sheet_of("Armand") == {"week2": [{"do": "club", "guests": ["anyone"]}]}
    form_on(rival_client, DIARY, "Cry off").send(leave="")
    assert sheet_of("Blaise") == {"week2": [{"do": "monastery"}]}


def test_accepting_into_a_full_week_says_what_gave_way(posted, write, rival_client, sheet_of):
    write("Blaise", week2=[{"do": "monastery"}, {"do": "rest"}, {"do": "bawdyhouse"}])
    page = rival_client.post(posted, follow=True)
    assert sheet_of("Blaise") == {"week2": [TOADY, {"do": "monastery"}, {"do": "rest"}]}
    assert "your last choice for that week (“Visit a bawdyhouse”) is gone" in page.text


def test_an_acceptance_that_he_cannot_keep_is_not_called_a_success(posted, rival_client):
    blaise = Character.objects.get(key="Blaise")
    blaise.ill = True
    blaise.save()
    [message] = rival_client.post(posted, follow=True).context["messages"]
    assert (message.level_tag, "too ill" in message.message) == ("warning", True)


def test_home_counts_it_until_he_accepts(posted, rival_client):
    assert "1 open invitation" in rival_client.get("/c/paris/").text
    rival_client.post(posted)
    assert "open invitation" not in rival_client.get("/c/paris/").text


@pytest.mark.parametrize("instead", [[], [{"do": "club"}], [{"do": "rest"}, {"do": "club", "guests": ["anyone"]}]])
def test_one_that_its_host_has_dropped_is_neither_shown_nor_accepted(instead, posted, write, rival_client, sheet_of):
    write("Armand", week2=instead)
    assert "Come thirsty" not in rival_client.get(DIARY).text
    assert "has been withdrawn" in rival_client.post(posted, follow=True).text
    assert sheet_of("Blaise") is None


def test_a_page_left_open_does_not_post_into_the_next_month(write, player_client, next_month):
    write("Armand", week2=[{"do": "club"}])
    form = form_on(player_client, DIARY, "Post it")
    next_month()
    write("Armand", week2=[{"do": "club"}])
    page = form.send(text="Come thirsty")
    assert (page.status_code, "Come thirsty" in page.text, Invitation.objects.count()) == (409, True, 0)


def test_a_rivals_evening_is_shown_only_to_those_whom_he_would_receive(write, rival_client, gm_client, sheet_of):
    write("Armand", week3=[{"do": "club", "guests": ["Blaise"]}])
    assert "Red Phillips" not in rival_client.get(DIARY).text, "A player’s sheet is his secret."
    armand = Character.objects.get(key="Armand")
    armand.player, armand.temperament = None, "courtier"
    armand.save()
    assert "Red Phillips" not in gm_client.get(DIARY).text
    form_on(rival_client, DIARY, "Accept").send()
    assert sheet_of("Blaise")["week3"] == [TOADY]
