"""The gazette, reports, lives, feeds, press and rules."""

import xml.etree.ElementTree as ET

import icalendar
import pytest

from arcadia.engine.rooms import topic_of
from characters.models import Character
from characters.order import Order
from tests.playing import man, order, play
from tests.talking import all_letters
from turns.gazette.composing import compose
from turns.gazette.highlights import highlights
from turns.gazette.lives.arms import COLOURS, arms_of
from turns.handbook.pages import handbook
from turns.lifecycle import publishing, resolving
from turns.lifecycle.births import enrol
from turns.models import Orders, Report
from turns.models.press import Piece
from turns.rules import sheets
from turns.sheet import closing
from turns.simulation import campaigns

AWKWARD = "Éloïse d’Aubigné 🗡️ <script>"
ESCAPED = "Éloïse d’Aubigné 🗡️ &lt;script&gt;"


def edition_of(paris):
    return compose(paris.month, dict.fromkeys(paris.month.living, 4))


def publish(campaign):
    turn = campaign.turns.current().get()
    closing.close(turn.pk)
    resolving.play(turn.pk)
    assert publishing.publish(turn.pk)
    campaign.refresh_from_db()


def test_the_weightiest_event_leads():
    buyer, dying = man("Armand", affairs=order("buy_property", kind="house")), man("Blaise", ill=True, con=3)
    assert edition_of(play(buyer, dying, dice={"recovery": 1})).headline == "Blaise is dead"


def test_a_story_keeps_its_id_when_others_come_and_go():
    buyer = man("Armand", affairs=order("buy_property", kind="house"))
    alone, crowded = (
        edition_of(play(buyer)),
        edition_of(play(buyer, man("Blaise", ill=True, con=3), dice={"recovery": 1})),
    )
    assert alone.lead.id in [story.id for story in crowded.stories()]


def test_a_man_of_habit_is_not_told_of_in_the_same_words_twice():
    carouse = order("club", carouse=True)
    armand = man("Armand", club="red-phillips", week1=carouse, week3=carouse)
    edition = edition_of(
        play(
            armand,
            man("Blaise", club="red-phillips", week2=carouse, week4=carouse),
            man("Denis", sl=6, club="frog-and-peach", week2=carouse),
        )
    )
    sentences = [story.text for story in edition.stories()]
    assert len(sentences) == len(set(sentences))


def test_his_month_in_brief_has_his_illness_and_each_habit_once():
    carouse = order("club", carouse=True)
    armand = man("Armand", club="red-phillips", week1=carouse, week2=carouse, week3=carouse, week4=order("bawdyhouse"))
    entries = play(armand, rules={"illness": True}, dice={"falling ill": 12}).entries("Armand")
    assert [entry.kind for entry in highlights(entries, 2)] == ["FellIll", "Judged"]
    assert [entry.kind for entry in highlights(entries, 9)].count("Caroused") == 1


def test_the_standings_show_movement():
    assert [(each.level, each.movement) for each in edition_of(play(man("Armand"))).standings] == [(3, -1)]


def test_a_month_in_review_has_no_gazette_and_no_report(player_client, open_turn, armand):
    closing.close(open_turn.pk)
    resolving.play(open_turn.pk)
    assert "The first number appears" in player_client.get("/c/paris/gazette/").text
    assert [player_client.get(f"/c/paris/{page}/1625-09/").status_code for page in ("gazette", "report")] == [404, 404]


def test_only_his_own_name_is_marked(campaign, player_client, client, armand, blaise):
    publish(campaign)
    page = player_client.get("/c/paris/gazette/1625-09/").text
    assert ('class="me" id="me-1">Armand<' in page, 'href="#me-1"' in page) == (True, True)
    assert (page.count('class="me"'), client.get("/c/paris/gazette/").text.count('class="me"')) == (
        page.count(">Armand<"),
        0,
    )


def test_a_name_stays_text_on_every_page(campaign, open_turn, player, player_client):
    key = enrol(campaign, AWKWARD, player).key
    publish(campaign)
    for page in (
        "gazette/",
        "people/",
        f"people/{key}/",
        "character/",
        "report/",
        "gazette/search/?q=eloise d'aubigne",
    ):
        text = player_client.get(f"/c/paris/{page}").text
        assert (ESCAPED in text, "<script>" in text) == (True, False), page
    feed = ET.fromstring(player_client.get("/c/paris/gazette/feed/").content)
    assert ESCAPED in feed.find("{*}entry/{*}summary").text


def test_the_report_explains_a_failed_order_and_links_to_its_rule(campaign, open_turn, armand, player_client):
    Orders.objects.create(turn=open_turn, character=armand, document='{"affairs":[{"do":"borrow","amount":99999}]}')
    publish(campaign)
    page = player_client.get("/c/paris/report/").text
    assert ("The moneylenders will lend you from 1 to" in page, 'href="/c/paris/rules/money/"' in page) == (True, True)


def test_the_dead_keep_their_page_and_their_players_his_reports(campaign, armand, player_client):
    publish(campaign)
    Character.objects.update(whereabouts="dead", fate="fell off a bridge")
    publish(campaign)
    for page in ("dead/", "people/armand/"):
        assert "ell off a bridge" in player_client.get(f"/c/paris/{page}").text
    assert player_client.get("/c/paris/report/1625-09/").status_code == 200


def test_the_calendar_holds_the_deadline(client, open_turn):
    events = icalendar.Calendar.from_ical(client.get("/c/paris/deadlines.ics").content).events
    assert events[-1].start == open_turn.deadline


def test_a_gazette_for_sixty_is_under_150_kb(db, client):
    campaign = campaigns.start("sixty", 1)
    months = [timing.month for timing in campaigns.play_on(campaign, 60, 12)]
    assert max(len(client.get(f"/c/sixty/gazette/{month}/").content) for month in months) < 150_000


def test_arms_keep_the_rule_of_tincture():
    arms = [arms_of(f"man-{n}") for n in range(60)]
    assert all((each.field in COLOURS.values()) != (each.tincture in COLOURS.values()) for each in arms)
    assert len({each.blazon for each in arms}) > 50


class TestPress:
    PIECE = {"title": "On hats", "text": "**Feathers** <b>are</b> [out](javascript:alert(1))", "byline": "signed"}

    def test_a_preview_sends_nothing_and_shows_markdown_but_not_html(self, player_client, armand):
        page = player_client.post("/c/paris/press/", self.PIECE | {"preview": ""}).text
        assert "<strong>Feathers</strong> &lt;b&gt;are&lt;/b&gt; [out](javascript:alert(1))" in page
        assert not Piece.objects.exists()

    def test_a_text_that_is_too_long_stays_in_its_box(self, player_client, armand):
        page = player_client.post("/c/paris/press/", self.PIECE | {"text": "x" * 6001}).text
        assert ("at most 6000 characters" in page, "x" * 6001 in page) == (True, True)

    def test_a_piece_waits_for_approval_and_is_printed_and_rewarded_once(self, campaign, player_client, armand):
        player_client.post("/c/paris/press/", self.PIECE)
        printed = []
        for month in range(3):
            publish(campaign)
            report = Report.objects.latest("pk").document
            printed.append(("On hats" in player_client.get("/c/paris/gazette/").text, "Your writing" in report))
            if month == 0:
                Piece.objects.update(verdict="approved", award=3)
        assert printed == [(False, False), (True, True), (False, False)]

    @pytest.mark.parametrize("byline", ["pen-name", "unsigned"])
    def test_nothing_printed_tells_of_a_hidden_author(self, campaign, player_client, client, armand, byline):
        player_client.post("/c/paris/press/", self.PIECE | {"byline": byline, "pen_name": "A Hatter"})
        Piece.objects.update(verdict="approved")
        publish(campaign)
        [article] = client.get("/api/v1/campaigns/paris/gazettes/1625-09/").json()["edition"]["articles"]
        assert ("rmand" in str(article), "A Hatter" in str(article)) == (False, byline == "pen-name")
        assert "On hats" not in client.get("/c/paris/people/armand/").text

    def test_rewriting_a_piece_loses_its_approval(self, player_client, armand):
        piece = Piece.objects.create(author=armand, title="Mild", text="Mild", verdict="approved", award=2)
        player_client.post(f"/c/paris/press/{piece.pk}/", self.PIECE)
        assert Piece.objects.values_list("title", "verdict", "award").get() == ("On hats", "waiting", 0)

    def test_a_letter_reaches_only_the_man_it_is_for(self, player_client, rival_client, gm_client, armand, blaise):
        player_client.post("/c/paris/letters/", {"to": "blaise", "text": "At dawn."})
        assert ["At dawn." in each.get("/c/paris/letters/").text for each in (rival_client, gm_client)] == [True, False]

    def test_a_prisoner_neither_sends_nor_gets_letters(self, player_client, rival_client, armand, blaise):
        armand.whereabouts = "captive"
        armand.save()
        page = player_client.post("/c/paris/letters/", {"to": "blaise", "text": "Help!"}).text
        rival_client.post("/c/paris/letters/", {"to": "armand", "text": "No."})
        assert (all_letters().count(), "Help!" in page) == (0, True)


class TestRules:
    def test_every_order_has_its_page(self):
        assert {topic_of(each) for each in sheets.catalogue(Order).values()} - set(handbook({})) == set()

    def test_every_link_between_pages_leads_somewhere(self):
        pages = handbook({})
        links = {link.partition("/")[0] for page in pages.values() for link in page.html.split('href="../')[1:]}
        assert links - {*pages, ".."} == set()

    def test_a_house_rule_is_shown_and_marked(self, campaign, client):
        campaign.house_rules = {"money": {"credit_per_level": 250}}
        campaign.save()
        assert "up to <mark>250</mark> crowns" in client.get("/c/paris/rules/money/").text
        assert "<mark>" not in client.get("/c/paris/rules/health/").text

    def test_search(self, campaign, client):
        found = client.get("/c/paris/rules/?q=MONEYLENDERS+interest").context["found"]
        assert {page.topic for page, _ in found} == {"money", "rivals"}

    def test_without_holdings_there_is_no_chapter_on_them(self):
        assert "Holdings" not in {page.chapter for page in handbook({"switches": {"holdings": False}}).values()}
