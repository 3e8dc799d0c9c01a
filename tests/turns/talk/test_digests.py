from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from turns import tasks
from turns.models.notices import MailChoices, Notice
from turns.talk import digests


@pytest.fixture
def mail_after(paris, mailoutbox, player):
    """What Armand's player is mailed so many hours from now."""
    paris.paused = True
    paris.save(update_fields=["paused"])

    def wait(hours, meanwhile=lambda: None):
        mailoutbox.clear()
        with time_machine.travel(timezone.now() + timedelta(hours=hours)):
            tasks.remind()
            meanwhile()
            tasks.send_mail()
        return [each for each in mailoutbox if each.to == [player.email]]

    return wait


def test_unread_talk_comes_as_one_mail_a_day_and_never_twice(mail_after, blaise):
    thread = blaise.begin("pont-neuf", "A rumour", "Studs & <spurs>.")
    blaise.write("Armand", "At dawn.")
    blaise.write("Claude", "Not for Armand.")
    assert mail_after(1) == []
    [digest] = mail_after(3)
    assert digest.subject == "Paris: 2 new posts"
    assert [each in digest.body for each in ("Studs & <spurs>.", "At dawn.", thread, "Not for")] == [True] * 3 + [False]
    blaise.reply(thread, "Twelve.")
    assert mail_after(26) == []
    [digest] = mail_after(28)
    assert ("Twelve." in digest.body, "Studs" in digest.body, mail_after(60)) == (True, False, [])
    assert {each.body for each in Notice.objects.digests()} == {""}


def test_it_leaves_out_what_has_meanwhile_been_read_removed_or_closed_to_him(mail_after, armand, blaise, edit):
    def meanwhile():
        armand.reads(thread)
        blaise.act("Rash words.", "remove")
        edit("Armand", club="")

    thread = blaise.begin("pont-neuf")
    blaise.write("Armand", "Rash words.")
    blaise.begin("club-hunters")
    assert mail_after(3, meanwhile) == []


def test_a_letter_is_not_crowded_out(mail_after, blaise, monkeypatch):
    monkeypatch.setattr(digests, "MOST_POSTS", 1)
    blaise.begin("pont-neuf")
    blaise.write("Armand", "At dawn.")
    [digest] = mail_after(3)
    assert ("At dawn." in digest.body, "There is 1 more on the site" in digest.body) == (True, True)


def test_one_click_stops_digests_alone(mail_after, blaise, player):
    blaise.write("Armand", "At dawn.")
    [digest] = mail_after(3)
    Client().post(digest.extra_headers["List-Unsubscribe"].strip("<>"))
    blaise.write("Armand", "Well?")
    choices = MailChoices.objects.get(user=player)
    assert (mail_after(30), choices.talk, choices.gazettes) == ([], False, True)


def test_an_announcement_is_mailed_at_once_and_not_again(mail_after, the_gm, player):
    the_gm.begin("announcements", "Away", "Until Friday.")
    [mail] = mail_after(0)
    assert (mail.subject, mail.body.startswith("Until Friday."), mail_after(3)) == ("Paris: Away", True, [])
    MailChoices.objects.create(user=player, announcements=False)
    the_gm.begin("announcements", "Back", "Early.")
    assert mail_after(30) == []
