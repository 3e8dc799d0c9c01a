"""What a reader must be able to find, and in words."""

import re
from importlib import import_module
from pkgutil import iter_modules
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.urls import reverse

from arcadia.engine.orders import in_words
from tests.playing import man, order, play
from turns import migrations
from turns.gazette.statement import RULE_OF_ROLL, statement
from turns.handbook.pages import handbook, sources
from turns.lifecycle import publishing, resolving
from turns.lifecycle.births import enrol
from turns.models import Gazette
from turns.models.edition import Edition, Paragraph, Section, Story
from turns.sheet import closing

EDITION = Edition(
    headline="Uproar on the Pont-Neuf",
    lead=Story("1", "Éloïse de Sacrecœur has jilted Jean “Ironside” d’Essai."),
    sections=[Section("week-1", "The first week", [Paragraph("Red Phillips", [Story("2", "Ярослав drank deep.")])])],
    editorial="Deadlines move to Thursdays.",
)
#: Words that are spelt with hyphens.
COMPOUNDS = {"well-to-do", "men-at-arms", "two-handed"}


def publish(campaign):
    turn = campaign.turns.current().get()
    closing.close(turn.pk)
    resolving.play(turn.pk)
    assert publishing.publish(turn.pk)
    campaign.refresh_from_db()
    return turn


@pytest.fixture
def gazette(campaign, armand):
    printed = Gazette.objects.get(turn=publish(campaign))
    printed.set_edition(EDITION)
    printed.save()
    return printed


def assert_found(client):
    for query, shown in {
        "uproar pont neuf": "Uproar on the Pont-Neuf",
        "thursdays": "Deadlines move",
        "Sacrecoeur": "Sacrecœur",
        "SACRECŒUR,": "Sacrecœur",
        '"Eloise de Sacrecoeur"': "Sacrecœur",
        "« Éloïse de Sacrecœur »": "Sacrecœur",
        "'Ironside'": "Ironside",
        'Jean "Ironside" d\'Essai': "Ironside",
        "red phillips drank": "drank deep",
        "ярослав": "drank deep",
    }.items():
        assert shown in client.get("/c/paris/gazette/search/", {"q": query}).text.partition("<h2>Found")[2], query


def test_search_finds_every_part_of_a_gazette_however_it_is_typed(gazette, client):
    assert_found(client)
    assert "No story holds" in client.get("/c/paris/gazette/search/", {"q": '"Sacrecoeur Eloise"'}).text


def test_gazettes_from_before_the_upgrade_are_searched_alike(gazette, client):
    Gazette.objects.update(words="")
    [name] = (each.name for each in iter_modules(migrations.__path__) if each.name.endswith("_search_everything"))
    import_module(f"turns.migrations.{name}").fold_again(apps, SimpleNamespace(connection=connection))
    assert_found(client)


def test_the_menu_leads_to_back_numbers_and_search(campaign, open_turn, client):
    menu = client.get("/c/paris/").text.partition("<summary>More")[2].partition("</details>")[0]
    assert {"/c/paris/gazette/archive/", "/c/paris/gazette/search/"} <= set(re.findall('href="(.*?)"', menu))


def test_a_gazette_links_to_its_own_months_report_if_he_has_one(
    campaign, armand, rival_player, player_client, rival_client
):
    first = publish(campaign).month.iso
    enrol(campaign, "Blaise", rival_player)
    publish(campaign)
    pages = [client.get(f"/c/paris/gazette/{first}/").text for client in (player_client, rival_client)]
    assert [f'href="/c/paris/report/{first}/"' in page for page in pages] == [True, False]


@pytest.mark.parametrize("page", ["character", "prospects", "favours"])
def test_a_player_with_no_character_is_told_why_he_is_sent_home(open_turn, player_client, page):
    address = reverse(f"{'turns' if page in ('character', 'press') else 'society'}:{page}", args=["paris"])
    assert "That page is for a living character" in player_client.get(address, follow=True).text


def test_a_report_opens_with_the_purse_that_he_began_with():
    paris = play(man("Armand", cash=700, week1=order("bawdyhouse")))
    assert statement(paris.entries("Armand"), paris.man("Armand").cash).opening_purse == 700 != paris["Armand"]["cash"]


@pytest.mark.parametrize("visit", [order("club", carouse=True), order("bawdyhouse", carouse=True)])
def test_a_drunkenness_roll_is_explained_by_the_rule_on_drink(visit):
    paris = play(
        man("Armand", club="red-phillips", week1=visit), dice={"getting drunk": 2}, rules={"drunkenness": True}
    )
    entries = [entry for _, each in statement(paris.entries("Armand"), 0).stages for entry in each]
    assert [each.topic for each in entries for roll in each.rolls if roll.purpose == "getting drunk"] == ["drink"]
    assert set(RULE_OF_ROLL.values()) <= set(sources())


def test_no_table_of_the_rules_shows_a_key():
    text = " ".join(cell for page in handbook({}).values() for cell in re.findall("<td>(.*?)</td>", page.html))
    assert set(re.findall(r"(?<![\w/.#-])[a-z][a-z0-9]*(?:[-_][a-z0-9]+)+(?![\w/-])", text)) <= COMPOUNDS


def test_a_man_who_is_gone_is_named_in_words():
    refusal = play(man("Armand"), man("Blaise")).refusal(
        "Armand", "challenge", opponent="Blaise", second="jean-d-essai"
    )
    assert refusal == "There is no gentleman “Jean d’Essai” to be found."
    assert in_words("henri-de-la-tour") == "Henri de la Tour"
