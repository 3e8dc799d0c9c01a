"""Orders that outlast their month: standing orders, and the last sheet that was played as a start for this one."""

import msgspec
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet, Subquery

from arcadia.campaigns.models import Campaign
from characters.models import Character
from characters.order import Activity, Order
from turns.models import Orders, SentPetition, StandingOrders, Turn
from turns.models.undo import Withdrawal
from turns.rules import sheets
from turns.rules.sheets import Draft
from turns.sheet import history
from turns.sheet.lasting import habits, lasting, without_passing
from turns.sheet.parsing import parse_sheet
from turns.sheet.petitions import deliver, post_of
from turns.sheet.saving import TooLateError, locked_turn, rehearsal_of, save_sheet


def draft_of(orders: Orders) -> Draft:
    return msgspec.json.decode(orders.draft or orders.document, type=Draft)


def as_document(draft: Draft) -> str:
    return msgspec.json.encode(draft).decode()


def played_before(turn: Turn) -> QuerySet[Orders]:
    """Newest first, and none whose writer has since left or been replaced."""
    withdrawn = Withdrawal.objects.filter(turn=OuterRef("turn"), character=OuterRef("character"))
    played = Orders.objects.filter(~Exists(withdrawn), turn__state=Turn.State.PUBLISHED, turn__month__lt=turn.month)
    return played.order_by("-turn__month")


def last_months(turn: Turn, man: Character) -> Draft | None:
    """What lasts of the latest sheet that was played for him, whether he sent it or it was his standing orders."""
    document = played_before(turn).filter(character=man.pk).values_list("document", flat=True).first()
    return None if document is None else lasting(document)


def habits_of_the_silent(turn: Turn) -> dict[str, str]:
    """By key, what carries over for each player who has neither a sheet nor standing orders."""
    latest = played_before(turn).filter(character=OuterRef("pk")).values("document")[:1]
    played = Character.objects.filter(Character.live, campaign=turn.campaign_id, temperament="", standing_orders=None)
    silent = played.exclude(orders__turn=turn).annotate(last=Subquery(latest)).order_by("key")
    carried = {key: habits(lasting(last)) for key, last in silent.values_list("key", "last") if last}
    return {key: as_document(each) for key, each in carried.items() if each}


def standing_orders(man: Character) -> Draft | None:
    document = StandingOrders.objects.filter(character=man.pk).values_list("document", flat=True).first()
    return None if document is None else lasting(document)


def standing_in(turn: Turn) -> dict[str, str]:
    """The standing orders of those who have no sheet for this month, by the character's id."""
    if hasattr(turn, "replay_of"):  # Its old sheets were copied in, standing orders among them.
        return {}
    standing = StandingOrders.objects.filter(character__campaign=turn.campaign_id, character__left_in=None)
    in_force = standing.exclude(character__in=turn.orders.values("character")).values_list("character", "document")
    return {man: as_document(lasting(document)) for man, document in in_force}


def file_standing_orders(turn: Turn) -> None:
    """As a month is published, those that it ran on are kept as its sheets, since they may be changed afterwards."""
    copies = (Orders(turn=turn, character_id=man, document=document) for man, document in standing_in(turn).items())
    Orders.objects.bulk_create(copies)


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
        if cancelled := standing_orders(man):
            history.keep(Orders(turn=turn, character_id=man.pk, document=as_document(cancelled)), replaced_whole=True)
        StandingOrders.objects.filter(character=man.pk).delete()
        sheet.filter(version=0).delete()
        return deliver(turn, man.pk, [], post_of(turn, man.pk).sent).new if in_force else []
    written = sheets.dumps(rehearsal.parsed.sheet)
    StandingOrders.objects.update_or_create(character_id=man.pk, defaults={"document": as_document(lasting(written))})
    if not in_force:
        return []
    saved = save_sheet(campaign, key, without_passing(written), month=turn.month, version=0)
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
