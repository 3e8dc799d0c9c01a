import pytest
from django.urls import reverse

from arcadia.campaigns.models import Campaign
from characters.models import Character
from tests.arcadia.factories import MembershipFactory
from tests.playing import order
from tests.talking import send_letter
from tests.turns.sheet.table import ORDERS, Paper, save, saved
from turns.models import StandingOrders

RETREAT = {"week1": [order("monastery")]}


def member_page(user, page):
    return reverse(f"admin:campaigns_membership_{page}", args=[user.memberships.get().pk])


def filled_in(form):
    return {field.name: field.value() for field in form if field.value() is not None and field.value() is not False}


def test_the_site_links_a_gm_to_his_desk_and_nobody_else(table, player_client):
    assert [table.address("") in each.get("/c/paris/").text for each in (table.client, player_client)] == [True, False]


def test_a_co_gm_has_the_desk_until_he_is_a_player_again(table, player, player_client):
    for role, status in (("gm", 200), ("player", 404)):
        table.client.post(member_page(player, "change"), {"role": role})
        assert player_client.get(table.address("")).status_code == status


def test_the_last_gm_can_be_neither_demoted_nor_removed(table, gm):
    assert "A campaign needs a GM" in table.client.post(member_page(gm, "change"), {"role": "player"}).text
    assert table.client.post(member_page(gm, "delete"), {"post": "yes"}).status_code == 403


@pytest.mark.parametrize("in_review", [False, True])
def test_a_removed_players_sheet_does_not_run(table, armand, player, in_review):
    save(armand, RETREAT)
    StandingOrders.objects.create(character=armand, document='{"week2":[{"do":"monastery"}]}')
    if in_review:
        table.resolve()
    table.client.post(member_page(player, "delete"), {"post": "yes"})
    table.press("resolve_again")
    armand.refresh_from_db()
    assert ("monastery" in table.resolve().carried_out, armand.player) == (False, None)


def test_nor_does_it_come_back_when_its_month_is_reopened(table, armand, player):
    save(armand, RETREAT)
    table.publish()
    table.client.post(member_page(player, "delete"), {"post": "yes"})
    table.undo("1625-09", "reopen")
    assert not table.turn.orders.exists()


def test_a_replacement_takes_the_character_over_with_a_clean_sheet(table, armand, blaise, client_of, player_client):
    save(armand, RETREAT)
    newcomer = MembershipFactory(campaign=table.campaign).user
    address = reverse("admin:characters_character_change", args=[armand.pk])
    form = filled_in(table.client.get(address).context["adminform"].form)
    assert "bob already plays Blaise" in table.client.post(address, form | {"player": blaise.player_id}).text
    table.client.post(address, form | {"player": newcomer.pk})
    assert Paper(client_of(newcomer)).values["week1.0.do"] == ""
    assert player_client.get(ORDERS).url == "/c/paris/birth/"


def test_orders_that_came_by_mail_count_as_sent(table, armand):
    Campaign.objects.update(auto_publish=True)
    Paper(table.client, table.client.get(table.address("sheet", "armand"))).send({"week1.0.do": "monastery"})
    assert saved(armand)["week1"] == RETREAT["week1"]
    table.press("resolve")
    assert str(table.turn) == "October 1625"


def test_a_month_in_which_most_sent_nothing_waits_and_the_desk_says_why(table, armand):
    Campaign.objects.update(auto_publish=True)
    assert "More than half the players sent no orders." in table.press("resolve")
    assert table.turn.state == "review"


def test_he_sees_the_site_as_a_player_does_but_for_letters_and_can_change_nothing(table, armand, blaise, player):
    save(armand, RETREAT)
    send_letter(blaise, armand, "Burn this")
    assert "You are seeing the site as" in table.press("see_as", player.pk)
    paper = Paper(table.client)
    assert paper.values["week1.0.do"] == "monastery"
    assert table.client.post(ORDERS, paper.values | {"week1.0.do": "rest"}).status_code == 403
    assert "Burn this" not in table.client.get("/c/paris/letters/").text
    assert (saved(armand), table.log()) == (RETREAT, [("Saw the site as a player does", "alice", [])])


def test_he_allows_another_roll_by_deleting_a_character_who_has_not_played(table, armand, blaise):
    save(armand, RETREAT)
    table.client.post(reverse("admin:characters_character_delete", args=[armand.pk]), {"post": "yes"})
    table.publish()
    table.client.post(reverse("admin:characters_character_delete", args=[blaise.pk]), {"post": "yes"})
    assert [man.name for man in Character.objects.all()] == ["Blaise"]
