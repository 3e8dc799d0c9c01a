"""Deadlines are in the database, and each task only looks at what is there: any may be lost, or delivered twice."""

import logging

from celery import Task, shared_task
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from turns.gazette.memory.keeping import memory_before
from turns.lifecycle import resolving
from turns.models import Turn
from turns.models.notices import DIGEST, Notice
from turns.notices import discord, mail, push, reminding
from turns.notices.sending import send_due
from turns.sheet import ahead, briefing, closing
from turns.sheet.repeating import send_standing_petitions
from turns.talk import digests

logger = logging.getLogger(__name__)


@shared_task
def tick() -> None:
    """Queue every month that is due, or that was left half done."""
    now = timezone.now()
    due = Q(state=Turn.State.OPEN, deadline__lte=now, campaign__paused=False)
    untended = Q(state=Turn.State.CLOSED) & (Q(attempted_at=None) | Q(attempted_at__lte=now - resolving.lease()))
    unpublished = Q(state=Turn.State.REVIEW, campaign__auto_publish=True, held_because="")
    queue_each(play_month, due | untended | unpublished)
    queue_each(brief_rivals, Q(state=Turn.State.OPEN, rivals_briefed=False))


@shared_task
def end_leases() -> None:
    """For the embedded server as it starts: the worker that had a month was this server's last run."""
    Turn.objects.filter(state=Turn.State.CLOSED).update(attempted_at=None)


def queue_each(task: Task, turns: Q) -> None:
    for turn_id in list(Turn.objects.filter(turns).order_by("deadline").values_list("pk", flat=True)):
        try:
            task.delay(turn_id)
        except Exception:  # Embedded, the task has just run here; one broken campaign must not hold up the rest.
            logger.exception("%s failed for turn %s.", task.name, turn_id)


@shared_task
def play_month(turn_id: int) -> None:
    closing.close(turn_id, only_if_due=True)
    resolving.play(turn_id)
    # Players who set their own pace go straight on, and cannot wait a minute for the rivals' invitations.
    following = Turn.objects.filter(campaign__turns=turn_id, campaign__founder__isnull=False, state=Turn.State.OPEN)
    for pk in following.filter(rivals_briefed=False).values_list("pk", flat=True):
        brief_rivals(pk)


@shared_task
def brief_rivals(turn_id: int) -> None:
    """What need not wait for the deadline: the petitions of rivals and of the absent, and the gazette's reading."""
    briefing.brief_rivals(turn_id)
    with transaction.atomic():
        if (turn := Turn.objects.locked(turn_id)).state == Turn.State.OPEN:
            send_standing_petitions(turn)
            ahead.send_petitions(turn)
    memory_before(turn)


@shared_task
def remind() -> None:
    reminding.remind()
    digests.queue_digests()


@shared_task
def send_mail() -> None:
    Notice.objects.unwanted().delete()
    send_due(Notice.objects.for_mail(), lambda each: (digests if each.kind == DIGEST else mail).deliver(each))


@shared_task
def send_pushes() -> None:
    send_due(Notice.objects.for_push(), push.deliver)


@shared_task
def call_webhooks() -> None:
    send_due(Notice.objects.for_discord(), discord.deliver)
