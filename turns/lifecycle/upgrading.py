"""Bringing a campaign from an earlier release to this one. Its records stay as written, and are upgraded as read."""

from typing import Any

import msgspec
from django.db import connections, transaction
from django.db.migrations.executor import MigrationExecutor

from arcadia.campaigns.models import Campaign
from arcadia.engine.old_tables import pinned
from arcadia.engine.rows import revise
from arcadia.engine.tables import SWITCHES, Tables, all_tables
from arcadia.engine.upgrades import RELEASE, SHEETS, SNAPSHOTS, numbered
from turns.lifecycle.edits import Edit
from turns.lifecycle.inputs import upgraded_sheet
from turns.models import Orders, OrdersAhead, SheetVersion, StandingOrders, Turn
from turns.models.house_rules import Amendment
from turns.models.rulings import EarlierResult
from turns.models.undo import Undoing

#: Every column that holds a sheet as text.
SHEET_COLUMNS: list[tuple[Any, str]] = [
    (Orders, "document"),
    (Orders, "draft"),
    (OrdersAhead, "document"),
    (OrdersAhead, "draft"),
    (SheetVersion, "draft"),
    (StandingOrders, "document"),
]


def upgrade_campaigns(using: str, **_: Any) -> None:
    """Follows `migrate`, unless that stopped short of today's models."""
    executor = MigrationExecutor(connections[using])
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        for campaign in Campaign.objects.exclude(release=RELEASE):
            upgrade(campaign)


@transaction.atomic
def upgrade(campaign: Campaign) -> None:
    if numbered(campaign.release) >= numbered(RELEASE):
        return
    pin_figures(campaign)
    if SHEETS.since(campaign.release):
        upgrade_sheets(campaign)
    if SNAPSHOTS.since(campaign.release):
        upgrade_edits(campaign)
    # A result is published only by the release that came to it. The next tick resolves the month again.
    campaign.turns.filter(state=Turn.State.REVIEW).update(state=Turn.State.CLOSED, attempts=0, attempted_at=None)
    EarlierResult.objects.filter(turn__campaign=campaign).delete()
    campaign.release = RELEASE
    campaign.save(update_fields=["house_rules", "release"])
    revise(campaign.pk)


def pin_figures(campaign: Campaign) -> None:
    """In the house rules that are in force, and in all that are to come."""
    release = campaign.release
    campaign.house_rules = pinned(campaign.house_rules, release)
    for amendment in Amendment.objects.filter(campaign=campaign):
        amendment.house_rules = pinned(amendment.house_rules, release)
        amendment.save()
    for undoing in Undoing.objects.filter(turn__campaign=campaign, next_house_rules__isnull=False):
        undoing.next_house_rules = pinned(undoing.next_house_rules or {}, release)
        undoing.save()
    switches = {SWITCHES: campaign.house_rules.get(SWITCHES, {})}
    for topic, table in all_tables().items():
        if Tables(switches, release).standard(table) != Tables(switches).standard(table):
            campaign.pins.get_or_create(topic=topic, defaults={"release": release})


def upgrade_sheets(campaign: Campaign) -> None:
    for model, column in SHEET_COLUMNS:
        rows = list(model.objects.filter(character__campaign=campaign).exclude(**{column: ""}).only(column))
        for row in rows:
            setattr(row, column, upgraded_sheet(getattr(row, column), campaign.release))
        model.objects.bulk_update(rows, [column], batch_size=200)


def upgrade_edits(campaign: Campaign) -> None:
    """Those that wait for an undone month to come round."""

    def upgraded(edit: Edit) -> Edit:
        for side in ("before", "after"):
            if (columns := getattr(edit, side)) is not None:
                [(table, [row])] = SNAPSHOTS.applied({edit.table: [columns]}, campaign.release).items()
                setattr(edit, side, row)
        return msgspec.structs.replace(edit, table=table)

    for undoing in Undoing.objects.filter(turn__campaign=campaign, replayed_as=None):
        undoing.edits = msgspec.to_builtins([upgraded(each) for each in msgspec.convert(undoing.edits, list[Edit])])
        undoing.save()
