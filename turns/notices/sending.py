"""Empties the outbox. A notice is claimed before it is sent, so two workers never both send it."""

import logging
import re
import time
from collections.abc import Callable
from datetime import timedelta

from django.db.models import F, QuerySet
from django.utils import timezone

from arcadia.text import printable
from turns.models.notices import Notice

logger = logging.getLogger(__name__)

#: The wait after each failed attempt; after the last, the notice is left for the GM to see.
WAITS = [timedelta(minutes=minutes) for minutes in (1, 5, 30, 180, 720)]
#: No more are begun after this long, so that a slow server cannot hold up the embedded scheduler.
SECONDS_A_ROUND = 15
LONGEST_WAIT = 24 * 3600


class UndeliveredError(Exception):
    def __init__(self, reason: str, *, final: bool = False, wait: timedelta = timedelta()) -> None:
        super().__init__(reason)
        self.final = final
        self.wait = wait


def retry_after(header: str) -> timedelta:
    """A second more than it asks, for any fraction."""
    seconds = re.match(r"[0-9]{1,9}", header)
    return timedelta(seconds=min(int(seconds[0]) + 1, LONGEST_WAIT) if seconds else 0)


def send_due(notices: QuerySet[Notice], deliver: Callable[[Notice], None]) -> None:
    stop = time.monotonic() + SECONDS_A_ROUND
    # Those not yet tried go first, so that one which keeps timing out delays no other.
    for notice in notices.filter(due__lte=timezone.now()).select_related("user").order_by("attempts", "pk")[:500]:
        if time.monotonic() < stop:
            attempt(notice, deliver)


def attempt(notice: Notice, deliver: Callable[[Notice], None]) -> None:
    now, row = timezone.now(), Notice.objects.filter(pk=notice.pk)
    retry = now + WAITS[notice.attempts] if notice.attempts < len(WAITS) else None
    if not row.filter(due=notice.due, attempts=notice.attempts).update(attempts=F("attempts") + 1, due=retry):
        return
    try:
        deliver(notice)
    except UndeliveredError as error:
        due = None if error.final or retry is None else max(retry, now + error.wait)
        row.update(error=printable(str(error))[:300], due=due)
    except Exception:
        logger.exception("Notice %s could not be sent.", notice.pk)
        row.update(error="The site failed while sending it. Its operator’s log says why.")
    else:
        row.update(sent_at=timezone.now(), due=None, error="")


def undelivered(campaign_id: int) -> QuerySet[Notice]:
    return Notice.objects.for_the_gms_eyes().filter(campaign=campaign_id, sent_at=None).exclude(error="")
