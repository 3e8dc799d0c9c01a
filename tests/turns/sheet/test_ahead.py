"""Orders for months that have not opened."""

import io
import json

import pytest
from django.core.management import call_command
from django.urls import reverse

from characters.models import Character
from tests.playing import Paris, man
from tests.staging import install
from tests.writes.forms import form_on
from turns import tasks
from turns.gm.seats import withdraw_orders
from turns.lifecycle import publishing, resolving
from turns.lifecycle.opening import found
from turns.models import OrdersAhead
from turns.sheet import closing
from turns.sheet.saving import save_sheet

FEBRUARY, MARCH = "/c/paris/orders/1626-02/", "/c/paris/orders/1626-03/"


@pytest.fixture(autouse=True)
def paris(campaign, player, rival_player):
    install(campaign, Paris(man("Armand", cash=300), man("Blaise")), Armand=player, Blaise=rival_player)
    return found(campaign)


@pytest.fixture
def next_month(campaign):
    def publish():
        turn = campaign.turns.current().get()
        closing.close(turn.pk)
        resolving.play(turn.pk)
        assert publishing.publish(turn.pk)
        campaign.refresh_from_db()
        return campaign.turns.current().get()

    return publish


def write(client, page, **fields):
    return form_on(client, page, "Orders for").send(**fields)


def test_each_is_played_in_its_own_month(player_client, next_month):
    write(player_client, FEBRUARY, special="Shrove")
    write(player_client, MARCH, special="Lent")
    played = [[json.loads(each.document)["special"] for each in next_month().orders.all()] for _ in range(3)]
    assert (played, OrdersAhead.objects.count()) == ([["Shrove"], ["Lent"], []], 0)


def test_it_is_drawn_as_the_months_before_will_leave_him(campaign, player_client):
    joining = {"affairs": [{"do": "join_club", "club": "red-phillips"}]}
    closing_purse = []
    save_sheet(campaign, "Armand", joining, month=campaign.month, version=0)
    for page in ("/c/paris/orders/", FEBRUARY, MARCH):
        context = player_client.get(page).context
        assert [context["tally"].purse] == (closing_purse or [300])
        closing_purse = [context["tally"].crowns]
    assert context["me"].club == "red-phillips"


def test_a_man_who_means_to_retire_can_still_open_it(campaign, player_client):
    save_sheet(campaign, "Armand", {"affairs": [{"do": "retire"}]}, month=campaign.month, version=0)
    assert player_client.get(MARCH).context["tally"].purse < 300


def test_its_petitions_go_out_when_its_month_opens(next_month):
    loan = '{"affairs":[{"do":"lend","to":"Blaise","amount":10}]}'
    OrdersAhead.objects.create(
        character=Character.objects.get(key="Armand"), month=next_month().month + 1, document=loan
    )
    turn = next_month()
    tasks.brief_rivals(turn.pk)
    assert [(each.to.key, each.late) for each in turn.petitions.all()] == [("Blaise", False)]


def test_a_second_tab_overwrites_nothing(player_client):
    stale = form_on(player_client, FEBRUARY, "Orders for")
    write(player_client, FEBRUARY, special="First")
    assert stale.send(special="Second").status_code == 409
    stale.send(act="forget")
    assert "First" in OrdersAhead.objects.get().document
    write(player_client, FEBRUARY, act="forget")
    assert not OrdersAhead.objects.exists()


def test_a_page_that_is_open_as_its_month_comes_goes_on_saving(player_client, next_month):
    write(player_client, FEBRUARY, special="Early")
    form, turn = form_on(player_client, FEBRUARY, "Orders for"), next_month()
    form.send(special="Later")
    assert "Later" in turn.orders.get().document


def test_he_writes_no_more_than_three_months_ahead(player_client):
    assert player_client.get("/c/paris/orders/1626-04/").status_code == 200
    assert "up to 3 months ahead" in player_client.get("/c/paris/orders/1626-05/", follow=True).text
    player_client.post("/c/paris/orders/1626-05/", {"started_from": "1626-05/0", "special": "Far"})
    assert not OrdersAhead.objects.exists()


@pytest.mark.slow
@pytest.mark.parametrize("way", ["replay", "reopen"])
def test_an_undo_loses_none(way, campaign, player_client, gm_client, next_month):
    write(player_client, FEBRUARY, special="Shrove")
    write(player_client, MARCH, special="Lent")
    tasks.brief_rivals(next_month().pk)
    gm_client.post(reverse("admin:desk_undo", args=[campaign.pk]), {"month": "1626-01", "way": way, "reason": "So."})
    assert [json.loads(next_month().orders.get().document)["special"] for _ in range(2)] == ["Shrove", "Lent"]


def test_it_is_exported_and_goes_when_its_player_does(campaign, player, player_client, tmp_path):
    write(player_client, MARCH, special="Lent")
    call_command("export", "paris", tmp_path / "paris.json", stdout=io.StringIO())
    call_command("import", tmp_path / "paris.json", slug="copy", stdout=io.StringIO())
    withdraw_orders(campaign.memberships.get(user=player))
    kept = OrdersAhead.objects.get()
    assert (kept.character.campaign.slug, kept.month.iso, "Lent" in kept.document) == ("copy", "1626-03", True)
