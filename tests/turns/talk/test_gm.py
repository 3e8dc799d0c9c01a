"""The GM's voice, his effects on many men, his votes, and his keeping of order."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from arcadia.campaigns.audit import shown_to
from characters.models import Character
from tests.turns.talk.conftest import TALK, complaints, page_of
from tests.writes.forms import form_on
from turns.gm import undo
from turns.gm.desk import Desk
from turns.models import Report
from turns.models.rulings import Ruling
from turns.models.talk import Ballot, Post, Thread
from turns.sheet.saving import save_sheet

KING = "gm:the-king"


def ruled_crowns():
    """What each man's last report says that the GM's rulings gave him."""
    reports = Report.objects.filter(turn__state="published").order_by("pk")
    lines = {each.character.key: [line for entry in each.entries() for line in entry.lines] for each in reports}
    gains = {key: sum(line.crowns for line in own if "ruling" in line.reason) for key, own in lines.items()}
    return {key: crowns for key, crowns in gains.items() if crowns}


class TestHisVoices:
    def test_he_speaks_as_himself_an_npc_or_an_invention_and_is_marked(self, the_gm, armand):
        thread = the_gm.begin("pont-neuf", voice=KING)
        the_gm.reply(thread, "Hear him!", invented="Mère Michel")
        the_gm.reply(thread, "Quite.", voice="gm:the-gm")
        page = armand.client.get(thread)
        assert [post.name for post in page.context["window"].posts] == ["The King", "Mère Michel", "The GM"]
        assert page.text.count('<span class="badge accent">GM</span>') == 2

    def test_nobody_speaks_in_a_voice_that_is_not_his(self, the_gm, armand):
        thread = armand.begin("pont-neuf")
        answers = [
            armand.reply(thread, "Kneel.", voice=KING),
            armand.reply(thread, "I am a fool.", voice="Blaise"),
            the_gm.reply(thread, "I am a fool.", voice="Blaise"),
            the_gm.reply(thread, "I am a fool.", invented="BLAISE"),
        ]
        assert ([each.status_code for each in answers], Post.objects.count()) == ([200] * 4, 1)

    def test_an_invention_is_known_only_to_those_who_have_heard_from_him(self, the_gm, armand, blaise):
        the_gm.write("Armand", "Beware.", invented="A Masked Friend")
        assert ["A Masked Friend" in each.sees("/c/paris/letters/") for each in (armand, blaise)] == [True, False]

    def test_in_a_club_he_reads_only_the_thread_that_he_began(self, the_gm, armand):
        theirs, his = armand.begin("club-hunters"), the_gm.begin("club-hunters", text="Dues!", invented="The Steward")
        assert "Read only by Armand, Blaise and the GM, as The Steward." in armand.sees(his)
        armand.reply(his, "Tomorrow.")
        assert (the_gm.reads(theirs), the_gm.reads(his)) == ([], ["Dues!", "Tomorrow."])

    def test_a_letter_to_the_king_waits_until_he_answers_it_with_an_effect(self, desk, the_gm, armand, next_month):
        assert "waits on the GM’s desk" in armand.write(KING, "Sire, I am poor.").text
        assert "Armand writes to The King" in the_gm.sees(desk)
        form = form_on(the_gm.client, f"{desk}letters/{Thread.objects.get().key}/", "Seal")
        for _ in range(2):
            form.send(text="Take this.", effect="crowns", **{"crowns-crowns": 40, "crowns-reason": "Royal bounty"})
        assert "writes to" not in the_gm.sees(desk)
        assert list(Post.objects.values_list("name", "text"))[1:] == [("The King", "Take this.")]
        next_month()
        assert ruled_crowns() == {"Armand": 40}

    def test_an_answer_whose_effect_is_wrong_is_not_sent(self, desk, the_gm, armand):
        armand.write(KING, "Sire, I am poor.")
        page = form_on(the_gm.client, f"{desk}letters/{Thread.objects.get().key}/", "Seal").send(
            text="Take this.", effect="crowns"
        )
        assert ("Take this." in page.text, Post.objects.count(), Ruling.objects.count()) == (True, 1, 0)

    def test_a_letter_that_he_has_not_seen_stays_on_his_desk(self, desk, the_gm, armand):
        armand.write(KING, "Good day.")
        stale = form_on(the_gm.client, desk, "needs no answer")
        armand.write(KING, "There is a plot!")
        stale.send()
        assert "There is a plot!" in the_gm.sees(desk)
        form_on(the_gm.client, desk, "needs no answer").send()
        assert "writes to" not in the_gm.sees(desk)

    def test_he_prints_a_piece_and_sends_on_a_post_and_a_replay_does_too(
        self, paris, desk, gm, the_gm, armand, next_month
    ):
        def printed():
            articles = paris.turns.published().get().gazette.edition().articles
            return [(each.title, each.text, each.byline, each.by_gm) for each in articles]

        month = paris.month
        armand.begin("pont-neuf", "A rumour", "Studs!")
        form_on(the_gm.client, f"{desk}print/", "Print it").send(voice=KING, title="An Edict", text="No duels.")
        form_on(the_gm.client, f"{desk}print/{Post.objects.get().pk}/", "Print it").send(text="I am a fool.")
        next_month()
        both = [("An Edict", "No duels.", "The King", True), ("A rumour", "Studs!", "Armand", False)]
        assert printed() == both
        undo.undo(Desk(gm, paris.turns.current().get()), month, "Again.", replay=True)
        next_month()
        assert printed() == both

    def test_he_cannot_print_a_players_letter(self, desk, the_gm, armand):
        armand.write(KING, "In confidence.")
        assert the_gm.client.get(f"{desk}print/{Post.objects.get().pk}/").status_code == 404


class TestAnEffectOnMany:
    @pytest.fixture
    def give(self, desk, the_gm):
        return lambda **who: form_on(the_gm.client, f"{desk}effects/crowns/", "Add it").send(
            crowns=7, reason="Alms", **who
        )

    @pytest.mark.parametrize(
        ("who", "men"),
        [
            ({"men": ["Armand", "Denis"]}, ["Armand", "Denis"]),
            ({"group": "club:hunters", "man": "Armand"}, ["Armand", "Blaise"]),
            ({"group": "regiment:RFG"}, ["Claude"]),
            ({"group": "played"}, ["Armand", "Blaise", "Claude"]),
        ],
    )
    def test_it_reaches_each_once(self, give, edit, who, men):
        edit("Claude", regiment="RFG", rank="private")
        give(**who)
        assert [(each.value["man"], each.value["crowns"]) for each in Ruling.objects.all()] == [(man, 7) for man in men]

    def test_it_reaches_all_who_were_somewhere(self, paris, give, edit, next_month):
        edit("Denis", temperament="")
        for key, week in (("Armand", "week2"), ("Blaise", "week3")):
            save_sheet(paris, key, {week: [{"do": "club"}]}, month=paris.month, version=0)
        next_month()
        give(group="at:Hunter’s:week 2")
        give(group="at:Hunter’s:in any week")
        next_month()
        assert ruled_crowns() == {"Armand": 14, "Blaise": 7}

    def test_none_learns_who_else_and_it_is_withdrawn_at_one_stroke(self, paris, desk, give, the_gm, player):
        give(group="played")
        assert [each.subject for each in paris.audit.filter(touches=player)] == ["Armand"]
        assert "3 men: Armand, Blaise and Claude" in the_gm.sees(desk)
        form_on(the_gm.client, desk, "Withdraw").send()
        assert not Ruling.objects.exists()

    def test_it_must_be_for_somebody(self, give):
        assert complaints(give()) == ["Say whom it is for."]

    def test_a_story_about_many_is_printed_once(self, paris, desk, the_gm, next_month):
        form = form_on(the_gm.client, f"{desk}effects/story/", "Add it")
        form.send(group="club:hunters", text="Hunter’s has burnt down.", reason="Fire")
        next_month()
        stories = paris.turns.published().get().gazette.edition().stories()
        assert sum("burnt down" in story.text for story in stories) == 1


class TestAVote:
    @pytest.fixture
    def thread(self, the_gm):
        return the_gm.begin("announcements", "Deadline", "Which day?", options="Friday\n Sunday \n\nFriday")

    def vote(self, person, choice):
        return person.client.post(f"{page_of('Which day?')}vote/", {"choice": choice})

    def counts(self, person, thread):
        return [tuple(each) for each in person.client.get(thread).context["window"].shown[0].counts]

    def test_each_player_has_one_ballot_whose_choice_only_the_gm_sees(self, thread, the_gm, armand, blaise):
        for person, choice in ((armand, 0), (armand, 1), (blaise, 1)):
            self.vote(person, choice)
        assert self.counts(armand, thread) == [("Friday", 0, False, []), ("Sunday", 2, True, [])]
        assert self.counts(the_gm, thread) == [("Friday", 0, False, []), ("Sunday", 2, False, ["alice", "bob"])]

    def test_no_ballot_is_taken_for_no_answer_or_once_it_is_closed(self, thread, the_gm, armand):
        assert self.vote(armand, 2).status_code == 409
        the_gm.act("Which day?", "close_vote")
        assert ("has closed" in self.vote(armand, 0).text, Ballot.objects.count()) == (True, 0)

    def test_it_needs_two_answers(self, the_gm):
        form = form_on(the_gm.client, f"{TALK}rooms/table/new/")
        assert "from 2 to 10" in complaints(form.send(title="Well?", text="Say.", options="Yes"))[0]


class TestKeepingOrder:
    def test_only_he_announces_and_what_he_pins_stays_on_top(self, the_gm, armand):
        the_gm.begin("announcements", "House rules", pinned="on")
        the_gm.begin("announcements", "Away")
        room = f"{TALK}rooms/announcements/"
        assert [each["heading"] for each in armand.client.get(room).context["threads"]] == ["House rules", "Away"]
        refused = armand.client.post(f"{room}new/", {"title": "Me", "text": "Too."})
        assert complaints(refused) == ["Only the GM makes announcements. You can reply to one."]

    def test_he_removes_a_public_post_and_its_writer_is_told(self, paris, desk, the_gm, armand, blaise):
        thread = armand.begin("table", text="Bob cheats.")
        blaise.act("Bob cheats.", "report", reason="Untrue")
        form_on(the_gm.client, desk, "Close the report").send(remove="")
        assert ("Removed by the GM." in blaise.sees(thread), "reported" in the_gm.sees(desk)) == (True, False)
        assert [each.action for each in shown_to(armand.user, paris)] == ["Removed a post"]

    def test_a_reported_letter_is_shown_to_him_alone_as_it_was(self, desk, the_gm, armand, blaise):
        armand.write("Blaise", "A secret.")
        armand.write("Blaise", "An insult.")
        blaise.act("An insult.", "report")
        assert the_gm.act("An insult.", "take_down").status_code == 409
        armand.act("An insult.", "remove")
        assert ["An insult." in (page := the_gm.sees(desk)), "A secret." in page] == [True, False]

    def test_a_silenced_member_can_write_only_to_the_gm_until_his_time_is_up(self, desk, the_gm, armand):
        thread = armand.begin("table", text="Hello.")
        form_on(the_gm.client, f"{desk}silence/", "Silence him").send(member=armand.user.pk, days=1, reason="Rude")
        for refused in (armand.reply(thread, "But!"), armand.write("Blaise", "But!"), armand.write(KING, "But!")):
            assert "The GM has silenced you" in complaints(refused)[0]
        assert armand.act("Hello.", "correct", title="But", text="But!").status_code == 409
        armand.write("gm:the-gm", "Sorry.")
        with time_machine.travel(timezone.now() + timedelta(hours=25)):
            armand.reply(thread, "Back.")
        assert list(Post.objects.order_by("pk").values_list("text", flat=True)) == ["Hello.", "Sorry.", "Back."]

    def test_he_can_lift_a_silence(self, desk, the_gm, armand):
        form_on(the_gm.client, f"{desk}silence/", "Silence him").send(member=armand.user.pk, reason="Rude")
        key = Character.objects.get(key="Armand").campaign.participants.get(user=armand.user).key
        form_on(the_gm.client, f"{desk}silence/", "Let him speak").send(lift=key)
        assert armand.reads(armand.begin("table")) == ["Hush."]
