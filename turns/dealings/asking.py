"""Asking a rival for something. What is agreed goes on both sheets at once, and the month does the rest."""

import msgspec
from django.db import transaction

from characters.orders.money import LOANS, Lend
from characters.petitions import ACCEPT
from characters.rules.money import owes_a_rival
from characters.sheet import MOST_ALTERNATIVES
from characters.viewing import month_seen_by
from turns.models import SentPetition
from turns.rivals.replies import thinking_again
from turns.rivals.requests import REQUESTS, Verdict
from turns.rules import sheets
from turns.sheet.briefing import brief_rivals
from turns.sheet.current import CurrentSheet
from turns.sheet.hearing import rewrite
from turns.sheet.petitions import as_sent
from turns.sheet.saving import NotSavedError, TooLateError, locked_turn, save_sheet


@transaction.atomic
def ask(current: CurrentSheet, key: str, what: str, number: int, *, paying: int = 0) -> Verdict:
    """`number` is a week, a level or a sum. If the verdict's price is more than he is `paying`, nothing is changed."""
    campaign = current.viewpoint.campaign
    turn = locked_turn(campaign)
    if not turn.takes_orders or turn.month != current.viewpoint.month.date:
        raise TooLateError(f"Orders for {current.viewpoint.month.date} have closed. Ask him next month.")
    if not current.man.in_paris:
        raise NotSavedError("You can call on him only while you are in Paris.")
    brief_rivals(turn.pk)
    month = month_seen_by(campaign, key)
    rival, man = month.living[key], month.living[current.man.key]
    if (orders := turn.orders.filter(character=rival.pk).first()) is None:
        return Verdict("He is at home to nobody this month.")
    offers = turn.petitions.filter(to=man.pk, policy=LOANS.key).exclude(sender__temperament="").exclude(sender=rival.pk)
    if what == "loan" and (owing := owes_a_rival(current.viewpoint.month, current.man)):
        return Verdict(f"You may owe only one rival at a time. {owing}")
    if what == "loan" and offers.exists():
        return Verdict("It is known that you have been offered one loan this month already.")
    with thinking_again(month, rival, sheet := sheets.loads(orders.document)) as thinking:
        verdict = REQUESTS[what](thinking, sheet, man, number)
    if verdict.sheet is None or verdict.price > paying:
        return verdict
    if not isinstance(verdict.offer, Lend) and verdict.price > current.man.cash:
        raise NotSavedError(f"He asks {verdict.price:,} crowns, and you have {current.man.cash:,}.")

    rewrite(orders, verdict.sheet)
    petitions = list(verdict.offer.petitions(month, rival)) if verdict.offer else []
    SentPetition.objects.bulk_create(as_sent(turn, rival.pk, each) for each in petitions)
    current.refresh()
    draft = current.draft()
    draft["answers"] = draft.get("answers", {}) | {each.key: ACCEPT for each in petitions}
    if verdict.call:
        others = [each for each in draft.get(f"week{number}", []) if each.get("host") != key]
        if len(others) >= MOST_ALTERNATIVES:
            raise NotSavedError(f"Your sheet has no room for another choice in week {number}. Remove one first.")
        draft[f"week{number}"] = [msgspec.json.decode(msgspec.json.encode(verdict.call)), *others]
    if petitions or verdict.call:
        save_sheet(campaign, man.key, draft, month=turn.month, version=current.version)
    return verdict
