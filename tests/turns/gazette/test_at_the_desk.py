"""The GM's wordings, the players' lines, and what the paper remembers through an undo or a move."""

import json
from pathlib import Path

from characters.colour import line_key
from tests.playing import man, order, play
from tests.turns.gazette.printing import edition_of, words_of
from tests.turns.sheet.table import save
from tests.turns.transfer.files import exported
from turns import tasks
from turns.gazette.memory.keeping import memory_before
from turns.models import Gazette, PublicFacts
from turns.models.paper import Phrasing, Recollection
from turns.sheet.lasting import lasting
from turns.transfer.archive.importing import move_in, opened
from turns.transfer.archive.verifying import verdicts

LINE = "I was never <b>so</b> sober {man}"


def latest():
    return Gazette.objects.filter(turn__state="published").latest("turn__month").edition()


def moved(campaign):
    return opened(json.dumps(exported(campaign)).encode())


class TestWordings:
    def test_a_preview_shows_it_filled_in_and_saves_nothing(self, table):
        page = table.press("phrase_topic", "Fell.headline", text="Down <goes> {man} to {level}", preview="")
        assert ("Down &lt;goes&gt; Armand de Sillègue to 7" in page, Phrasing.objects.count()) == (True, 0)

    def test_a_faulty_one_is_refused_by_its_line_and_stays_in_its_box(self, table):
        page = table.press("phrase_topic", "Fell.headline", text="Fine\r\n\r\n{man} has {cash}")
        assert ("Wording 2: There is no field “cash”" in page, "{man} has {cash}</textarea>" in page) == (True, True)
        assert not Phrasing.objects.exists()

    def test_his_name_and_wordings_are_used_from_then_on_and_travel(self, table, armand, client):
        table.publish()
        table.press("phrase_book", name="Le <Mercure>")
        table.press("phrase_topic", "Fell.headline", text="Alas for {man}", replaces="on")
        table.publish()
        assert (latest().title, latest().headline) == ("Le <Mercure>", "Alas for Armand")
        pages = [client.get(f"/c/paris/gazette/{month}/").text for month in ("1625-09", "1625-10")]
        assert ["<h1>The Gazette</h1>" in pages[0], "<h1>Le &lt;Mercure&gt;</h1>" in pages[1]] == [True, True]
        table.press("phrase_topic", "Fell.headline", text="")
        archive = moved(table.campaign)
        assert [each.differences for each in verdicts(archive)] == [[], []]
        assert [each.topic for each in move_in(archive, "lyon").phrasings.all()] == ["paper.name"]


class TestLines:
    def test_only_the_line_of_the_order_that_was_carried_out_is_printed(self):
        week = [order("club", colour="Never said"), order("rest", colour="“I slept”")]
        words = words_of(edition_of(play(man("Armand", week2=week))))
        assert ("“I slept.”" in words, "second week" in words, "Never said" in words) == (True, True, False)

    def test_a_line_is_not_repeated(self):
        assert lasting('{"week1":[{"do":"rest","colour":"Zzz"}]}') == {"week1": [{"do": "rest"}]}

    def test_a_challenge_is_quoted_whether_or_not_it_is_fought_unless_it_is_struck(self):
        def printed(answer, judgements=None):
            challenger = man("Armand", affairs=order("challenge", opponent="Blaise", reason="Your hat"))
            paris = play(challenger, man("Blaise", answers={"challenge:Armand": answer}), judgements=judgements)
            return "Your hat" in words_of(edition_of(paris)), "Your hat" in str(paris.month.exhibits)

        struck = {line_key("Armand", "Your hat"): "struck"}
        assert [printed("accept"), printed("refuse")] == [(True, True), (True, False)]
        assert [printed("accept", struck), printed("refuse", struck)] == [(False, False)] * 2

    def test_the_gm_strikes_one_and_its_player_is_told(self, table, armand, player_client):
        save(armand, {"week1": [order("rest", colour=LINE)], "week2": [order("rest", colour="Unprintable")]})
        assert "<del>“Unprintable”</del>" in table.press("lines", strike=line_key(armand.key, "Unprintable"))
        table.publish()
        page = player_client.get("/c/paris/gazette/").text
        assert ("I was never &lt;b&gt;so&lt;/b&gt; sober {man}" in page, "Unprintable" in page) == (True, False)
        assert "Unprintable" not in PublicFacts.objects.get().document
        assert "Not printed" in player_client.get("/c/paris/rulings/").text


class TestMemory:
    def test_an_undone_month_is_forgotten_and_a_replay_prints_the_same(self, table, armand, blaise):
        for _ in range(3):
            table.publish()
        printed = latest()
        table.undo("1625-11", "replay")
        assert memory_before(table.turn).months == 2
        table.publish()
        assert latest() == printed
        assert [each.differences for each in verdicts(moved(table.campaign))] == [[]] * 4

    def test_it_is_the_same_read_month_by_month_or_all_at_once(self, table, armand, blaise):
        for _ in range(3):
            table.publish()
        kept = memory_before(table.turn)
        assert Recollection.objects.all().delete()[0] == 1
        assert memory_before(table.turn) == kept

    def test_last_month_is_read_before_the_deadline(self, table, armand):
        table.publish()
        tasks.brief_rivals(table.turn.pk)
        assert Recollection.objects.get().turn.month == table.turn.month - 1

    def test_a_campaign_from_the_first_release_remembers_what_its_gazettes_say(self, db, client):
        campaign = move_in(opened((Path(__file__).parents[2] / "exports" / "1.0.0.json").read_bytes()))
        memory = memory_before(campaign.turns.current().get())
        editions = {each.turn.month: each.edition() for each in Gazette.objects.filter(turn__state="published")}
        assert memory.deeds
        for deed in memory.deeds:
            [story] = (each for each in editions[deed.month].stories() if each.id == deed.story)
            assert all(memory.names.get(who, who) in story.text for who in deed.who.values())
