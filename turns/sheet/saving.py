"""The one way in which a sheet is saved, by its player's browser, the API or the GM."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import msgspec
from django.db import transaction
from django.utils import timezone

from arcadia.campaigns.models import Campaign
from arcadia.engine.calendar import Date
from arcadia.errors import RefusedError
from characters.sheet import Sheet
from characters.viewing import month_seen_by
from turns.models import Orders, SentPetition, Turn
from turns.rules import sheets
from turns.sheet import history
from turns.sheet.closing import close_if_all_ready
from turns.sheet.parsing import ParsedSheet, parse_sheet
from turns.sheet.petitions import address, as_received, deliver, post_of
from turns.sheet.rehearsal import Rehearsal

LONGEST_DRAFT = 100_000
SAVED_ELSEWHERE = "This sheet has been saved from somewhere else since you opened it."


class NotSavedError(RefusedError):
    """Nothing was changed. The message is for the player."""


class TooLateError(NotSavedError):
    pass


class WrongMonthError(NotSavedError):
    pass


class StaleSheetError(NotSavedError):
    pass


@dataclass(frozen=True)
class Saved:
    orders: Orders
    sheet: Sheet
    #: By path, as `week1.0.lady`. A malformed order was left out; one that names what is not there was kept.
    problems: dict[str, str]
    #: By path, why an order that was kept would be refused as things stand.
    warnings: dict[str, str]
    petitions: list[SentPetition]
    newly_sent: list[SentPetition]
    received: list[SentPetition]


def rehearsal_of(campaign: Campaign, key: str, document: Mapping[str, Any]) -> Rehearsal:
    month = month_seen_by(campaign, key)
    if key not in month.living:
        raise NotSavedError("That character is no longer in play.")
    man = month.living[key]
    received = SentPetition.objects.filter(to=man.pk, turn__in=campaign.turns.current().order_by())
    return Rehearsal(month, man, parse_sheet(document), as_received(received))


def save_sheet(
    campaign: Campaign,
    key: str,
    document: Mapping[str, Any],
    *,
    month: Date,
    version: int | None,
    ready: bool | None = None,
    by_gm: bool = False,
) -> Saved:
    """Save the sheet of the character with this key, or raise `NotSavedError`.

    `version` is that of the sheet that he started from, 0 if there was none; `None` overwrites whatever is there.
    `ready` is left as it was unless given. A GM may save until the month is published, and sends no petition late.
    """
    rehearsal = rehearsal_of(campaign, key, document).walk()
    return save_rehearsed(campaign, rehearsal, month=month, version=version, ready=ready, by_gm=by_gm)


@transaction.atomic
def save_rehearsed(
    campaign: Campaign,
    rehearsal: Rehearsal,
    *,
    month: Date,
    version: int | None,
    ready: bool | None = None,
    by_gm: bool = False,
    replaces_whole: bool = True,
) -> Saved:
    turn, man = locked_turn(campaign), rehearsal.man
    if not turn.month == month == rehearsal.month.date:
        raise WrongMonthError(f"These orders were written for {month}, but it is now {turn.month}.")
    if not (by_gm or turn.takes_orders):
        raise TooLateError(f"Orders for {month} have closed, so this was not saved.")
    orders = turn.orders.filter(character=man.pk).first() or Orders(turn=turn, character_id=man.pk)
    if version not in (None, orders.version):
        raise StaleSheetError(SAVED_ELSEWHERE)

    (before, received), in_time = post_of(turn, man.pk), None
    if not campaign.paused and timezone.now() >= turn.petitions_close:
        orders.sent_in_time = sorted({*orders.sent_in_time, *(address(row) for row in before if not row.late)})
        in_time = list(map(address, rehearsal.petitions)) if by_gm else orders.sent_in_time
    delivery = deliver(turn, man.pk, rehearsal.petitions, before, in_time)
    parsed = rehearsal.parsed
    sheet = msgspec.structs.replace(
        parsed.sheet, late=tuple(sorted({row.key for row in delivery.standing if row.late}))
    )

    written = sheets.dumps(sheet), unfinished(parsed)
    if orders.pk and written != (orders.document, orders.draft):
        history.keep(orders, replaced_whole=replaces_whole)
    orders.document, orders.draft = written
    orders.ready = orders.ready if ready is None else ready
    orders.version += 1
    orders.save()
    if ready:
        transaction.on_commit(partial(close_if_all_ready, turn))
    warnings = {path: each.refusal for path, each in rehearsal.verdicts.items() if each.refusal}
    return Saved(orders, sheet, rehearsal.problems, warnings, delivery.standing, delivery.new, received)


def unfinished(parsed: ParsedSheet) -> str:
    """What he typed, if some of it is missing from the sheet that was read from it."""
    draft = msgspec.json.encode(parsed.draft).decode() if parsed.problems else ""
    return draft if len(draft) <= LONGEST_DRAFT else ""


def locked_turn(campaign: Campaign) -> Turn:
    """Closing takes the same lock, so a sheet is either in the month or refused."""
    turn = Turn.objects.select_for_update(no_key=True).current().filter(campaign=campaign).order_by().first()
    if turn is None:
        raise TooLateError("No month is open for orders, so this was not saved.")
    turn.campaign = campaign
    return turn
