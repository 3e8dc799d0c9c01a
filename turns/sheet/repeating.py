"""Orders that outlast their month: standing orders, and last month's sheet as a start for this one."""

from functools import lru_cache

import msgspec
from django.db import transaction

from arcadia.campaigns.models import Campaign
from arcadia.engine.orders import options
from characters.models import Character
from characters.month import Month
from characters.order import Activity, Affair, Order
from turns.models import Orders, SentPetition, StandingOrders, Turn
from turns.rules import sheets
from turns.rules.sheets import Draft
from turns.sheet.parsing import holds_orders, parse_sheet
from turns.sheet.petitions import deliver, post_of
from turns.sheet.saving import TooLateError, locked_turn, rehearsal_of, save_sheet

#: What makes sense only in the month that it was written for.
PASSING = ("answers", "special", "late")
SHEETS_KEPT = 512


def draft_of(orders: Orders) -> Draft:
    return msgspec.json.decode(orders.draft or orders.document, type=Draft)


def lasting(document: str) -> Draft:
    return without_passing(document)


def without_passing(document: str) -> Draft:
    return {key: value for key, value in msgspec.json.decode(document, type=Draft).items() if key not in PASSING}


def last_months(turn: Turn, man: Character) -> Draft | None:
    """The latest sheet that he sent for a month that has been played."""
    document = _last_played(man.pk, turn.campaign.revision)
    return None if document is None else lasting(document)


@lru_cache(maxsize=SHEETS_KEPT)
def _last_played(character_id: str, revision: str) -> str | None:
    """Publishing or undoing a month changes the campaign's revision."""
    played = Orders.objects.filter(character=character_id, turn__state=Turn.State.PUBLISHED)
    return played.order_by("-turn__month").values_list("document", flat=True).first()


def still_possible(last: Draft, month: Month, man: Character) -> Draft:
    """Last month's sheet without the affairs that are done with, such as joining the club that he is now in."""
    affairs = sheets.catalogue(Affair)
    kept = [each for each in last.get("affairs", []) if not affairs[each["do"]].unavailable(month, man)]
    return last | {"affairs": kept}


def standing_orders(man: Character) -> Draft | None:
    document = StandingOrders.objects.filter(character=man.pk).values_list("document", flat=True).first()
    return None if document is None else lasting(document)


def habits(last: Draft | None) -> Draft:
    """What a new sheet starts with: his way of living, policies and way of fighting, but no order."""
    if last is None:
        return {"support": "as-needed"}
    kept: Draft = {key: last[key] for key in ("support", "policy") if key in last}
    for key, part in sheets.parts().items():
        settled = {option.name for option in options(part) if not holds_orders(option)}
        kept[key] = {name: value for name, value in last.get(key, {}).items() if name in settled}
    return kept


@transaction.atomic
def set_standing_orders(campaign: Campaign, key: str, document: Draft | None) -> list[SentPetition]:
    """Keep what is sound and lasting in this sheet, or with `None` nothing. Returns the petitions newly sent.

    They reach the month under way only by becoming its saved sheet, so none can be slipped in after its deadline.
    """
    turn, rehearsal = locked_turn(campaign), rehearsal_of(campaign, key, document or {})
    man = rehearsal.man
    if not turn.takes_orders:
        raise TooLateError(f"Standing orders cannot be changed until {turn.month} has been played.")
    sheet = Orders.objects.filter(turn=turn, character=man.pk)
    in_force = not sheet.exclude(version=0).exists()
    if document is None:
        StandingOrders.objects.filter(character=man.pk).delete()
        sheet.filter(version=0).delete()
        return deliver(turn, man.pk, [], post_of(turn, man.pk).sent).new if in_force else []
    kept = lasting(sheets.dumps(rehearsal.parsed.sheet))
    text = msgspec.json.encode(kept).decode()
    StandingOrders.objects.update_or_create(character_id=man.pk, defaults={"document": text})
    if not in_force:
        return []
    saved = save_sheet(
        campaign, key, without_passing(sheets.dumps(rehearsal.parsed.sheet)), month=turn.month, version=0
    )
    sheet.update(version=0)
    return saved.newly_sent


def send_standing_petitions(turn: Turn) -> list[SentPetition]:
    """When a month opens, standing orders send their petitions as a saved sheet would."""
    campaign, sent = turn.campaign, []
    standing = StandingOrders.objects.filter(character__campaign=campaign, character__left_in=None, character__fate="")
    for key, document in standing.exclude(character__whereabouts="dead").values_list("character__key", "document"):
        draft = lasting(document)
        if any(map(may_petition, parse_sheet(draft).orders.values())):
            rehearsal = rehearsal_of(campaign, key, draft).walk()
            sent += deliver(turn, rehearsal.man.pk, rehearsal.petitions, post_of(turn, rehearsal.man.pk).sent).new
    return sent


def may_petition(order: Order) -> bool:
    """Most orders never do, and need no rehearsal to find that out."""
    kind = type(order)
    if isinstance(order, Activity) and kind.petitions is Activity.petitions:
        return type(order).invitations is not Activity.invitations
    return kind.petitions is not Order.petitions
