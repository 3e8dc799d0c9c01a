"""Sheets for months that have not opened, for a player who will be away."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, NamedTuple

import msgspec
from django.db import transaction
from django.db.models import Exists, QuerySet

from arcadia.engine.calendar import Date
from characters.models import Character, Whereabouts
from characters.month import Month
from characters.viewing import month_seen_by
from turns.models import Orders, OrdersAhead, Turn
from turns.rules import sheets
from turns.rules.sheets import Draft
from turns.sheet.current import CurrentSheet, parse_edition
from turns.sheet.lasting import lasting
from turns.sheet.parsing import parse_sheet
from turns.sheet.petitions import Post, deliver, post_of
from turns.sheet.rehearsal import Rehearsal
from turns.sheet.saving import (
    SAVED_ELSEWHERE,
    StaleSheetError,
    WrongMonthError,
    locked_turn,
    rehearsal_of,
    unfinished,
)

MONTHS_AHEAD = 3


class Tab(NamedTuple):
    date: Date
    written: bool


def months_ahead(turn: Turn) -> list[Date]:
    return [turn.month + months for months in range(1, MONTHS_AHEAD + 1)]


def tabs(current: CurrentSheet) -> list[Tab]:
    written = set(OrdersAhead.objects.filter(character=current.man.pk).values_list("month", flat=True))
    return [Tab(date, date in written) for date in months_ahead(current.turn)]


@dataclass
class SheetAhead(CurrentSheet):
    """It is drawn as though each month before it had gone as its sheet hopes."""

    month: Date = field(kw_only=True)

    is_ahead: ClassVar[bool] = True

    @property
    def date(self) -> Date:
        return self.month

    @property
    def writable(self) -> bool:
        return True

    @property
    def row(self) -> QuerySet[OrdersAhead]:
        return OrdersAhead.objects.filter(character=self.man.pk, month=self.month)

    @cached_property
    def orders(self) -> Orders | None:
        return next((Orders(**each.columns()) for each in self.row), None)

    @cached_property
    def before(self) -> CurrentSheet:
        last = self.month + -1
        is_open = last <= self.turn.month
        before = CurrentSheet(self.viewpoint, self.man) if is_open else SheetAhead(self.viewpoint, self.man, month=last)
        before.turn = self.turn
        return before

    @cached_property
    def last(self) -> Draft | None:
        if self.before.orders:
            return lasting(self.before.orders.document)
        return self.before.last if self.standing is None else self.standing

    @cached_property
    def post(self) -> Post:
        return Post([], [])

    @cached_property
    def known(self) -> Month:
        """A man who is away or ill is supposed back and well, so that he can say what to do if he is."""
        campaign, key = self.viewpoint.campaign, self.man.key
        earlier = self.before.known if self.before.is_ahead else month_seen_by(campaign, key)
        Rehearsal(earlier, man := earlier.living[key], parse_sheet(self.before.draft())).walk().finish()
        if not man.alive:
            earlier = month_seen_by(campaign, key)
            man = earlier.living[key]
        man.whereabouts, man.ill = Whereabouts.PARIS.value, False
        return Month(self.month, earlier.world, earlier.tables)

    @transaction.atomic
    def save(self, rehearsal: Rehearsal, edition: str, *, ready: bool | None, replaces_whole: bool) -> None:
        row = self.locked(edition) or OrdersAhead(character_id=self.man.pk, month=self.month)
        row.document = sheets.dumps(msgspec.structs.replace(rehearsal.parsed.sheet, late=()))
        row.draft, row.ready = unfinished(rehearsal.parsed), row.ready if ready is None else ready
        row.version += 1
        row.save()

    @transaction.atomic
    def forget(self, edition: str) -> None:
        if row := self.locked(edition):
            row.delete()

    def locked(self, edition: str) -> OrdersAhead | None:
        turn, (month, version) = locked_turn(self.viewpoint.campaign), parse_edition(edition)
        if month != self.month:
            raise WrongMonthError(f"These orders were written for {month}, but this is the sheet for {self.month}.")
        if month <= turn.month:
            raise WrongMonthError(f"{month} has just opened, so this was not saved. Send it again.")
        row = self.row.first()
        if version != (row.version if row else 0):
            raise StaleSheetError(SAVED_ELSEWHERE)
        return row


def written_for(turn: Turn) -> QuerySet[OrdersAhead]:
    living = Character.objects.filter(Character.live, campaign=turn.campaign_id)
    return OrdersAhead.objects.filter(character__in=living, month=turn.month)


def file_orders_ahead(turn: Turn) -> None:
    """As a month opens, what was written for it becomes its sheets. A replay keeps those that it was played with."""
    OrdersAhead.objects.filter(character__campaign=turn.campaign_id, month__lt=turn.month).delete()
    for each in written_for(turn).filter(Exists(Turn.objects.filter(pk=turn.pk, state=Turn.State.OPEN))):
        Orders.objects.update_or_create(turn=turn, character_id=each.character_id, defaults=each.columns())


def send_petitions(turn: Turn) -> None:
    """Those of the sheets that were written ahead, which are then done with."""
    written = written_for(turn)
    filed = turn.orders.filter(character__in=written.values("character"))
    for key, document in filed.values_list("character__key", "document"):
        rehearsal = rehearsal_of(turn.campaign, key, msgspec.json.decode(document)).walk()
        deliver(turn, rehearsal.man.pk, rehearsal.petitions, post_of(turn, rehearsal.man.pk).sent)
    written.delete()
