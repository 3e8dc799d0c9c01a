from django.db import transaction
from django.utils import timezone

from arcadia.campaigns.models import Campaign
from arcadia.engine import snapshot, store
from characters.models import Exhibit
from turns.gazette.press.column import to_print, with_press
from turns.lifecycle.inputs import gather
from turns.lifecycle.opening import enact, open_turn
from turns.lifecycle.outcome import Account, Outcome, Resolved
from turns.lifecycle.overruling import reworded, wordings_for
from turns.lifecycle.resuming import resume
from turns.lifecycle.schedule import next_deadline
from turns.lifecycle.striking import facts_to_publish, rolls_to_publish, struck_out
from turns.models import Gazette, PublicFacts, Record, Report, Turn
from turns.notices.announcing import month_published
from turns.sheet.ahead import file_orders_ahead
from turns.sheet.closing import queue
from turns.sheet.repeating import file_standing_orders
from turns.talk.letters import deliver_postbag


@transaction.atomic
def publish(turn_id: int) -> bool:
    """Make a month in review the truth, and open the next. Returns whether this call did so.

    If anything that it was resolved from has changed since, it is sent to be resolved again instead.
    """
    turn = Turn.objects.locked(turn_id)
    return turn.state == Turn.State.REVIEW and publish_locked(turn)


def publish_locked(turn: Turn, in_hand: Resolved | None = None) -> bool:
    turn.campaign = Campaign.objects.select_for_update(no_key=True).get(pk=turn.campaign_id)
    record = Record.objects.only("fingerprint").get(turn=turn)
    inputs = gather(turn, in_hand.inputs.before if in_hand and in_hand.revision == turn.campaign.revision else None)
    if not (in_hand and inputs == in_hand.inputs) and inputs.fingerprint() != record.fingerprint:
        resolve_again(turn)
        return False
    outcome = in_hand.outcome if in_hand else Outcome.unpack(record.outcome)
    file_standing_orders(turn)
    store.write(turn.campaign_id, inputs.before, in_hand.after if in_hand else snapshot.unpack(outcome.after))
    write_history(turn, outcome)
    Record.objects.filter(turn=turn).update(outcome=b"", after=outcome.after)

    turn.state, turn.published_at = Turn.State.PUBLISHED, timezone.now()
    turn.save(update_fields=["state", "published_at"])
    turn.campaign.month = turn.month + 1
    turn.campaign.save(update_fields=["month"])
    enact(turn.campaign)
    opened = open_turn(turn.campaign, next_deadline(turn, turn.published_at))
    resume(opened)
    file_orders_ahead(opened)
    return True


def resolve_again(turn: Turn) -> None:
    """Send a locked turn that is in review, or has failed, back to the workers."""
    turn.state, turn.attempts, turn.attempted_at = Turn.State.CLOSED, 0, None
    turn.save(update_fields=["state", "attempts", "attempted_at"])
    queue(turn.pk)


def write_history(turn: Turn, outcome: Outcome) -> None:
    edition = with_press(turn, reworded(outcome.edition, wordings_for(turn)))
    struck = struck_out(outcome.edition, edition)
    gazette = Gazette(turn=turn, rolls=rolls_to_publish(outcome, struck))
    to_print(turn).update(printed_in=turn)
    gazette.set_edition(edition)
    gazette.save()
    if outcome.public_facts:
        PublicFacts.objects.create(turn=turn, document=facts_to_publish(outcome, struck))
    reports = [(turn.id, f"{turn.campaign_id}.{key}", *each.as_stored()) for key, each in outcome.accounts.items()]
    store.insert(Report, ("turn", "character", *Account._fields), reports)
    Exhibit.objects.bulk_create(
        Exhibit(campaign_id=turn.campaign_id, month=turn.month, **filed._asdict()) for filed in outcome.exhibits
    )
    deliver_postbag(turn, outcome.letters)
    month_published(turn, gazette, edition.lead.text if edition.lead else "")
