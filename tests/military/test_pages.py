import re

import pytest
from django.utils.html import strip_tags

from tests.military.soldiers import QUIET_DAY, at_front, soldier, war
from tests.playing import Paris, man
from tests.staging import install
from tests.turns.sheet.table import ORDERS, Paper, gentleman
from turns.lifecycle.opening import found

HOSTILE = "<b>Blaise</b>"


def words(response):
    assert response.status_code == 200
    return " ".join(strip_tags(response.text.partition("<main")[2].replace("><", "> <")).split())


@pytest.fixture
def sheet_of(campaign, player, player_client):
    def sheet(**columns):
        found(campaign)
        gentleman(campaign, "Armand", player=player, **columns)
        return Paper(player_client)

    return sheet


class TestRegiments:
    @pytest.fixture(autouse=True)
    def _army(self, campaign, player):
        men = man("Armand", sl=5), soldier("major", "Blaise", "RM"), at_front("captain", "Denis", "RM")
        install(campaign, war(*men, month="1626-05", commitment=2, deployment=2), Armand=player)

    def test_a_regiments_roster_vacancies_prices_friends_and_enemies(self, client):
        page = words(client.get("/c/paris/regiments/RM/"))
        for expected in (
            "Assault in the summer of 1626.",
            "Friends Archduke Leopold Cuirassiers Enemies Crown Prince Cuirassiers",
            "Major 1 vacant Costs 120 · SL 5+ · pay 16 · 5 SP · 3 horses Blaise",
            "Captain 5 vacant Costs 100 · SL 4+ · pay 12 · 4 SP · 1 horse Denis at the front",
        ):
            assert expected in page

    def test_a_player_sees_his_chance_with_each_colonel(self, player_client):
        chances = re.findall(r"Your chance (\d+)%", words(player_client.get("/c/paris/regiments/")))
        assert chances == ["33", "33", "33", "50", "50", "67", "83", "83"], "from the Dragoon Guards down"

    @pytest.mark.parametrize(("key", "status"), [("frontier", 200), ("mercenaries", 200), ("hussars", 404)])
    def test_the_other_corps(self, player_client, key, status):
        assert player_client.get(f"/c/paris/regiments/{key}/").status_code == status

    def test_the_order_of_battle_shows_who_will_march(self, client):
        page = words(client.get("/c/paris/order-of-battle/"))
        assert "2nd Battalion Major Blaise 3rd Battalion Captain Denis" in page
        assert "1st Foot Brigade Assault" in page
        assert "Heavy Brigade" not in page


class TestBattles:
    @pytest.fixture(autouse=True)
    def _fought(self, campaign):
        paris = war(soldier("colonel"), soldier(name="Blaise"))
        paris.man("Blaise").name = HOSTILE
        install(campaign, paris.play(QUIET_DAY | {"battle result": 3, "Armand/battle result": 6, "Blaise/death": 12}))

    def test_each_command_has_its_result_and_names_stay_text(self, client):
        page = words(client.get("/c/paris/order-of-battle/1626-08/"))
        assert "Result 4 1st Army Stalemate · Siege" in page
        assert "Result 2 27th Musketeers Victory Colonel Armand" in page
        assert "Private &lt;b&gt;Blaise&lt;/b&gt; killed" in page

    @pytest.mark.parametrize(
        "path", ["paris/order-of-battle/1626-07", "paris/order-of-battle/soon", "lyon/order-of-battle/1626-08"]
    )
    def test_a_battle_that_was_never_fought(self, client, other_campaign, path):
        assert client.get(f"/c/{path}/").status_code == 404


def test_with_no_plan_the_order_of_battle_says_when_there_will_be_one(campaign, client):
    install(campaign, Paris(man("Armand")))
    assert "named in September" in words(client.get("/c/paris/order-of-battle/"))


class TestTheSheet:
    def test_he_sees_his_chances_before_he_volunteers(self, sheet_of):
        paper = sheet_of()
        assert "at-front" not in paper.html
        page = words(paper.send({"affairs.0.do": "volunteer"}).response)
        assert re.search(r"November 1625: death \d+%, wounds or capture \d+%, a mention \d+%, promotion \d+%", page)
        assert "Your next battle is in November 1625" in page

    def test_each_conduct_has_its_odds_and_his_own_is_marked(self, sheet_of):
        html = sheet_of(regiment="27M", rank="private").send({"front.bravery": "2"}).html
        rows = re.findall(r'<tr( class="mine")?[^>]*><th scope="row">([^<]+)</th><td>(\d+)%', html)
        deaths = [int(death) for _, _, death in rows]
        assert ([name for mine, name, _ in rows if mine], len(rows)) == (["Bravery 2"], 7)
        assert deaths == sorted(set(deaths), reverse=True)

    def test_in_camp_he_may_only_rest_or_practise_and_fights_no_duels(self, sheet_of):
        paper = sheet_of(regiment="27M", rank="private", whereabouts="front")
        assert set(paper.offers["week1.0.do"]) == {"", "rest", "practise"}
        assert ('id="at-front" class="chapter" open' in paper.html, 'id="at-duel"' in paper.html) == (True, False)

    def test_in_a_cell_he_is_shown_the_ways_out_and_nothing_of_battles_or_duels(self, sheet_of, player_client):
        paper = sheet_of(regiment="27M", rank="private", whereabouts="captive")
        page = words(player_client.get(ORDERS))
        for expected in ("Your ransom is 400 crowns", "Offer a ransom: 50%", "Escape: 28%", "Offer to spy: 17%"):
            assert expected in page
        assert not re.findall('id="at-(front|duel|week1)"', paper.html)
