"""A GM's direct edit of a game row, as the log keeps it."""

from collections.abc import Iterable
from typing import Any

from django.utils.text import capfirst

from arcadia.campaigns.audit import differences, log
from arcadia.engine.rows import GameRow
from characters.models import Character
from characters.models.fields import HalvesField

LONGEST_REASON = 300


def worded(field: Any, value: Any) -> str:
    if value is None or isinstance(value, bool):
        return {None: "", True: "yes", False: "no"}[value]
    if isinstance(field, HalvesField):
        return f"{value / field.steps:g}"
    return str(dict(field.flatchoices).get(value, value) if field.choices else value)


def columns(row: GameRow | None, only: Iterable[str] | None = None) -> dict[str, str]:
    if row is None:
        return {}
    fields = (field for field in row._meta.fields if field.editable and field.name != "campaign")
    wanted = (field for field in fields if only is None or field.name in only)
    return {capfirst(str(field.verbose_name)): worded(field, getattr(row, field.name)) for field in wanted}


def players_of(campaign_id: int, keys: Iterable[str]) -> list[int | None]:
    return list(Character.objects.filter(campaign=campaign_id, key__in=keys).values_list("player", flat=True))


def concerned(row: GameRow, *, secret: bool) -> set[str]:
    """Those who know all of the row and, unless the log would tell them a secret, everyone that it names."""
    named = (getattr(row, field.name) for field in row._meta.fields if field.related_model is Character)
    return {*row.confidants(), *(man.key for man in named if man and row.is_public and not secret)}


def log_edit(by: object, before: GameRow | None, after: GameRow | None, reason: str = "") -> None:
    versions = [row for row in (before, after) if row]
    row = versions[-1]
    if changes := differences(columns(before), columns(after)):
        secret = columns(before, row.secrets) != columns(after, row.secrets)
        keys = {key for each in versions for key in concerned(each, secret=secret)}
        verb = "Edited" if before and after else "Added" if after else "Deleted"
        reason = reason.replace("\0", "").strip()[:LONGEST_REASON]
        touches = players_of(row.campaign_id, keys)
        log(row.campaign, by, f"{verb} {row._meta.verbose_name}", row, changes, reason=reason, touches=touches)
