"""“Play now”: a game with no GM and no deadline."""

from datetime import timedelta
from urllib.parse import urlsplit

import pytest
import time_machine
from django.utils import timezone

from arcadia.campaigns.models import Campaign, Role
from characters.models import Character
from tests.writes.forms import form_on
from turns import tasks
from turns.gm.seats import close_account
from turns.models import Turn
from turns.models.notices import Notice
from turns.own_games import games

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def _few_rivals(monkeypatch):
    monkeypatch.setattr(games, "RIVALS", 3)


@pytest.fixture
def home(stranger_client):
    birth = form_on(stranger_client, "/", "Play now").send().url
    stranger_client.post(birth, {"name": "Athos"})
    return birth.removesuffix("birth/")


@pytest.fixture
def friend(home, player, player_client):
    player_client.post(urlsplit(game().invitation_url).path, {"role": "player"})
    player_client.post(f"{home}birth/", {"name": "Porthos"})
    return player_client


def game():
    return Campaign.objects.get(slug__startswith="game-")


def ready(client, home, **fields):
    return form_on(client, f"{home}orders/", "Ready: play").send(act="ready", follow=True, **fields)


def test_being_ready_brings_him_the_gazette_and_the_rivals_next_month(home, stranger_client):
    page = ready(stranger_client, home, special="There is no GM to read this.")
    assert page.redirect_chain[-1][0] == f"{home}gazette/1625-10/"
    assert game().turns.current().get().rivals_briefed
    assert ("/admin/" in page.text + stranger_client.get(home).text, Notice.objects.count()) == (False, 0)


def test_it_is_private_and_never_falls_due(home, client, player_client):
    assert [each.get(home).status_code for each in (client, player_client)] == [404, 404]
    with time_machine.travel(timezone.now() + timedelta(days=400)):
        tasks.tick()
    assert (game().month.iso, game().turns.current().get().state) == ("1625-10", Turn.State.OPEN)


@pytest.mark.slow
def test_a_man_in_the_country_does_not_stop_the_game(home, stranger_client):
    athos = Character.objects.get(name="Athos")
    athos.whereabouts = "country"
    athos.save()
    ready(stranger_client, home)
    assert game().month.iso == "1625-11"


@pytest.mark.slow
def test_it_waits_for_a_friend_until_its_founder_will_not(home, stranger_client, friend):
    waiting = f"{home}game/1625-10/"
    friend.post(waiting)
    ready(stranger_client, home)
    assert [man.name for man in stranger_client.get(waiting).context["unready"]] == ["Porthos"]
    form_on(stranger_client, waiting, "without waiting").send()
    stranger_client.post(waiting)
    assert game().month.iso == "1625-11"
    assert game().invitation not in friend.get(f"{home}game/").text


@pytest.mark.slow
def test_a_failed_month_can_be_tried_again(home, stranger_client):
    game().turns.current().update(state=Turn.State.FAILED)
    page = form_on(stranger_client, f"{home}game/1625-10/", "Try again").send(follow=True)
    assert page.redirect_chain[-1][0] == f"{home}gazette/1625-10/"


def test_he_may_have_only_so_many_and_leaving_one_deletes_it(home, settings, stranger_client):
    settings.OWN_GAMES_EACH = 1
    assert "You may have 1 game of your own." in stranger_client.post("/play/").text
    form_on(stranger_client, f"{home}leave/", "Delete this game").send()
    assert not Campaign.objects.exists()
    settings.OWN_GAMES_EACH = 0
    assert (stranger_client.post("/play/").status_code, "Play now" in stranger_client.get("/").text) == (404, False)


@pytest.mark.slow
def test_it_passes_to_a_friend_and_goes_with_the_last_account(stranger, player, friend):
    close_account(stranger)
    assert game().founder == player
    close_account(player)
    assert not Campaign.objects.filter(slug__startswith="game-").exists()


@pytest.mark.slow
def test_its_founder_alone_can_make_a_campaign_of_it(home, stranger, stranger_client, friend):
    friend.post(f"{home}game/", {"take_the_desk": ""})
    assert game().self_paced
    assert stranger_client.post(f"{home}game/", {"take_the_desk": ""}, follow=True).status_code == 200
    campaign = game()
    gms = [each.user for each in campaign.memberships.filter(role=Role.GM)]
    assert (campaign.self_paced, campaign.paused, gms) == (False, False, [stranger])
