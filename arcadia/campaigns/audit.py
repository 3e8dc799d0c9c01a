"""The log of what GMs do by hand."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from django.db.models import QuerySet

from arcadia.accounts.models import User
from arcadia.campaigns.models import AuditEntry, Campaign


class Change(NamedTuple):
    what: str
    before: str
    after: str


def differences(before: Mapping[str, str], after: Mapping[str, str]) -> list[Change]:
    pairs = (Change(what, before.get(what, ""), after.get(what, "")) for what in {**before, **after})
    return [pair for pair in pairs if pair.before != pair.after]


def log(
    campaign: Campaign,
    by: object,
    action: str,
    subject: object,
    changes: Iterable[tuple[str, str, str]] = (),
    *,
    reason: str = "",
    touches: Iterable[int | None] = (),
    sealed: bool = False,
) -> AuditEntry:
    """`touches` are the ids of the users who may read the entry."""
    entry = campaign.audit.create(
        by=str(by),
        month=campaign.month,
        action=action,
        subject=str(subject),
        changes=list(changes),
        reason=reason,
        sealed=sealed,
    )
    entry.touches.add(*filter(None, touches))
    return entry


def shown_to(user: User, campaign: Campaign) -> QuerySet[AuditEntry]:
    return campaign.audit.filter(touches=user).exclude(sealed=True, month__gte=campaign.month)
