import pytest
from django.utils.html import strip_tags

from tests.playing import Paris, man
from tests.staging import install


@pytest.fixture
def april(campaign, player, rival_player):
    paris = Paris(
        man("Armand", sl=9, title="chevalier", favours=[8, 2]),
        man("Blaise", sl=12, church="bishop", office="royal-confessor", favours=[9]),
        month="1626-04",
    )
    install(campaign, paris, Armand=player, Blaise=rival_player)


def test_the_almanac_shows_who_holds_each_office_and_when_it_falls_vacant(april, client):
    page = client.get("/c/paris/offices/")
    entries = {entry.example.kind.name: entry for entries in page.context["sections"].values() for entry in entries}
    assert len(entries) == 43
    assert "Royal Confessor November 1626 Blaise Needs" in " ".join(strip_tags(page.text).split())


def test_his_prospects_are_what_is_open_what_will_be_and_what_he_lacks(april, player_client):
    page = player_client.get("/c/paris/prospects/").context
    assert [(each.name, each.target.needed) for each in page["now"]] == [("Commissioner of Public Safety", 7)]
    assert [each.kind.name for each in page["later"]] == ["Director of the Lottery", "Provincial Governor"]
    assert [want.words for want in page["next_up"][0].wants] == ["social level 10"]


def odds(response):
    rows = response.context["rows"]
    return {row.decision.what: (round(row.before * 6), round(row.after * 6)) for row in rows}


def test_the_picker_shows_the_odds_before_and_after(april, player_client):
    commissioner = "commissioner-of-public-safety"
    assert odds(player_client.get("/c/paris/favours/"))[commissioner] == (0, 2)
    assert odds(player_client.get("/c/paris/favours/?who=Armand&bribe=7"))[commissioner] == (0, 1)
    against = player_client.get("/c/paris/favours/?who=Blaise&side=against&bribe=7")
    assert odds(against)[commissioner] == (1, 0)


def test_the_picker_sets_aside_what_is_already_certain(april, player_client):
    page = player_client.get("/c/paris/favours/").context
    assert "27M" in {decision.what for decision in page["foregone"]} - {row.decision.what for row in page["rows"]}


def test_the_picker_refuses_a_favour_that_is_not_his(april, player_client):
    response = player_client.get("/c/paris/favours/?who=Armand&favours=Blaise-9")
    assert (response.context["rows"], list(response.context["picker"].errors)) == ([], ["favours"])


def test_favours_are_on_his_own_sheet_and_not_on_his_public_page(april, player_client):
    assert "Level 2, 8" in player_client.get("/c/paris/character/").text
    public = player_client.get("/c/paris/people/Blaise/").text
    assert ("Royal Confessor, until November 1626" in public, "Favours in hand" in public) == (True, False)


def test_the_church_page_shows_the_hierarchy_and_his_next_step(april, rival_client):
    page = rival_client.get("/c/paris/church/")
    assert [len(rung.characters + rung.npcs) for rung in page.context["ladder"]] == [1, 1, 2, 4, 8, 0]
    assert "a 17% chance of a vacancy, and then 33% of pleasing the Cardinal" in page.text


@pytest.mark.parametrize("page", ["prospects", "favours"])
def test_a_player_with_no_character_is_sent_home(campaign, player_client, page):
    assert player_client.get(f"/c/paris/{page}/").url == "/c/paris/"
