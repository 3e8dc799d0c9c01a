"""Talk through an export, an import and the deletion of an account."""

import json

import pytest

from characters.models import Character
from tests.arcadia.factories import UserFactory
from tests.turns.talk.conftest import TALK, page_of
from tests.turns.transfer.files import edited, export_of, exported
from tests.writes.forms import form_on
from turns.gm import seats
from turns.models.talk import Delivery, Post
from turns.transfer import claims
from turns.transfer.archive.importing import move_in, opened
from turns.transfer.files import MovingError

PRIVATE = ["At dawn.", "Club secret.", "Circle secret."]


@pytest.fixture(autouse=True)
def _talk(armand, blaise, claude, the_gm):
    armand.write("Blaise", "At dawn.")
    armand.write("gm:the-king", "Sire!")
    armand.write("Denis", "Hello?")
    armand.begin("club-hunters", text="Club secret.")
    armand.begin("circles", text="Circle secret.", men=["Claude"])
    armand.begin("table", text="@bob, hello.")
    the_gm.begin("announcements", text="Which day?", options="Friday\nSunday", pinned="on")
    blaise.client.post(f"{page_of('Which day?')}vote/", {"choice": 1})
    blaise.act("@bob, hello.", "report", reason="Forward")
    claude.act("@bob, hello.", "mute")


def found_by(person, slug="paris"):
    return {post.text for post in person.client.get(f"/c/{slug}/talk/search/?q=a").context["page"]}


def test_the_desks_export_and_a_private_copy_hold_only_what_the_gm_can_read(desk, the_gm):
    file = form_on(the_gm.client, f"{desk}export/").send().getvalue()
    document = json.loads(file)
    assert [text for text in (*PRIVATE, "Hello?") if text.encode() in file] == []
    assert [each["text"] for each in document["letters"] + document["posts"]] == ["Sire!", "@bob, hello.", "Which day?"]
    assert [each["kind"] for each in document["threads"]] == ["letters", "table", "announcements"]
    form_on(the_gm.client, f"{desk}copies/").send()
    assert Post.objects.exclude(thread__campaign__slug="paris").count() == 3


def test_the_operators_export_holds_it_all_and_each_seat_reads_what_it_did(paris, armand, blaise, claude, person):
    there = move_in(opened(export_of(paris)), "there")
    parts = ("participants", "threads", "letters", "posts")
    assert [exported(there)[part] for part in parts] == [exported(paris)[part] for part in parts]
    for key, before in (("Armand", armand), ("Blaise", blaise), ("Claude", claude)):
        claims.take(there.claims.get(characters__key=key), user := UserFactory())
        assert found_by(person(user), "there") == found_by(before)
    assert set(PRIVATE) <= found_by(armand)


def test_a_character_given_by_hand_after_an_import_brings_no_letters(paris, gm, the_gm):
    there = move_in(opened(export_of(paris)), "there", gm)
    Character.objects.filter(campaign=there, key="Armand").update(player=gm)
    assert found_by(the_gm, "there").isdisjoint(PRIVATE)


def test_someone_who_is_already_a_member_adds_his_seats_talk_to_his_own(paris, gm, the_gm):
    there = move_in(opened(export_of(paris)), "there", gm)
    the_gm.client.get("/c/there/talk/")
    claims.take(there.claims.get(characters__key="Blaise"), gm)
    assert ("At dawn." in found_by(the_gm, "there"), there.participants.filter(user=gm).count()) == (True, 1)


@pytest.mark.parametrize(
    ("part", "change", "why"),
    [
        ("posts", {"thread": "nowhere"}, r"posts\[0\]: It belongs to no thread"),
        ("posts", {"writer": "nobody"}, "no participant “nobody”"),
        ("posts", {"turn": 9}, "no month number 9"),
        ("posts", {"text": "a\0"}, r"posts\[0\].text"),
        ("threads", {"parties": {}}, "between two voices"),
        ("threads", {"kind": "attic"}, r"threads\[0\].kind"),
    ],
)
def test_damaged_talk_is_refused_with_its_place(paris, part, change, why):
    document = exported(paris)
    document[part][0] |= change
    with pytest.raises(MovingError, match=why):
        opened(edited(document))


def test_a_deleted_account_leaves_its_words_without_its_name(armand, blaise, newcomer, edit):
    seats.close_account(armand.user)
    edit("Armand", player=newcomer.user)
    assert (blaise.letters(), newcomer.letters()) == (["At dawn."], [])
    assert "alice" not in blaise.sees(TALK) + str(list(Post.objects.values()))
    assert not Delivery.objects.filter(reader__user=None).exists()


def test_or_takes_its_words_with_it(armand, blaise):
    armand.user.set_password("a long password")
    armand.user.save()
    armand.client.force_login(armand.user)
    form_on(armand.client, "/accounts/delete/").send(password="a long password", with_his_words="on")
    assert list(Post.objects.exclude(text="").order_by("pk").values_list("name", flat=True)) == ["Denis", "The GM"]
    assert blaise.unread() == {"announcements": 1}
