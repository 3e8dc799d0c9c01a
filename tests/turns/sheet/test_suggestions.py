"""His aim, his next rung, and the months that are suggested to him."""

import json

import pytest

from society.models.occasions import Occasion
from tests.playing import Paris, man, order
from tests.staging import install
from tests.turns.sheet.table import gentleman, save, saved
from tests.writes.forms import form_on
from turns.advice import suggesting
from turns.lifecycle.births import add_rivals
from turns.lifecycle.opening import found
from turns.models import Orders, SheetVersion
from turns.sheet.briefing import brief_rivals

HOME, SUGGESTIONS = "/c/paris/", "/c/paris/suggestions/"


@pytest.fixture(autouse=True)
def _few_plays(monkeypatch):
    monkeypatch.setattr(suggesting, "PLAYS", 2)


def offered(client):
    return client.get(SUGGESTIONS).context["suggestions"]


def aim_at(client, key):
    return form_on(client, SUGGESTIONS, "A higher place").send(aim=key)


@pytest.mark.parametrize(
    ("level", "cash", "allowance"), [(1, 9, 0), (3, 25, 5), (4, 250, 50), (6, 40, 0), (12, 40, 0), (20, 5000, 0)]
)
def test_any_station_is_offered_months_that_can_be_played(
    campaign, turn, player, player_client, level, cash, allowance
):
    athos = gentleman(campaign, "Athos", social_level=level, cash=cash, allowance=allowance, player=player)
    months = offered(player_client)
    assert len({each.document for each in months}) == len(months) >= 2
    for each in months:
        result = save(athos, json.loads(each.document))
        assert (result.problems, [path for path in result.warnings if path.startswith("affairs")]) == ({}, [])


def test_the_first_leads_toward_his_aim_and_home_names_the_rung(player_client, armand):
    assert "Social level 5." in player_client.get(HOME).text
    aim_at(player_client, "colonelcy")
    assert "A place in a regiment." in player_client.get(HOME).text
    assert "join_regiment" in offered(player_client)[0].document
    assert not Orders.objects.exists(), "Looking sends nothing."


@pytest.mark.parametrize(
    ("month", "titles"),
    [("1626-06", ["Drill in camp", "Rest in camp"]), ("1626-08", ["Do your duty", "For glory", "For your skin"])],
)
def test_a_soldier_has_a_choice_at_the_front(campaign, player, player_client, month, titles):
    soldier = man("Armand", regiment="RM", rank="private", whereabouts="front")
    install(campaign, Paris(soldier, month=month), Armand=player)
    found(campaign)
    assert [(each.title, each.warnings) for each in offered(player_client)] == [(title, []) for title in titles]


def test_an_aim_that_is_closed_to_him_gives_way_to_rising(player_client, armand):
    aim_at(player_client, "mitre")
    armand.regiment, armand.rank = "RM", "private"
    armand.save()
    assert player_client.get(HOME).context["course"].ambition.key == "eminence"
    assert (
        "not open to you" in form_on(player_client, SUGGESTIONS, "A higher place").send(aim="mitre", follow=True).text
    )


def test_taking_one_keeps_his_way_of_fighting_and_his_old_sheet(player_client, armand):
    his = {"duel": {"accept": "never"}, "special": "A word"}
    save(armand, his | {"affairs": [order("retire")]})
    month = offered(player_client)[0].document
    form_on(player_client, SUGGESTIONS, "Take this").send(sheet=month)
    assert {"support": "none"} | saved(armand) == his | json.loads(month)
    assert "retire" in SheetVersion.objects.get().draft


def test_none_takes_away_an_entry_that_he_has_written(campaign, player_client, armand):
    terms = {"name": "Verses", "host_name": "the King", "place": "the Louvre", "guests": ["anyone"], "contest": "voted"}
    Occasion.objects.create(campaign=campaign, key="verses", month=campaign.month, week=3, **terms)
    entry = order("occasion", occasion="verses", entry="O moon!")
    save(armand, {"week3": [entry]})
    assert {json.dumps(json.loads(each.document)["week3"]) for each in offered(player_client)} == {json.dumps([entry])}


@pytest.mark.parametrize("sheet", ["{}", "[", '"words"'])
def test_a_page_that_is_stale_or_mangled_replaces_nothing(sheet, player_client, armand):
    form = form_on(player_client, SUGGESTIONS, "Take this")
    save(armand, {"special": "Newer"})
    assert "sheet is as it was" in form.send(sheet=sheet, follow=True).text
    assert saved(armand) == {"special": "Newer"}


def test_they_owe_nothing_to_another_players_secrets(campaign, turn, player_client, armand, bertrand):
    add_rivals(campaign, 4)
    brief_rivals(turn.pk)
    bertrand.club, bertrand.social_level = "red-phillips", 9
    bertrand.save()
    before = offered(player_client)
    save(bertrand, {f"week{week}": [order("club", guests=["anyone"])] for week in range(1, 5)})
    assert offered(player_client) == before
