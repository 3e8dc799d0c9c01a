"""Against an SMTP server and a mock of Discord, both started here on free loopback ports."""

import json
import threading
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import time_machine
from django.core.exceptions import ValidationError
from django.test import Client
from django.utils import timezone

from tests.mailbox import mail_server
from turns import tasks
from turns.gm import deadlines, seats
from turns.gm.desk import Desk
from turns.lifecycle import publishing, resolving
from turns.lifecycle.births import enrol
from turns.models import Orders, SentPetition
from turns.models.notices import MailChoices, Notice, Webhook, validate_webhook
from turns.notices.announcing import tell_players
from turns.notices.sending import send_due, undelivered
from turns.sheet import closing

AWKWARD = "Éloïse d’Aubigné 🗡️ <script> @everyone"


@pytest.fixture
def smtp(settings):
    with mail_server() as mailbox:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", mailbox.port
        yield mailbox


@pytest.fixture
def discord(settings, campaign):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.posts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            if server.forum and "thread_name" not in server.posts[-1]:
                self.send_response(400)
                self.end_headers()
                self.wfile.write(b'{"message": "Webhooks posted to forum channels need a thread", "code": 220001}')
                return
            self.send_response(server.status)
            self.send_header("Retry-After", "1800")
            self.send_header("Location", "/elsewhere")
            self.end_headers()

        def log_message(self, *_):
            pass

    server = HTTPServer(("127.0.0.1", 0), Handler)
    server.posts, server.status, server.forum = [], 200, False
    settings.WEBHOOK_ORIGINS = [f"http://127.0.0.1:{server.server_port}"]
    Webhook.objects.create(campaign=campaign, url=f"{settings.WEBHOOK_ORIGINS[0]}/api/webhooks/1/token")
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def publish(turn):
    closing.close(turn.pk)
    resolving.play(turn.pk)
    assert publishing.publish(turn.pk)


def later(task, **time):
    with time_machine.travel(timezone.now() + timedelta(**time)):
        task()


def test_each_player_is_mailed_the_gazette_with_his_own_report_once(smtp, campaign, open_turn, player, blaise):
    enrol(campaign, AWKWARD, player)
    publish(open_turn)
    tasks.send_mail()
    later(tasks.send_mail, days=1)
    [his], [other] = smtp.to(player), smtp.to(blaise.player)
    assert f"{AWKWARD}: social level" in his.get_body(["plain"]).get_content()
    assert f"{AWKWARD}: social level" not in other.get_body(["plain"]).get_content()
    assert f"/c/{campaign.slug}/gazette/1625-09/" in his.get_body(["plain"]).get_content()


def test_a_subject_is_one_line_of_text(smtp, campaign, player):
    tell_players(campaign, f"{AWKWARD}\r\nBcc: someone@example.org", "Hello")
    tasks.send_mail()
    [message] = smtp.mail
    assert (message["Subject"].strip(), message["Bcc"]) == (
        f"{campaign.name}: {AWKWARD} Bcc: someone@example.org",
        None,
    )


def test_each_kind_of_mail_can_be_switched_off(player_client, open_turn, armand, blaise):
    player_client.post("/accounts/mail/", {})
    assert MailChoices.objects.values_list("gazettes", "petitions", "reminders").get() == (False, False, False)
    SentPetition.objects.create(turn=open_turn, sender=blaise, to=armand, key="k", policy="loan", text="?", answers=[])
    with time_machine.travel(open_turn.deadline - timedelta(hours=2)):
        tasks.remind()
    publish(open_turn)
    assert {notice.user for notice in Notice.objects.all()} == {blaise.player}


def test_only_a_player_with_no_orders_is_reminded_once_and_in_his_own_time_zone(open_turn, armand, blaise):
    Orders.objects.create(turn=open_turn, character=blaise)
    armand.player.time_zone = "UTC"
    armand.player.save()
    for hours, reminded in ((30, []), (20, [armand.player]), (10, [armand.player])):
        with time_machine.travel(open_turn.deadline - timedelta(hours=hours)):
            tasks.remind()
        assert [notice.user for notice in Notice.objects.all()] == reminded
    assert f"{open_turn.deadline:%H:%M} UTC" in Notice.objects.get().body


def test_a_petition_is_mailed_once_it_has_settled(open_turn, armand, blaise):
    SentPetition.objects.create(
        turn=open_turn, sender=blaise, to=armand, key="k", policy="loan", text="So?", answers=[]
    )
    tasks.remind()
    assert not Notice.objects.exists()
    later(tasks.remind, minutes=6)
    later(tasks.remind, minutes=12)
    assert (Notice.objects.get().user, Notice.objects.get().body[:3]) == (armand.player, "So?")


@pytest.mark.parametrize(("reply", "attempts"), [("550 No such user", 1), ("451 Try later", 6)])
def test_a_refused_address_delays_nobody_and_is_retried_within_limits(
    smtp, campaign, player, rival_player, reply, attempts
):
    smtp.replies[player.email] = reply
    tell_players(campaign, "News", "Hello")
    tasks.send_mail()
    assert len(smtp.to(rival_player)) == 1
    for days in range(1, 9):
        later(tasks.send_mail, days=days)
    assert list(undelivered(campaign.pk).values_list("user", "attempts", "due")) == [(player.pk, attempts, None)]


def test_a_notice_that_breaks_the_sender_delays_nobody_and_shows_to_the_gm(campaign, player, rival_player, gm_client):
    def deliver(notice):
        if notice.user == player:
            raise KeyError

    tell_players(campaign, "News", "Hello")
    send_due(Notice.objects.all(), deliver)
    assert [notice.user for notice in Notice.objects.filter(sent_at=None)] == [player]
    assert "The site failed while sending it" in gm_client.get("/admin/turns/notice/").text


def test_discord_gets_text_that_pings_nobody_within_its_length(discord, campaign):
    tell_players(campaign, AWKWARD + "*" * 400, "_" * 3000)
    tasks.call_webhooks()
    [post] = discord.posts
    assert post["allowed_mentions"] == {"parse": []}
    assert r"Éloïse d’Aubigné 🗡️ \<script\> \@everyone\*" in post["content"]
    assert len(post["content"]) <= 2000


def test_discord_is_left_alone_for_as_long_as_it_asks(discord, campaign):
    discord.status = 429
    for _ in range(2):
        tell_players(campaign, "News", "Hello")
    tasks.call_webhooks()
    discord.status = 200
    later(tasks.call_webhooks, minutes=29)
    assert len(discord.posts) == 1
    later(tasks.call_webhooks, minutes=31)
    assert (len(discord.posts), undelivered(campaign.pk).count()) == (3, 0)


@pytest.mark.parametrize(
    ("status", "posts", "active"), [(404, 1, False), (302, 2, True), (400, 2, True), (503, 4, True)]
)
def test_only_discords_own_failures_are_retried(discord, campaign, status, posts, active):
    discord.status = status
    for _ in range(2):
        tell_players(campaign, "News", "Hello")
    tasks.call_webhooks()
    later(tasks.call_webhooks, minutes=2)
    assert (len(discord.posts), Webhook.objects.get().active, undelivered(campaign.pk).count()) == (posts, active, 2)


def test_a_host_that_the_operator_has_since_withdrawn_is_not_called(discord, campaign, settings):
    settings.WEBHOOK_ORIGINS = []
    tell_players(campaign, "News", "Hello")
    tasks.call_webhooks()
    assert (discord.posts, undelivered(campaign.pk).get().due) == ([], None)


@pytest.mark.parametrize(
    "url",
    [
        "http://discord.com/api/webhooks/1/x",
        "https://discord.com.example.org/api/webhooks/1/x",
        "https://discord.com@example.org/api/webhooks/1/x",
        "https://discord.com/api/users/1",
        "https://discord.com/api/webhooks/../users/1",
        "https://[discord.com/api/webhooks/1/x",
    ],
)
def test_a_webhook_must_be_on_an_allowed_host(url):
    validate_webhook("https://discord.com/api/webhooks/1/x")
    with pytest.raises(ValidationError):
        validate_webhook(url)


@pytest.mark.parametrize("host", ["ptb.discord.com", "canary.discord.com", "discordapp.com"])
def test_each_of_discords_hosts_is_allowed(host):
    assert validate_webhook(f"https://{host}/api/webhooks/1/x?thread_id=2") is None


def test_a_forum_channel_gets_a_thread_for_each_post(discord, campaign):
    discord.forum = True
    tell_players(campaign, "News " * 40, "Hello")
    tasks.call_webhooks()
    name = discord.posts[-1]["thread_name"]
    assert (name[:11], len(name), undelivered(campaign.pk).count()) == ("Paris: News", 100, 0)


def test_the_gm_reads_the_mail_servers_reason_and_not_the_address(smtp, campaign, player):
    smtp.replies[player.email] = f"552 5.2.2 <{player.email.upper()}>: Mailbox full"
    tell_players(campaign, "News", "Hello")
    tasks.send_mail()
    reason = "The mail server refused the address: 552 5.2.2 <his address>: Mailbox full"
    assert undelivered(campaign.pk).get().error == reason


def one_click(message):
    assert message["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    return message["List-Unsubscribe"].strip().strip("<>")


def test_one_click_stops_that_kind_of_mail_and_opening_the_link_does_not(smtp, open_turn, armand):
    publish(open_turn)
    tasks.send_mail()
    link, mailbox = one_click(smtp.to(armand.player)[0]), Client(enforce_csrf_checks=True)
    assert (mailbox.get(link).status_code, mailbox.post(link[:-3] + "/").status_code) == (200, 404)
    assert not MailChoices.objects.exists()
    assert mailbox.post(link, {"List-Unsubscribe": "One-Click"}).status_code == 200
    chosen = MailChoices.objects.values_list("user", "gazettes", "petitions", "silence").get()
    assert chosen == (armand.player_id, False, True, False)


def test_one_click_on_news_from_the_desk_stops_it_too(smtp, campaign, player, client):
    for _ in range(2):
        tell_players(campaign, "News", "Hello")
        tasks.send_mail()
        client.post(one_click(smtp.to(player)[0]))
    assert len(smtp.to(player)) == 1


def test_an_extension_is_announced_and_reminded_of_again(gm, open_turn, armand):
    def remind_in_the_last_hours():
        open_turn.refresh_from_db()
        with time_machine.travel(open_turn.deadline - timedelta(hours=2)):
            tasks.remind()
            tasks.remind()

    armand.player.time_zone = "UTC"
    armand.player.save()
    remind_in_the_last_hours()
    deadlines.extend(Desk(gm, open_turn), 14, seen=open_turn.deadline)
    remind_in_the_last_hours()
    his = list(Notice.objects.filter(user=armand.player).order_by("pk"))
    missing, extended = "Paris: your orders are missing", "Paris: the deadline for September 1625 is extended"
    assert [notice.subject for notice in his] == [missing, extended, missing]
    assert f"{open_turn.deadline.day} {open_turn.deadline:%B, %H:%M} UTC" in his[1].body


def test_one_who_has_left_is_sent_nothing_not_even_what_was_queued(smtp, campaign, open_turn, armand, blaise):
    tell_players(campaign, "News", "Hello")
    seats.depart(campaign.memberships.get(user=armand.player))
    SentPetition.objects.create(turn=open_turn, sender=blaise, to=armand, key="k", policy="loan", text="?", answers=[])
    with time_machine.travel(open_turn.deadline - timedelta(hours=2)):
        tasks.remind()
        publish(open_turn)
        tasks.send_mail()
    assert (smtp.to(armand.player), len(smtp.to(blaise.player))) == ([], 3)
