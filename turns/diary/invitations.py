"""From the diary to the sheet: a host posts one of his weeks, and a guest's tap writes the order for him."""

from dataclasses import replace
from typing import NamedTuple

import msgspec

from characters.models import Whereabouts
from characters.month import WEEKS
from characters.order import Activity
from characters.sheet import MOST_ALTERNATIVES
from characters.viewing import Viewpoint, month_seen_by
from military.rules.marching import expected_tour
from society.orders.outings import Hosting
from society.rules.guests import ANYONE
from turns.diary.listings import Diary
from turns.models import Turn
from turns.models.press import Invitation
from turns.rules import sheets
from turns.rules.sheets import Draft
from turns.sheet.current import CurrentSheet
from turns.sheet.parsing import as_group, as_list, parse_sheet
from turns.sheet.saving import NotSavedError, rehearsal_of, save_rehearsed, save_sheet

#: The options that say where an order takes him.
DESTINATIONS = ("occasion", "host")


class Hospitality(NamedTuple):
    week: int
    place: str


class Written(NamedTuple):
    """What came of putting an order on his sheet."""

    #: Why he will not go, as things stand.
    hindrance: str
    #: The label of the last choice, if there was no longer room for it.
    dropped: str


def diary_for(viewpoint: Viewpoint) -> Diary:
    turn = Turn.objects.current().filter(campaign=viewpoint.campaign).order_by().first()
    if not (turn and viewpoint.me):
        return Diary(viewpoint.month, turn)
    current = CurrentSheet(viewpoint, viewpoint.me)
    current.turn, turn.campaign = turn, viewpoint.campaign
    return diary_of(current)


def diary_of(current: CurrentSheet) -> Diary:
    """In a month of its own, which no rehearsal has changed."""
    month, own = month_seen_by(current.viewpoint.campaign, current.man.key), parse_sheet(current.draft()).sheet
    month.sheets[current.man.key] = own
    if (reader := month.living.get(current.man.key)) and expected_tour(month, reader):
        reader.whereabouts = Whereabouts.FRONT.value
    return Diary(month, current.turn, reader, own)


def open_to(current: CurrentSheet) -> int:
    return replace(diary_of(current), notices_only=True).open_to_him() if current.turn.takes_orders else 0


def hospitality(current: CurrentSheet) -> list[Hospitality]:
    """The weeks in which his first choice is to entertain."""
    rehearsal = rehearsal_of(current.viewpoint.campaign, current.man.key, current.draft()).walk()
    firsts = ((week, rehearsal.parsed.orders.get(f"week{week}.0")) for week in WEEKS)
    places = ((week, each.place(rehearsal.month, rehearsal.man)) for week, each in firsts if isinstance(each, Hosting))
    return [Hospitality(week, place.name) for week, place in places if place]


def post(current: CurrentSheet, week: int, text: str) -> None:
    """It opens that week's guest list to anyone."""
    place = dict(hospitality(current)).get(week)
    if place is None:
        raise NotSavedError("Your sheet has you entertaining nobody that week.")
    draft, hosting = current.draft(), parse_sheet(current.draft()).orders[f"week{week}.0"]
    draft[f"week{week}"][0]["guests"] = list(dict.fromkeys([ANYONE, *getattr(hosting, "guest_list", ())]))
    save_sheet(current.viewpoint.campaign, current.man.key, draft, month=current.turn.month, version=current.version)
    Invitation.objects.update_or_create(
        turn=current.turn, host_id=current.man.pk, week=week, defaults={"place": place, "text": text}
    )


def elsewhere(current: CurrentSheet, week: int, order: Activity) -> list[Draft]:
    """His choices for that week, less any that takes him to the same place."""
    there = [(name, getattr(order, name)) for name in DESTINATIONS if hasattr(order, name)]
    choices = map(as_group, as_list(current.draft().get(f"week{week}", [])))
    return [each for each in choices if not any(each.get(name) == place for name, place in there)]


def put_first(current: CurrentSheet, week: int, order: Activity) -> Written:
    """What he had ordered for that week stays, as what to do if this falls through."""
    campaign, choices = current.viewpoint.campaign, [msgspec.to_builtins(order), *elsewhere(current, week, order)]
    draft = current.draft() | {f"week{week}": choices[:MOST_ALTERNATIVES]}
    rehearsal = rehearsal_of(campaign, current.man.key, draft).walk()
    saved = save_rehearsed(campaign, rehearsal, month=current.turn.month, version=current.version)
    hindrance = saved.warnings.get(f"week{week}.0", "")
    if not hindrance and (claim := rehearsal.taken.get(week)):
        hindrance = f"That week will go to something else: {claim.label.lower()}."
    dropped = (sheets.catalogue(Activity).get(str(each.get("do"))) for each in choices[MOST_ALTERNATIVES:])
    return Written(hindrance, next((kind.label for kind in dropped if kind), ""))


def take_off(current: CurrentSheet, week: int, order: Activity) -> None:
    draft = current.draft() | {f"week{week}": elsewhere(current, week, order)}
    save_sheet(current.viewpoint.campaign, current.man.key, draft, month=current.turn.month, version=current.version)
