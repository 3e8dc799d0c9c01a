import pytest

from domains.models import Holding
from tests.domains.estates import Estate, lord, trait
from tests.playing import man, order
from tests.staging import install
from turns.lifecycle.opening import found

MAP, RAID = "/c/paris/provinces/", "/c/paris/raids/1626-01/Armand-castellan/"


@pytest.fixture
def estate(campaign, player, rival_player):
    """Armand has spied on Bertrand's treasury, and raided Valmont."""
    estate = Estate(
        lord(units=["archers"], treasury=54_321),
        lord("Bertrand", neighbour="Armand", treasury=87_654, units=["militia-watch"]),
        man("Claude"),
    ).appoint("castellan")
    spy, raid = order("espionage", neighbour="Bertrand", factor="treasury"), order("raid", neighbour="Valmont", men=10)
    estate.garrison("Valmont", "watch").give(trait("Streetwise", 8), ruler=spy, castellan=raid)
    install(campaign, estate, Armand=player, Bertrand=rival_player)
    found(campaign)
    return estate


def text(client, address):
    response = client.get(address)
    assert response.status_code == 200
    return response.text


def test_the_map_and_its_list_show_every_holding_and_its_terms(estate, client):
    page = text(client, MAP)
    assert page.count('class="plot') == 3
    assert "uncooperative (−4)" in page


def test_a_ruler_sees_his_treasury_troops_accounts_and_raids(estate, player_client):
    page = text(player_client, f"{MAP}Armand/")
    for shown in (f"{estate.holding().treasury:,}", "1st Archers", "Revenue of", RAID, "87,654 sous"):
        assert shown in page


@pytest.mark.parametrize("viewer", ["client", "rival_client", "gm_client"])
def test_nobody_else_does(estate, viewer, request):
    client = request.getfixturevalue(viewer)
    for address in (MAP, f"{MAP}Armand/", "/c/paris/people/Armand/"):
        page = text(client, address)
        for secret in (f"{estate.holding().treasury:,}", "Archers", estate.village.name, "87,654"):
            assert secret not in page
    assert client.get(RAID).status_code == 404


def test_a_neighbour_is_known_only_as_far_as_spies_have_told(estate, player_client):
    page = text(player_client, f"{MAP}Bertrand/")
    assert "87,654 sous" in page
    assert f"{estate.holding('Bertrand').treasury:,}" not in page
    assert "Militia" not in page


def test_a_raid_is_told_round_by_round(estate, player_client):
    page = text(player_client, RAID)
    assert "Round 1" in page
    assert "Against the 1st Watch" in page


def test_the_sheet_says_who_is_free_to_act(estate, player_client):
    assert "Free to act: seneschal, marshal." in text(player_client, "/c/paris/orders/")


def test_each_officials_menu_gives_his_own_odds_whatever_the_ruler_has_done(estate, player_client):
    """Armand has acted this season. His seneschal has a d6, and no second die."""
    assert text(player_client, "/c/paris/orders/").count("Raise popularity · 50% chance") == 1


def test_with_the_switch_off_there_is_no_trace(estate, campaign, player_client):
    campaign.house_rules = {"switches": {"holdings": False}}
    campaign.save()
    for address in (MAP, f"{MAP}Armand/", RAID, "/c/paris/rules/holdings/"):
        assert player_client.get(address).status_code == 404
    for address in ("orders/", "character/", "people/Armand/", "rules/", "rules/cause/", "rules/weeks/"):
        page = text(player_client, f"/c/paris/{address}").lower()
        assert [word for word in ("holding", "provinces", "treasury", "seigneur") if word in page] == []


@pytest.mark.parametrize(("name", "granted"), [("Claude", True), ("Armand", False)])
def test_the_gm_can_grant_a_holding_to_a_man_who_has_none(estate, campaign, gm_client, name, granted):
    address = f"/admin/domains/holding/{campaign.pk}.Valmont/change/"
    form = gm_client.get(address).context["adminform"].form
    values = {field.name: field.value() for field in form if field.value() is not None}
    gm_client.post(address, values | {"ruler": f"{campaign.pk}.{name}"})
    assert (Holding.objects.get(key="Valmont").ruler is not None) == granted
