"""Speaking, reading, and second thoughts."""

import re
from html import unescape

import pytest

from tests.turns.talk.conftest import TALK, complaints, page_of
from tests.writes.forms import form_on
from turns.models.press import Piece
from turns.models.talk import Post
from turns.talk import writing
from turns.talk.mentions import mentioned


@pytest.fixture
def thread(armand):
    return armand.begin("pont-neuf", "A rumour", "The Queen has lost her studs.")


def test_what_he_has_not_read_is_counted_until_he_opens_it(thread, armand, blaise):
    armand.reply(thread, "Twelve of them.")
    assert (armand.unread(), blaise.unread()) == ({}, {"pont-neuf": 2})
    assert blaise.client.get("/c/paris/").context["unread_talk"] == "2"
    blaise.reads(thread)
    assert blaise.unread() == {}


def test_a_room_can_be_marked_read(thread, blaise):
    blaise.client.post(f"{TALK}rooms/pont-neuf/", {"read": ""})
    assert blaise.unread() == {}


def test_a_long_thread_opens_where_he_left_off_and_can_all_be_reached(thread, armand, blaise, monkeypatch):
    monkeypatch.setattr("turns.talk.window.AT_FIRST", 2)
    monkeypatch.setattr("turns.talk.window.MOST_SHOWN", 3)
    blaise.reads(thread)
    for number in "12345":
        armand.reply(thread, number)
    assert [blaise.reads(thread), blaise.reads(thread)] == [["1", "2", "3"], ["4", "5"]]
    earlier = blaise.client.get(thread).context["window"].earlier
    assert blaise.reads(f"{thread}?from={earlier}") == ["2", "3", "4"]


def test_an_open_page_is_told_of_each_change_and_otherwise_nothing(thread, armand, blaise):
    def address(page):
        return unescape(re.search(r'data-latest="(.*?)"', page.text)[1])

    page = blaise.client.get(thread)
    for change, shown in (
        (lambda: armand.reply(thread, "Twelve."), "Twelve."),
        (lambda: armand.act("Twelve.", "correct", text="Two."), "Two."),
        (lambda: armand.act("Two.", "remove"), "Removed by its author."),
    ):
        assert blaise.client.get(address(page)).status_code == 204
        change()
        page = blaise.client.get(address(page))
        assert shown in page.text


@pytest.mark.parametrize(
    ("text", "called"),
    [
        ("@Jean Bart, a word", {1}),
        ("@jean bart le jeune", {2}),
        ("Which @Jean?", set()),
        ("@Eloi!", {3}),
        ("@Éloi d’Aubigné and @Jean Bart", {1, 3}),
        ("write to me@eloi.example", set()),
        ("@Eloise", set()),
    ],
)
def test_a_mention_is_a_whole_name_or_a_first_name_that_nobody_shares(text, called):
    assert mentioned(text, [("Jean Bart", 1), ("Jean Bart le Jeune", 2), ("Éloi d'Aubigné", 3)]) == called


def test_a_mention_reaches_him_only_where_he_can_read(thread, armand, claude):
    armand.reply(thread, "@Claude took them.")
    armand.begin("club-hunters", text="@Claude is a fool.")
    claude.reads(thread)
    assert [post.text for post in claude.client.get(f"{TALK}mentions/").context["page"]] == ["@Claude took them."]


def test_search_forgives_accents_and_forgets_what_is_removed(thread, armand, blaise):
    def found():
        return [post.text for post in blaise.client.get(f"{TALK}search/?q=sacrecoeur").context["page"]]

    armand.reply(thread, "Ask Sacrecœur.")
    assert found() == ["Ask Sacrecœur."]
    armand.act("Ask Sacrecœur.", "remove")
    assert found() == []


def test_a_double_tap_posts_once(thread, blaise):
    reply = form_on(blaise.client, thread, "Send")
    new = form_on(blaise.client, f"{TALK}rooms/table/new/")
    for _ in range(2):
        reply.send(text="No!")
        new.send(title="Away", text="Until Friday.")
    assert Post.objects.count() == 3


def test_a_post_written_as_the_month_turns_is_taken(thread, blaise, next_month):
    form = form_on(blaise.client, thread, "Send")
    next_month()
    form.send(text="No!")
    assert blaise.reads(thread)[-1] == "No!"


def test_users_text_stays_text(armand, blaise):
    nasty = '<script>alert(1)</script><img src=x onerror="y"> [z](javascript:alert(1)) {{ 7|add:7 }}'
    thread = armand.begin("pont-neuf", nasty, f"{nasty} **bold**")
    for page in (thread, TALK, f"{TALK}search/?q=bold", page_of(f"{nasty} **bold**"), f"{thread}options/"):
        assert not re.search(r'<script>|<img|href="javascript', blaise.sees(page)), page
    assert "<strong>bold</strong>" in blaise.sees(thread)


@pytest.mark.parametrize(
    ("text", "why"),
    [(" \n ", "required"), ("x" * 6001, "at most 6000"), ("Ding\x07", "control character"), ("a\0b", "control")],
)
def test_a_post_that_cannot_be_taken_is_handed_back_with_the_reason(thread, armand, text, why):
    page = armand.reply(thread, text)
    assert why in complaints(page)[0]
    assert (text in page.text, Post.objects.count()) == (True, 1)


def test_a_month_has_a_limit(thread, armand, monkeypatch):
    monkeypatch.setattr(writing, "MOST_POSTS_A_MONTH", 1)
    assert complaints(armand.reply(thread, "More.")) == ["You have sent this month’s 1 posts."]


def test_only_its_author_corrects_or_removes_a_post(thread, armand, blaise):
    said = "The Queen has lost her studs."
    assert [blaise.act(said, act, title="No", text="No.").status_code for act in ("correct", "remove")] == [409, 409]
    armand.act(said, "correct", title="A fact", text="She has.")
    assert re.search(r"A fact.*corrected.*She has\.", blaise.sees(thread), re.S)
    armand.act("She has.", "remove")
    assert list(Post.objects.values_list("title", "text", "words")) == [("", "", "")]


def test_a_correction_from_a_stale_tab_does_not_overwrite_a_newer_one(thread, armand):
    first, second = (form_on(armand.client, page_of("The Queen has lost her studs."), "correction") for _ in range(2))
    first.send(act="correct", text="Newer.")
    assert (second.send(act="correct", text="Older.").status_code, armand.reads(thread)) == (409, ["Newer."])


def test_a_post_can_be_sent_on_to_the_gazette(thread, armand):
    form_on(armand.client, page_of("The Queen has lost her studs."), "editor").send()
    assert list(Piece.objects.values_list("author__key", "title", "text")) == [
        ("Armand", "A rumour", "The Queen has lost her studs.")
    ]


def test_a_muted_place_is_quiet_but_for_mentions_and_a_muted_voice_altogether(thread, armand, blaise):
    blaise.client.post(f"{thread}options/", {"act": "mute"}, follow=True)
    armand.reply(thread, "Chatter.")
    assert blaise.unread() == {}
    armand.reply(thread, "@Blaise!")
    assert blaise.unread() == {"pont-neuf": 1}
    blaise.act("Chatter.", "mute")
    blaise.reads(thread)
    armand.reply(thread, "@Blaise, I say!")
    armand.write("Blaise", "Answer me.")
    assert (blaise.unread(), "Muted. Show it" in blaise.sees(thread)) == ({}, True)
    blaise.client.post(f"{TALK}muted/", {"unmute": "voice:Armand"})
    armand.write("Blaise", "Please.")
    assert blaise.unread() == {"letters": 1}
