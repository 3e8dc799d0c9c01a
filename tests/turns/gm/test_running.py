from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.urls import reverse

from arcadia.campaigns.models import Campaign
from arcadia.engine.rows import game_models
from characters.models import Character
from tests.playing import order
from tests.turns.sheet.table import save
from turns.gm import review, views
from turns.lifecycle import births
from turns.lifecycle.births import enrol
from turns.models import Orders, Turn
from turns.models.press import Piece

NEW = {
    "name": "Musketeers",
    "slug": "musketeers",
    "month": "1630-01",
    "time_zone": "America/New_York",
    "turn_days": 14,
    "deadline_time": "20:00",
    "petition_hours": 48,
}


@time_machine.travel(datetime(2030, 7, 1, tzinfo=UTC))
def test_a_new_campaign_opens_with_its_first_deadline_in_its_own_zone(client_of, stranger):
    client = client_of(stranger)
    page = client.post("/admin/campaigns/campaign/add/", NEW | {"deadline_day": "2030-07-05"}, follow=True)
    turn = Turn.objects.get()
    assert (str(turn.month), turn.deadline) == ("January 1630", datetime(2030, 7, 6, 0, 0, tzinfo=UTC))
    assert "Friday 5 July, 20:00 EDT" in page.text
    client.post(f"/admin/campaigns/campaign/{turn.campaign_id}/change/", NEW | {"month": "1700-01", "name": "Renamed"})
    assert [(each.name, each.month.iso) for each in Campaign.objects.all()] == [("Renamed", "1630-01")]


@pytest.mark.parametrize("day", ["2001-01-01", "9999-12-31"])
def test_a_first_deadline_out_of_reach_is_refused(stranger_client, day):
    page = stranger_client.post("/admin/campaigns/campaign/add/", NEW | {"deadline_day": day})
    assert "within the coming year" in page.text
    assert not Campaign.objects.exists()


def test_an_extension_sent_six_times_counts_once(table):
    deadline = table.turn.deadline
    for _ in range(6):
        table.press("extend", days=2, seen=deadline.isoformat())
    assert abs(table.turn.deadline - deadline - timedelta(days=2)) <= timedelta(hours=1)


def test_a_deadline_that_passed_during_a_pause_moves_a_full_turn_away(table):
    table.press("pause")
    later = table.turn.deadline + timedelta(days=3)
    with time_machine.travel(later):
        table.press("carry_on")
    assert not table.turn.campaign.paused
    assert table.turn.deadline - later > timedelta(days=6)


def test_the_gm_resolves_previews_and_publishes(table, armand, blaise):
    Orders.objects.create(turn=table.turn, character=armand, ready=True)
    assert "1 of 2 has sent orders" in table.read()
    assert "In review" in table.press("resolve", turn=table.turn.pk)
    assert "Blaise" in table.read("gazette")
    assert "Armand" in table.read("reports")
    assert "Social level" in table.read("report", "armand")
    assert "September 1625 is published" in table.press("publish", seen=review.fingerprint(table.turn))


def test_a_button_pressed_again_does_not_reach_the_next_month(table):
    september = table.turn.pk
    table.publish()
    assert "for another month" in table.press("resolve", turn=september)
    assert table.turn.state == "open"


def test_a_result_that_he_has_not_seen_is_not_published(table, armand):
    table.resolve()
    seen = review.fingerprint(table.turn)
    armand.cash += 1
    armand.save()
    assert "Not published" in table.press("publish", seen=seen)
    assert "resolved again since" in table.press("publish", seen=seen)
    assert table.turn.state == "review"


def test_rivals_are_added_within_a_limit(table):
    assert "from 1 to 100" in table.press("rivals", count=101)
    table.press("rivals", count=3)
    assert Character.objects.exclude(temperament="").count() == 3


def test_a_gm_who_plays_and_publishes_without_review_has_no_preview(table, gm):
    enrol(table.campaign, "Treville", gm)
    table.resolve()
    Campaign.objects.update(auto_publish=True)
    for page in ("gazette", "reports"):
        assert "so you have no preview" in table.read(page)


def test_if_he_opens_anothers_sheet_its_player_is_told(table, gm, armand):
    enrol(table.campaign, "Treville", gm)
    Campaign.objects.update(auto_publish=True)
    for key in ("treville", "armand", "armand"):
        table.read("sheet", key)
    assert table.log() == [("Read an order sheet", "Armand", [])]


def test_every_kind_of_game_row_can_be_edited(table):
    births.add_rivals(table.campaign, 10)
    table.publish()
    for label, model in game_models().items():
        route = f"admin:{label.replace('.', '_')}"
        row = model.objects.filter(model.live).first()
        address = reverse(f"{route}_change", args=[row.pk]) if row else reverse(f"{route}_add")
        assert 'name="_save"' in table.client.get(address).text, address


def test_no_page_of_the_desk_exists_for_another_gm(table, armand, other_gm_client):
    table.resolve()
    for route in views.urlpatterns:
        address = reverse(f"admin:{route.name}", args=[table.campaign.pk, *["1"] * len(route.pattern.converters)])
        assert (other_gm_client.get(address).status_code, other_gm_client.post(address).status_code) == (404, 404)


def test_every_list_in_the_admin_opens(table, armand):
    assert "Open the desk" in table.client.get("/admin/").text
    addresses = [
        model["admin_url"] for app in table.client.get("/admin/").context["app_list"] for model in app["models"]
    ]
    assert reverse("admin:characters_character_changelist") in addresses
    assert [address for address in addresses if table.client.get(address).status_code != 200] == []


def test_a_campaign_is_deleted_with_everything_in_it(table, armand):
    table.publish()
    table.client.post(f"/admin/campaigns/campaign/{table.campaign.pk}/delete/", {"post": "yes"})
    assert not Campaign.objects.exists()


def test_a_new_desk_counts_no_sheets_and_offers_no_undo(table):
    assert ["0 of 0" in table.read(), "Undo published" in table.read()] == [False, False]
    table.publish()
    assert "Undo published" in table.read()


@pytest.mark.parametrize("auto_publish", [True, False])
def test_a_special_order_holds_only_a_month_that_would_publish_itself(table, armand, auto_publish):
    Campaign.objects.update(auto_publish=auto_publish)
    save(armand, {"special": "I serenade the Queen."})
    table.resolve()
    assert ("The month is held" in table.read()) == auto_publish


def test_he_is_told_that_a_piece_is_unsigned_and_will_wait_for_him(table, armand):
    Piece.objects.create(author=armand, title="Libel", text="…", byline="unsigned")
    assert "Unsigned. It is not printed until you approve it." in " ".join(table.read().split())


def test_the_players_rolls_are_listed_before_the_npcs(table, armand):
    save(armand, {"week4": [order("bawdyhouse")]})
    table.resolve()
    assert table.client.get(table.address("rolls")).context["page"][0].who == "Armand"


def test_a_campaign_is_told_from_its_imported_namesake_by_its_address(table):
    assert "· /c/paris/" in table.client.get("/admin/").text
