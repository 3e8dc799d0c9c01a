"""Open invitations: a host posts a week of his sheet, and a guest's tap puts the matching order on his own."""

from typing import NamedTuple

import msgspec

from characters.month import WEEKS
from characters.sheet import MOST_ALTERNATIVES
from society.orders.outings import Hosting
from society.rules.guests import ANYONE, on_list
from turns.models import Orders
from turns.models.press import Invitation
from turns.rules.sheets import loads
from turns.sheet.current import CurrentSheet
from turns.sheet.parsing import parse_sheet
from turns.sheet.saving import NotSavedError, rehearsal_of, save_sheet


class Occasion(NamedTuple):
    week: int
    place: str


def occasions(current: CurrentSheet) -> list[Occasion]:
    """The weeks in which his first choice is to entertain."""
    rehearsal = rehearsal_of(current.viewpoint.campaign, current.man.key, current.draft()).walk()
    firsts = ((week, rehearsal.parsed.orders.get(f"week{week}.0")) for week in WEEKS)
    places = ((week, each.place(rehearsal.month, rehearsal.man)) for week, each in firsts if isinstance(each, Hosting))
    return [Occasion(week, place.name) for week, place in places if place]


def post(current: CurrentSheet, week: int, text: str) -> None:
    """It opens that week's guest list to anyone."""
    place = dict(occasions(current)).get(week)
    if place is None:
        raise NotSavedError("Your sheet has you entertaining nobody that week.")
    draft, hosting = current.draft(), parse_sheet(current.draft()).orders[f"week{week}.0"]
    draft[f"week{week}"][0]["guests"] = list(dict.fromkeys([ANYONE, *getattr(hosting, "guest_list", ())]))
    save_sheet(current.viewpoint.campaign, current.man.key, draft, month=current.turn.month, version=current.version)
    Invitation.objects.update_or_create(
        turn=current.turn, host_id=current.man.pk, week=week, defaults={"place": place, "text": text}
    )


def accept(current: CurrentSheet, invitation: Invitation) -> None:
    """What he had ordered for that week stays, as what to do if his host is not there."""
    hosts = Orders.objects.filter(turn=current.turn, character=invitation.host_id).first()
    planned = loads(hosts.document).weeks[invitation.week - 1] if hosts else ()
    hosting = next(
        (each for each in planned if isinstance(each, Hosting) and on_list(each.guest_list, current.man)), None
    )
    if hosting is None or invitation.host == current.man:
        raise NotSavedError("That invitation has been withdrawn.")
    draft, week = current.draft(), f"week{invitation.week}"
    others = [each for each in draft.get(week, []) if each.get("host") != invitation.host.key]
    if len(others) >= MOST_ALTERNATIVES:
        raise NotSavedError(f"Your sheet has no room for another choice in week {invitation.week}. Remove one first.")
    draft[week] = [msgspec.json.decode(msgspec.json.encode(hosting.acceptance(invitation.host))), *others]
    save_sheet(current.viewpoint.campaign, current.man.key, draft, month=current.turn.month, version=current.version)


def accepted(current: CurrentSheet, invitation: Invitation) -> bool:
    return any(each.get("host") == invitation.host.key for each in current.draft().get(f"week{invitation.week}", []))


def open_to(current: CurrentSheet) -> list[Invitation]:
    """Those that he could still accept."""
    others = current.turn.invitations.exclude(host=current.man.pk).select_related("host")
    return [each for each in others if not accepted(current, each)] if current.turn.takes_orders else []
