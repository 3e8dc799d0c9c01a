"""A campaign moves from SQLite to a production site, where a month is played by a worker and told by real mail."""

from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.utils import timezone

from arcadia.accounts.models import User
from arcadia.campaigns.models import Campaign, Role
from arcadia.engine import snapshot, store
from characters.models import Character
from tests.hosting.processes import run, running, wait_until
from tests.hosting.servers import command_of
from tests.mailbox import mail_server
from tests.playing import order
from turns.lifecycle.births import enrol
from turns.models import SentPetition, Turn
from turns.sheet.saving import save_sheet
from turns.simulation import campaigns
from turns.transfer import claims


def digest_of(campaign):
    return snapshot.digest(store.read(campaign.pk, history=True))


def account(name):
    return User.objects.create(username=name, email=f"{name}@example.org")


@pytest.fixture
def exported(embedded, tmp_path):
    """The file, and the digest of the world in it: two players among rivals, two months in."""
    campaign = campaigns.start("paris", seed=3)
    list(campaigns.play_on(campaign, characters=4, months=2))
    for name in ("Armand", "Blaise"):
        player = account(name.lower())
        campaign.memberships.create(user=player)
        enrol(Campaign.objects.get(), name, player)
    campaign.memberships.create(user=account("treville"), role=Role.GM)
    result = run(["arcadia", "export", "paris", "paris.json"], tmp_path)
    assert result.returncode == 0, result.stderr
    return tmp_path / "paris.json", digest_of(campaign)


def test_an_export_crosses_to_postgresql_and_a_month_is_played_and_mailed(exported, production, redis, tmp_path):
    file, digest = exported
    result = run(["arcadia", "import", file], tmp_path, **production)
    assert result.returncode == 0, result.stderr
    campaign = Campaign.objects.get()
    assert (connection.vendor, digest_of(campaign)) == ("postgresql", digest)
    for claim in campaign.claims.all():
        claims.take(claim, account(claim.name))
    Campaign.objects.update(paused=False, auto_publish=True)
    armand, blaise = (Character.objects.get(key=key).player for key in ("armand", "blaise"))
    turn, now = campaign.turns.current().get(), timezone.now()
    Turn.objects.filter(pk=turn.pk).update(opened_at=now, deadline=now + timedelta(days=7))

    with (
        mail_server() as mailbox,
        running(command_of("worker"), tmp_path, EMAIL_URL=f"smtp://127.0.0.1:{mailbox.port}", **production),
    ):

        def mail_for(user, subject):
            """Sends the tasks that beat would, until it has come."""

            def arrived():
                for task in ("tick", "remind", "send_mail"):
                    redis.send(f"turns.tasks.{task}")
                return [each for each in mailbox.to(user) if subject in each["Subject"]]

            wait_until(arrived, every=0.5)
            [message] = arrived()
            return message.get_body(["plain"]).get_content()

        challenge = order("challenge", opponent="blaise", reason="His hat")
        save_sheet(Campaign.objects.get(), "armand", {"affairs": [challenge]}, month=turn.month, version=0)
        SentPetition.objects.update(sent_at=F("sent_at") - timedelta(hours=1))
        assert "Armand" in mail_for(blaise, "a petition for Blaise")

        Turn.objects.filter(pk=turn.pk).update(opened_at=now - timedelta(days=6), deadline=now + timedelta(hours=20))
        assert f"Blaise has no orders for {turn}" in mail_for(blaise, "your orders are missing")

        Turn.objects.filter(pk=turn.pk).update(deadline=now)
        for player in (armand, blaise):
            assert f"/c/paris/gazette/{turn.month.iso}/" in mail_for(player, f"{turn}. ")

    assert [each["Subject"] for each in mailbox.to(armand) if "missing" in each["Subject"]] == []
    assert campaign.turns.published().count() == 3
    for command in (["export", "paris", "again.json"], ["verify", "again.json"]):
        result = run(["arcadia", *command], tmp_path, **production)
        assert result.returncode == 0, result.stdout + result.stderr
