import random

import pytest

from arcadia.engine.calendar import Date
from characters.models import Character, Exhibit
from tests.playing import order
from tests.talking import all_letters, send_letter
from tests.turns.sheet.table import gentleman, save, saved
from turns import tasks
from turns.house_rules.amending import planned
from turns.lifecycle import births
from turns.lifecycle.opening import found
from turns.models import Gazette, StandingOrders, Turn
from turns.models.house_rules import Amendment
from turns.models.notices import Notice
from turns.models.press import Piece

DEARER = {"clubs": {"clubs": {"hunters": {"dues": 25}}}}


def gazettes():
    return list(Gazette.objects.filter(turn__state="published").order_by("turn__month").values_list("document"))


def living(user):
    return list(user.characters.filter(left_in=None).values_list("name", flat=True))


class TestAnyMonths:
    """Rivals play from a month drawn by the seed, so that between them the cases take in the summer's war."""

    @pytest.fixture(params=[0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2))])
    def chance(self, request):
        return random.Random(request.param)

    @pytest.fixture
    def open_turn(self, campaign, chance):
        campaign.seed, campaign.month = str(chance.random()), Date.parse(f"1626-{chance.randint(1, 8):02}")
        campaign.save()
        turn = found(campaign)
        births.add_rivals(campaign, 12)
        return turn

    def play(self, table, months):
        """The digest that each month began with, and the one after the last."""
        digests = {table.turn.month: table.digest()}
        for _ in range(months):
            table.publish()
            digests[table.turn.month] = table.digest()
        return digests

    def test_rolling_back_restores_the_very_digest(self, table, chance):
        digests = {}
        for way in chance.sample(["replay", "reopen"], 2):
            digests |= self.play(table, chance.randint(2, 5))
            month = chance.choice([month for month in digests if month < table.turn.month])
            table.undo(month.iso, way)
            assert (table.turn.month, table.digest()) == (month, digests[month])
            assert not Exhibit.objects.filter(month__gte=month).exists()

    def test_a_replay_comes_to_the_very_same_months(self, table, chance):
        digests, printed = self.play(table, 4), gazettes()
        month = chance.choice(list(digests)[:-1])
        table.undo(month.iso, "replay")
        again = self.play(table, max(digests) - month)
        assert (again, gazettes()) == ({each: digests[each] for each in again}, printed)
        assert table.turn.state == "open"


def test_reopening_gives_new_dice_and_every_sheet_back_in_its_month(table, armand):
    first = table.turn
    for activity in ("monastery", "rest"):
        save(armand, {"week1": [order(activity)]}, ready=True)
        table.publish()
    save(armand, {"week2": [order("rest")]})
    assert "Undone: September 1625 to October 1625" in table.undo("1625-09", "reopen")
    assert (table.turn.state, table.turn.seed == first.seed) == ("open", False)
    for sheet in ('{"week1":[{"do":"monastery"}]}', '{"week1":[{"do":"rest"}]}', '{"week2":[{"do":"rest"}]}'):
        assert list(table.turn.orders.values_list("document", "ready")) == [(sheet, False)]
        table.publish()


def test_a_replay_waits_for_its_gm_and_takes_no_orders_under_a_known_seed(table, armand):
    table.campaign.auto_publish = True
    table.campaign.save()
    StandingOrders.objects.create(character=armand, document='{"week1":[{"do":"monastery"}]}')
    first = table.turn
    table.press("resolve")
    StandingOrders.objects.update(document="{}")
    table.undo("1625-09", "replay")
    tasks.tick()
    assert (table.turn.state, table.turn.seed, table.turn.takes_orders) == ("review", first.seed, False)
    assert saved(armand) == {"week1": [order("monastery")]}


def test_a_replay_keeps_rulings_and_the_edits_made_between_months(table, armand):
    table.press("effect", "crowns", key="gift", man="armand", crowns=300, reason="A legacy")
    table.press("editorial", text="Behave.")
    table.publish()
    Character.objects.filter(pk=armand.pk).update(horses=2)
    table.publish()
    digest, printed = table.digest(), gazettes()
    table.undo("1625-09", "replay")
    table.publish()
    table.publish()
    assert (table.digest(), gazettes()) == (digest, printed)


def test_the_departed_returns_and_his_successor_waits_until_he_goes_again(table, armand, player):
    save(armand, {"affairs": [order("retire")]})
    table.publish()
    gentleman(table.campaign, "Athos", player=player)
    table.publish()
    table.undo("1625-09", "reopen")
    assert living(player) == ["Armand"]
    table.publish()
    assert living(player) == ["Athos"]


def test_letters_press_and_newcomers_are_kept(table, armand, rival_player):
    Piece.objects.create(author=armand, title="Ode", text="…", verdict="approved")
    table.publish()
    blaise = gentleman(table.campaign, "Blaise", player=rival_player)
    send_letter(blaise, armand, "Sir")
    table.publish()
    table.undo("1625-09", "reopen")
    table.publish()
    assert (all_letters().count(), living(rival_player)) == (1, ["Blaise"])
    assert [each.title for each in Gazette.objects.get(turn__state="published").edition().articles] == ["Ode"]
    assert blaise.reports.filter(turn__state="published").count() == 1


def test_the_players_are_told_and_the_undone_month_stays_on_record(table, armand, player, player_client):
    first = table.turn
    table.publish()
    table.undo("1625-09", "reopen")
    assert Notice.objects.get(user=player).subject == "Paris: September 1625 undone"
    assert "A slip of the pen" in player_client.get("/c/paris/rulings/").text
    assert player_client.get("/c/paris/gazette/1625-09/").status_code == 404
    assert first.seed in player_client.get("/c/paris/dice/1625-09/").text
    assert "Armand" in table.read("undone", first.pk)


@pytest.mark.parametrize(("fields", "in_force"), [({}, {}), ({"newest_rules": "on"}, DEARER)])
def test_a_month_comes_back_with_its_own_house_rules_unless_he_asks_for_todays(table, armand, fields, in_force):
    Amendment.objects.create(campaign=table.campaign, house_rules=DEARER)
    table.publish()
    table.undo("1625-09", "replay", **fields)
    assert (table.turn.campaign.house_rules, planned(table.campaign)) == (in_force, DEARER)


def test_an_undo_sent_twice_or_for_an_unplayed_month_does_nothing_more(table, armand):
    table.publish()
    table.publish()
    seen = table.turn.pk
    assert "Select a valid choice" in table.undo("1625-11", "reopen")
    table.undo("1625-10", "reopen", turn=seen)
    assert "for another month" in table.undo("1625-09", "reopen", turn=seen)
    assert list(Turn.objects.published().values_list("month", flat=True)) == [Date.parse("1625-09")]


def test_home_tells_a_player_of_an_undo_until_the_month_is_played_again(table, armand, player_client, client):
    table.publish()
    table.undo("1625-09", "reopen")
    assert ["A slip of the pen" in each.get("/c/paris/").text for each in (player_client, client)] == [True, False]
    table.publish()
    assert "A slip of the pen" not in player_client.get("/c/paris/").text


def test_a_successor_who_waits_is_not_among_the_dead(table, armand, player, player_client):
    save(armand, {"affairs": [order("retire")]})
    table.publish()
    gentleman(table.campaign, "Athos", player=player)
    table.undo("1625-09", "reopen")
    assert "Athos, whom you rolled since, waits until Armand dies" in player_client.get("/c/paris/").text
    assert "Athos" not in player_client.get("/c/paris/dead/").text
