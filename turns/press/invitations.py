"""Open invitations: a host posts a week of his sheet, and a guest's tap puts the matching order on his own."""

from typing import NamedTuple

import msgspec

from characters.month import WEEKS
from characters.sheet import MOST_ALTERNATIVES
from society.orders.outings import Hosting
from society.rules.guests import ANYONE, on_list
from turns.models import Orders
from turns.models.press import Invitation
from turns.ordering.desk import Desk
from turns.ordering.saving import NotSavedError, rehearsal_of, save_sheet
from turns.ordering.sifting import sift
from turns.sheets import loads


class Occasion(NamedTuple):
    week: int
    place: str


def occasions(desk: Desk) -> list[Occasion]:
    """The weeks in which his first choice is to entertain."""
    rehearsal = rehearsal_of(desk.sight.campaign, desk.man.key, desk.draft()).walk()
    firsts = ((week, rehearsal.sifted.orders.get(f"week{week}.0")) for week in WEEKS)
    places = ((week, each.place(rehearsal.month, rehearsal.man)) for week, each in firsts if isinstance(each, Hosting))
    return [Occasion(week, place.name) for week, place in places if place]


def post(desk: Desk, week: int, text: str) -> None:
    """It opens that week's guest list to anyone."""
    place = dict(occasions(desk)).get(week)
    if place is None:
        raise NotSavedError("Your sheet has you entertaining nobody that week.")
    draft, hosting = desk.draft(), sift(desk.draft()).orders[f"week{week}.0"]
    draft[f"week{week}"][0]["guests"] = list(dict.fromkeys([ANYONE, *getattr(hosting, "guest_list", ())]))
    save_sheet(desk.sight.campaign, desk.man.key, draft, month=desk.turn.month, version=desk.version)
    Invitation.objects.update_or_create(
        turn=desk.turn, host_id=desk.man.pk, week=week, defaults={"place": place, "text": text}
    )


def accept(desk: Desk, invitation: Invitation) -> None:
    """What he had ordered for that week stays, as what to do if his host is not there."""
    hosts = Orders.objects.filter(turn=desk.turn, character=invitation.host_id).first()
    planned = loads(hosts.document).weeks[invitation.week - 1] if hosts else ()
    hosting = next((each for each in planned if isinstance(each, Hosting) and on_list(each.guest_list, desk.man)), None)
    if hosting is None or invitation.host == desk.man:
        raise NotSavedError("That invitation has been withdrawn.")
    draft, week = desk.draft(), f"week{invitation.week}"
    others = [each for each in draft.get(week, []) if each.get("host") != invitation.host.key]
    if len(others) >= MOST_ALTERNATIVES:
        raise NotSavedError(f"Your sheet has no room for another choice in week {invitation.week}. Remove one first.")
    draft[week] = [msgspec.json.decode(msgspec.json.encode(hosting.acceptance(invitation.host))), *others]
    save_sheet(desk.sight.campaign, desk.man.key, draft, month=desk.turn.month, version=desk.version)


def accepted(desk: Desk, invitation: Invitation) -> bool:
    return any(each.get("host") == invitation.host.key for each in desk.draft().get(f"week{invitation.week}", []))


def open_to(desk: Desk) -> list[Invitation]:
    """Those that he could still accept."""
    others = desk.turn.invitations.exclude(host=desk.man.pk).select_related("host")
    return [each for each in others if not accepted(desk, each)] if desk.turn.takes_orders else []
