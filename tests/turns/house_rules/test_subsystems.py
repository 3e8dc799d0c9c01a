import re
from itertools import chain

import pytest
from django.utils.html import strip_tags

from arcadia.engine.figures import faults
from arcadia.engine.rooms import topic_of
from arcadia.engine.tables import Tables, all_tables
from characters.order import Order
from characters.tables.switches import SUBSYSTEMS
from tests.secrets.routes import crawl
from turns.handbook.pages import handbook, sources
from turns.lifecycle.opening import enact
from turns.models.house_rules import Amendment
from turns.rules import sheets
from turns.simulation import campaigns

CLASSIC = {"switches": dict.fromkeys(SUBSYSTEMS, False)}
TRACES = {
    "church": r"clergy|holy orders|the church|preferment|sermon|chaplain|confessor",
    "arts": r"theatre|thesis|theses|playbill|a play\b|royal academy",
    "crime": r"embezzl|denounc|denunc|arrest|brib|\btax\b|testify|to spy",
    "ventures": r"lottery|expedition|investment|voyage",
    "holdings": r"your holding|holdings|treaties|the provinces\b(?!,)|troops",
}
ABOUT_ANY_GAME = r"/amendment/\d+/\w+/|/phrase-book/.|/campaigns/campaign/add/|^/api/"


def traces(text, *switches):
    found = (each for switch in switches for each in re.finditer(TRACES[switch], text.lower()))
    return [each.string[max(each.start() - 30, 0) : each.end() + 30] for each in found]


def test_each_subsystem_names_real_topics():
    known = {*all_tables(), *sources(), *map(topic_of, sheets.catalogue(Order).values())}
    assert {topic for topics in SUBSYSTEMS.values() for topic in topics} - known == set()


@pytest.mark.parametrize("off", [*([each] for each in SUBSYSTEMS), list(SUBSYSTEMS)], ids="-".join)
def test_the_rules_neither_speak_of_what_is_switched_off_nor_link_to_it(off):
    rules = {"switches": dict.fromkeys(off, False)}
    pages = handbook(rules)
    assert faults(Tables.under(rules)) == {}
    assert {topic: found for topic, page in pages.items() if (found := traces(page.text, *off))} == {}
    links = {(topic, to) for topic, page in pages.items() for to in re.findall(r'href="\.\./(\w+)/', page.html)}
    assert {(topic, to) for topic, to in links if to not in pages} == set()


def test_no_page_of_a_classic_campaign_speaks_of_the_rest(campaign, open_turn, player_client, armand):
    Amendment.objects.create(campaign=campaign, house_rules=CLASSIC)
    enact(campaign)
    home = campaign.get_absolute_url()
    menu = set(re.findall(f'<li><a href="({home}[^"]*)"', player_client.get(home).text))
    assert {f"{home}orders/", f"{home}offices/"} < menu
    seen = {address: traces(player_client.get(address, follow=True).text, *SUBSYSTEMS) for address in menu}
    assert {address: found for address, found in seen.items() if found} == {}
    assert {player_client.get(f"{home}{page}/").status_code for page in ("church", "playbill", "ventures")} == {404}


@pytest.mark.slow
def test_nor_does_any_page_that_a_player_or_the_gm_comes_to_in_play(
    campaign, open_turn, armand, player_client, gm_client
):
    Amendment.objects.create(campaign=campaign, house_rules=CLASSIC)
    enact(campaign)
    list(campaigns.play_on(campaign, 12, 2))
    walks = chain(crawl(player_client, [campaign.get_absolute_url()]), crawl(gm_client, ["/admin/"]))
    pages = {at: strip_tags(page.getvalue().decode()) for at, page in walks if "html" in page["Content-Type"]}
    seen = {at: traces(text, *SUBSYSTEMS)[:2] for at, text in pages.items() if not re.search(ABOUT_ANY_GAME, at)}
    assert len(seen) > 100
    assert {at: found for at, found in seen.items() if found} == {}


def test_a_change_to_an_office_that_is_switched_off_waits_for_it():
    own = {"offices": {"kinds": {"royal-confessor": {"die": 3}}}}
    assert "royal-confessor" not in Tables.under(CLASSIC | own).section("offices.kinds")
    assert Tables.under(own).section("offices.kinds")["royal-confessor"].die == 3
