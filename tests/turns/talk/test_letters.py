import pytest

from characters.month import Month
from characters.postbag import write_letter
from tests.turns.talk.conftest import TALK, complaints
from turns.gm import undo
from turns.gm.desk import Desk
from turns.models.talk import Post, Thread
from turns.rules import rulings


def test_two_men_share_one_thread(armand, blaise):
    assert "Your letter is with Blaise." in armand.write("Blaise", "At dawn.").text
    thread = Thread.objects.get().get_absolute_url()
    blaise.reply(thread, "Noon.")
    blaise.write("Armand", "Or dusk.")
    assert armand.reads(thread) == ["At dawn.", "Noon.", "Or dusk."]


@pytest.mark.parametrize("gone", ["no player", "left the campaign"])
def test_no_letter_goes_to_a_man_whom_nobody_plays(gone, armand, blaise, edit):
    edit("Blaise", player=None) if gone == "no player" else blaise.user.memberships.all().delete()
    page = armand.write("Blaise", "At dawn.")
    assert complaints(page) == ["Blaise has no player just now, so nobody would read it."]
    assert ("At dawn." in page.text, Post.objects.count()) == (True, 0)


def test_no_reply_goes_to_the_dead(paris, armand, edit):
    armand.write("Blaise", "At dawn.")
    edit("Blaise", whereabouts="dead", left_in=paris.month)
    thread = Thread.objects.get().get_absolute_url()
    assert complaints(armand.reply(thread, "Sorry.")) == ["Blaise is dead, or has left Paris for good."]


def test_a_rival_says_that_he_cannot_read(armand):
    page = armand.write("Denis", "Lend me ten crowns.")
    assert "Your letter is with" not in page.text
    answer = page.context["page"][0]
    assert (answer.name, answer.by_computer, "cannot read free text" in answer.text) == ("Denis", True, True)


def test_with_no_gm_nobody_is_offered_the_king(armand, gm):
    gm.memberships.all().delete()
    assert complaints(armand.write("gm:the-king", "Sire!")) == ["No letter of yours can reach him."]


def test_he_can_download_what_is_private(armand, blaise):
    armand.write("Blaise", "At <dawn>.")
    armand.write("Claude", "Not for Blaise.")
    file = blaise.sees(f"{TALK}download/")
    assert ("At <dawn>." in file, "Not for Blaise." in file) == (True, False)


class TestARulesLetter:
    @pytest.fixture(autouse=True)
    def _denis_writes(self, monkeypatch):
        def apply(effect, month: Month):
            write_letter(month, month.living["Denis"], month.living["Armand"], "You tread on my toes.")

        monkeypatch.setattr(rulings.Illness, "apply", apply)

    @pytest.fixture
    def published(self, paris, next_month):
        value = {"effect": "illness", "man": "Armand", "reason": ""}
        paris.turns.get().rulings.create(kind="effect", key="k", value=value, subject="", verdict="")
        month = paris.month
        next_month()
        return month

    def test_it_comes_with_the_month_marked_as_the_computers(self, published, armand, blaise):
        assert (armand.unread(), blaise.letters()) == ({"letters": 1}, [])
        assert '<span class="badge">Computer</span>' in armand.sees("/c/paris/letters/")

    def test_an_undo_takes_it_back_and_leaves_what_people_said(self, paris, published, gm, armand, next_month):
        armand.write("Blaise", "Denis is rude.")
        undo.undo(Desk(gm, paris.turns.current().get()), published, "Again.", replay=True)
        assert armand.letters() == ["Denis is rude."]
        next_month()
        assert armand.letters() == ["You tread on my toes.", "Denis is rude."]
