"""Who reads what."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from arcadia.campaigns.access import SEEING_AS
from arcadia.campaigns.models import Role
from military.models.captivity import Prisoner
from tests.turns.talk.conftest import LETTERS, TALK, Person, complaints
from tests.writes.forms import form_on
from turns.models.talk import Delivery, Participant, Post, Thread

HUNTERS = "club-hunters"


@pytest.mark.parametrize(
    ("room", "readers"),
    [
        ("pont-neuf", {"armand", "blaise", "claude", "gm", "reader", "stranger", "passer-by"}),
        ("table", {"armand", "blaise", "claude", "gm"}),
        (HUNTERS, {"armand", "blaise"}),
    ],
)
def test_each_room_has_its_readers(room, readers, armand, blaise, claude, the_gm, newcomer, person, stranger, client):
    newcomer.user.memberships.update(role=Role.READER)
    everyone = {"armand": armand, "blaise": blaise, "claude": claude, "gm": the_gm, "reader": newcomer}
    everyone |= {"stranger": person(stranger), "passer-by": Person(client, None)}
    thread = armand.begin(room, text="Xyzzy.")
    for page in (thread, f"{thread}latest/", TALK, f"{TALK}rooms/{room}/", f"{TALK}search/?q=plot"):
        assert {name for name, each in everyone.items() if "Xyzzy" in each.sees(page)} == readers, page


def test_a_room_names_its_readers_and_a_gms_own_man(armand, gm, edit):
    thread = armand.begin(HUNTERS)
    assert "Read only by Armand and Blaise. Not by the GM." in armand.sees(thread)
    edit("Blaise", player=gm)
    assert "Read only by Armand and Blaise (whom a GM plays).<" in armand.sees(thread)


def test_a_newcomer_to_a_room_reads_nothing_from_before_not_even_a_title(armand, claude, edit):
    thread = armand.begin(HUNTERS, "Shall we blackball Claude?", "He snores.")
    edit("Claude", club="hunters")
    assert claude.reads(thread) == []
    armand.reply(thread, "Welcome!")
    assert claude.reads(thread) == ["Welcome!"]
    pages = [claude.sees(each) for each in (thread, TALK, f"{TALK}rooms/{HUNTERS}/", f"{thread}options/")]
    assert [page for page in pages if "blackball" in page] == []


def test_a_room_is_his_only_while_he_belongs(armand, blaise, edit):
    thread = armand.begin(HUNTERS)
    form = form_on(blaise.client, thread, "Send")
    edit("Blaise", club="")
    assert (blaise.reads(thread), blaise.unread()) == ([], {})
    assert blaise.client.get(TALK).context["unread_talk"] == ""
    refused = form.send(text="A long farewell.")
    assert (refused.status_code, "A long farewell." in refused.text, Post.objects.count()) == (409, True, 1)


def test_a_regiment_has_a_room(armand, blaise, claude, edit):
    for key in ("Armand", "Claude"):
        edit(key, regiment="RFG", rank="private")
    thread = armand.begin("regiment-RFG")
    assert (claude.reads(thread), blaise.reads(thread)) == (["Hush."], [])


def test_a_circle_is_for_those_named_from_when_they_are_named(armand, blaise, claude, the_gm):
    circle = armand.begin("circles", men=["Blaise"])
    blaise.client.post(f"{circle}options/", {"act": "bring", "man": "Claude"})
    armand.client.post(f"{circle}options/", {"act": "leave"})
    blaise.reply(circle, "He has gone.")
    brings, leaves = "*Brings Claude into the circle.*", "*Leaves the circle.*"
    assert armand.reads(circle) == ["Hush.", brings, leaves]
    assert claude.reads(circle) == [brings, leaves, "He has gone."]
    assert (the_gm.reads(circle), complaints(armand.reply(circle, "Me again."))) == (
        [],
        ["Armand has no part in this."],
    )


def test_nobody_speaks_in_a_circle_that_all_have_left(armand, blaise):
    circle = armand.begin("circles", men=["Blaise"])
    for each in (armand, blaise):
        each.client.post(f"{circle}options/", {"act": "leave"})
    assert complaints(armand.reply(circle, "Anyone?")) == ["Armand has no part in this."]


def test_words_meant_for_fewer_readers_are_handed_back(armand, blaise):
    circle = armand.begin("circles", men=["Blaise"])
    form = form_on(armand.client, circle, "Send")
    blaise.client.post(f"{circle}options/", {"act": "bring", "man": "Claude"})
    page = form.send(text="Claude must never know.")
    assert "Who reads this has changed" in page.text
    assert ("Claude must never know." in page.text, Post.objects.count()) == (True, 2)


def test_private_talk_stays_with_the_player_and_not_the_character(armand, blaise, newcomer, edit):
    threads = [blaise.begin(HUNTERS), blaise.begin("circles", men=["Armand"])]
    blaise.write("Armand", "At dawn.")
    edit("Armand", player=newcomer.user)
    assert ([newcomer.reads(each) for each in threads], newcomer.letters()) == ([[], []], [])
    blaise.write("Armand", "Who are you?")
    assert (newcomer.letters(), armand.letters()) == (["Who are you?"], ["At dawn."])


def test_a_gm_who_takes_a_character_or_looks_on_reads_none_of_it(paris, armand, blaise, the_gm, edit):
    thread = blaise.begin(HUNTERS)
    blaise.write("Armand", "At dawn.")
    session = the_gm.client.session
    session[SEEING_AS] = [paris.pk, armand.user.pk]
    session.save()
    assert (the_gm.reads(thread), the_gm.letters(), the_gm.unread()) == ([], [], {})
    assert armand.unread() == {HUNTERS: 1, "letters": 1}
    the_gm.client.logout()
    the_gm.client.force_login(the_gm.user)
    edit("Armand", player=the_gm.user)
    assert (the_gm.reads(thread), the_gm.letters()) == ([], [])


class TestPrisoners:
    @pytest.fixture
    def imprison(self, paris, edit):
        def take(key, fortress):
            Prisoner(campaign=paris, key=key, man_id=f"{paris.pk}.{key}", fortress=fortress, taken=paris.month).save()
            edit(key, whereabouts="captive")

        return take

    def test_they_talk_only_with_those_held_with_them(self, imprison, armand, blaise, claude):
        for key, fortress in (("Armand", "Breda"), ("Blaise", "Breda"), ("Claude", "Metz")):
            imprison(key, fortress)
        thread = armand.begin("prison")
        assert (blaise.reads(thread), claude.reads(thread)) == (["Hush."], [])
        armand.write("Blaise", "Dig.")
        assert "only with those who are held with him" in complaints(armand.write("Claude", "Dig."))[0]
        assert (blaise.letters(), claude.letters()) == (["Dig."], [])

    def test_paris_neither_hears_them_nor_reaches_them(self, imprison, armand, blaise):
        bridge, circle = blaise.begin("pont-neuf"), blaise.begin("circles", men=["Armand", "Claude"])
        imprison("Armand", "Breda")
        for answer in (armand.reply(bridge, "Help!"), armand.reply(circle, "Help!"), blaise.write("Armand", "No.")):
            assert "only with those who are held with him" in complaints(answer)[0]
        blaise.reply(circle, "Let him rot.")
        assert armand.reads(circle) == ["Hush."]

    def test_their_players_keep_the_table_and_the_gm(self, imprison, armand, the_gm):
        imprison("Armand", "Breda")
        armand.begin("table")
        armand.write("gm:the-gm", "How long?")
        assert complaints(armand.write("gm:the-king", "Sire!")) == ["No letter of yours can reach him."]
        the_gm.write("Armand", "Soup?", invented="The Gaoler")
        armand.reply(Thread.objects.latest("pk").get_absolute_url(), "Please.")
        assert the_gm.letters() == ["Please.", "Soup?", "How long?"]


@pytest.mark.slow
@pytest.mark.parametrize("room", ["pont-neuf", HUNTERS])
def test_ten_thousand_posts_open_in_as_many_queries_as_ten(paris, room, armand, blaise):
    def grow(to):
        first, reader = Post.objects.earliest("pk"), Participant.objects.get(user=blaise.user)
        new = range(to - Post.objects.count())
        where = {"campaign": paris, "kind": first.thread.kind, "place": first.thread.place}
        threads = [first.thread, *Thread.objects.bulk_create(Thread(**where) for _ in new[::100])]
        said = {"sender": "Armand", "name": "Armand", "month": paris.month, "text": "And more."}
        posts = Post.objects.bulk_create(Post(thread=threads[at % 2 * at % len(threads)], **said) for at in new)
        Delivery.objects.bulk_create(Delivery(post=post, reader=reader) for post in posts)

    def queries():
        for page in (TALK, f"{TALK}rooms/{room}/", thread, LETTERS):
            with CaptureQueriesContext(connection) as made:
                assert blaise.client.get(page).status_code == 200
            yield len(made)

    thread = armand.begin(room)
    grow(10)
    few = list(queries())
    grow(10_000)
    assert list(queries()) == few
