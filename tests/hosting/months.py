"""One and the same month, set up as often as a test likes, and what must be true once it has been played."""

from datetime import timedelta

import time_machine
from django.db import transaction
from django.utils import timezone

from arcadia.accounts.models import User
from arcadia.engine import snapshot, store
from characters.models import Character
from turns.lifecycle.births import add_rivals
from turns.models import Gazette, Report
from turns.sheet.saving import save_sheet
from turns.simulation import campaigns

#: The names that `halting` knows, in the order in which a month comes to them.
STEPS = ["closing", "closed", "taking-up", "resolving", "publishing", "published"]
SHEET = {"affairs": [{"do": "borrow", "amount": 77}]}


@transaction.atomic
def open_month(slug, **settings):
    """Three rivals and one player."""
    campaign = campaigns.start(slug, seed=1, **settings)
    add_rivals(campaign, 4)
    man = Character.objects.filter(campaign=campaign).earliest("key")
    man.player, _ = User.objects.get_or_create(username="alice", email="alice@example.org")
    man.temperament = ""
    man.save()
    campaign.memberships.create(user=man.player)
    return campaign.turns.get()


def save_in_time(turn):
    turn.campaign.refresh_from_db()
    man = Character.objects.get(campaign=turn.campaign, temperament="")
    with time_machine.travel(turn.deadline - timedelta(seconds=1), tick=False):
        save_sheet(turn.campaign, man.key, SHEET, month=turn.month, version=0)


@transaction.atomic
def due_month(slug, *, with_sheet=True):
    turn = open_month(slug)
    turn.deadline = timezone.now()
    turn.save()
    if with_sheet:
        save_in_time(turn)
    return turn


def is_published(turn):
    return turn.campaign.turns.published().exists()


def result_of(turn):
    campaign = turn.campaign
    reports = Report.objects.filter(turn__campaign=campaign, character__player__isnull=False)
    return {
        "turns": list(campaign.turns.order_by("month").values_list("state", flat=True)),
        "gazettes": Gazette.objects.filter(turn__campaign=campaign).count(),
        "his sheet was played": ["77 crowns" in report.document for report in reports],
        "notices": [notice.key.partition(":")[0] for notice in campaign.notices.all()],
        "digest": snapshot.digest(store.read(campaign.pk, history=True)),
    }


def undisturbed():
    """The result to expect, with the digest of the month played here and now."""
    turn = due_month("undisturbed")
    campaigns.timed(turn)
    return {
        "turns": ["published", "open"],
        "gazettes": 1,
        "his sheet was played": [True],
        "notices": ["gazette"],
        "digest": turn.record.digest,
    }
