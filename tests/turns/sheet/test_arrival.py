"""Rolling a character, his first month, and the home page."""

import datetime

from characters.models import Character
from tests.playing import order
from tests.turns.sheet.table import play_month, save
from turns.models import Turn
from turns.sheet import closing

HOME, BIRTH = "/c/paris/", "/c/paris/birth/"


def test_birth_shows_each_roll(player_client, turn):
    page = player_client.post(BIRTH, {"name": "Éloïse <script> 🗡️"}, follow=True)
    man = Character.objects.get()
    rolled = {each.roll.purpose: each.roll.total for each in page.context["rolls"]}
    assert (rolled["strength"], rolled["constitution"]) == (man.strength, man.constitution)
    assert page.text.count('class="throw"') == len(rolled)
    assert "<h1>Éloïse &lt;script&gt; 🗡️</h1>" in page.text


def test_a_character_is_rolled_once(player_client, turn):
    for name in ("Athos", "Porthos"):
        player_client.post(BIRTH, {"name": name})
    assert [man.name for man in Character.objects.all()] == ["Athos"]


def test_a_name_that_is_taken_stays_in_its_box(player_client, bertrand):
    page = player_client.post(BIRTH, {"name": "bertrand"}).text
    assert "There is already a Bertrand in Paris." in page
    assert 'value="bertrand"' in page


def test_one_born_after_closing_is_told_when_he_arrives(player_client, turn):
    closing.close(turn.pk)
    assert "You arrive in October 1625" in player_client.post(BIRTH, {"name": "Athos"}, follow=True).text
    assert "You arrive in October 1625" in player_client.get(HOME).text


def test_the_deadline_is_in_his_own_time_zone(player, player_client, armand):
    Turn.objects.update(deadline=datetime.datetime(2099, 1, 5, 17, tzinfo=datetime.UTC))
    player.time_zone = "America/New_York"
    player.save()
    assert "Monday 5 January, 12:00 EST" in player_client.get(HOME).text


def test_home_tells_what_happened_last_month(campaign, player_client, armand):
    save(armand, {"week1": [order("monastery")]})
    play_month(campaign)
    page = player_client.get(HOME)
    assert "Fell" in [entry.kind for entry in page.context["happenings"]]
    assert "You have sent no orders yet." in page.text


def test_the_departed_are_asked_to_roll_again(campaign, player_client, armand):
    save(armand, {"affairs": [order("retire")]})
    play_month(campaign)
    assert "Farewell to Armand" in player_client.get(HOME).text


def test_a_visitor_sees_no_purse(client, armand):
    armand.cash = 7654
    armand.save()
    page = client.get(HOME).text
    assert "Armand" in page
    assert "7,654" not in page
