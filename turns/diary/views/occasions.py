"""An occasion's page, before its day and after, and a player's announcing of one."""

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from arcadia.engine.calendar import Date
from arcadia.errors import RefusedError
from characters.models import Exhibit
from characters.viewing import Viewpoint, game_page, viewpoint_of
from society.models.occasions import Occasion
from society.orders.occasions import GoToOccasion
from society.proceedings import Proceedings
from society.rules.contests import contests
from society.rules.fixtures import occasions
from society.tables.occasions import Occasions
from turns.diary import announcing, invitations
from turns.diary.course import course_of
from turns.diary.forms import GoingForm, HostingForm
from turns.diary.listings import Diary, Listing
from turns.diary.views.invitations import to_the_diary, write_in
from turns.sheet.current import CurrentSheet
from turns.sheet.form.menus import percent

#: The heading of a competitor's scores, by contest. A feat has a throw.
SCORES = {"race": "Legs", "voted": "Votes", "judged": "Votes", "fencing": ""}


def page_of(viewpoint: Viewpoint, occasion: Occasion) -> HttpResponseBase:
    return redirect("turns:occasion", viewpoint.campaign.slug, occasion.month, occasion.key)


@game_page
def occasion(request: HttpRequest, viewpoint: Viewpoint, date: Date, key: str) -> HttpResponseBase:
    found = occasions(viewpoint.month).get(key)
    if found and found.month == date:
        return forthcoming(request, viewpoint, key)
    if request.method == "POST":
        messages.error(request, "That occasion is no longer in the diary, so nothing was done.")
        return to_the_diary(viewpoint)
    held = Exhibit.objects.shown_to("").filter(campaign=viewpoint.campaign, kind=Proceedings.KIND, month=date, key=key)
    if exhibit := held.first():
        return proceedings(request, viewpoint, date, exhibit.read_as(Proceedings))
    raise Http404


def proceedings(request: HttpRequest, viewpoint: Viewpoint, date: Date, held: Proceedings) -> HttpResponseBase:
    course = course_of(held.result) if held.result and held.contest == Occasion.Contest.RACE else None
    scored = SCORES.get(held.contest, "Throw")
    return viewpoint.render(request, "turns/diary/proceedings.html", date=date, held=held, course=course, scored=scored)


def forthcoming(request: HttpRequest, viewpoint: Viewpoint, key: str) -> HttpResponseBase:
    diary = invitations.diary_for(viewpoint)
    listing, form = diary.listing(occasion := occasions(diary.month)[key]), None
    takes_orders = diary.turn and diary.turn.takes_orders and occasion.month == diary.month.date
    if viewpoint.me and diary.reader and takes_orders:
        form = GoingForm(diary.month, diary.reader, listing, request.POST if request.method == "POST" else None)
        current = CurrentSheet(viewpoint, viewpoint.me)
        try:
            if "leave" in request.POST:
                invitations.take_off(current, occasion.week, form.given)
                messages.success(request, "It is off your sheet.")
                return page_of(viewpoint, occasion)
            if form.is_valid():
                write_in(request, current, occasion.week, form.order(), occasion.called)
                return to_the_diary(viewpoint) if "diary" in request.POST else page_of(viewpoint, occasion)
        except RefusedError as error:
            form.add_error(None, str(error))
    elif request.method == "POST":
        messages.error(request, "You cannot give orders for it now, so your sheet is as it was.")
    return viewpoint.render(request, "turns/diary/occasion.html", listing=listing, form=form, odds=odds(diary, listing))


def odds(diary: Diary, listing: Listing) -> str:
    """Against those who have entered so far, or as many as make a contest."""
    month, man, contest = diary.month, diary.reader, contests().get(listing.occasion.contest)
    if not (man and contest) or contest.hindrance(month, man, ""):
        return ""
    others = sum(each.man is not man for each in listing.competitors)
    others = max(others, month.tables[Occasions].fewest_competitors - 1)
    chance = contest.chance(month, man, others + 1)
    return "" if chance is None else f"{percent(chance)} against {others} ordinary men"


@game_page(needs="player")
def hold(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    if viewpoint.me is None:
        return viewpoint.without_a_character(request)
    months = announcing.open_months(CurrentSheet(viewpoint, viewpoint.me).turn)
    form = HostingForm(viewpoint.month, months, request.POST or None, host=viewpoint.me)
    if form.is_valid():
        try:
            return announce(request, viewpoint, form.occasion())
        except RefusedError as error:
            form.add_error(None, str(error))
    return viewpoint.render(request, "turns/diary/hold.html", form=form)


@transaction.atomic
def announce(request: HttpRequest, viewpoint: Viewpoint, occasion: Occasion) -> HttpResponseBase:
    announcing.announce(viewpoint.campaign, occasion)
    now = viewpoint_of(viewpoint.visit)
    if now.me and occasion.month == now.month.date:
        write_in(
            request, CurrentSheet(now, now.me), occasion.week, GoToOccasion(occasion=occasion.key), occasion.called
        )
    else:
        messages.success(request, f"It is in the diary. In {occasion.month}, put it on your own sheet.")
    return page_of(viewpoint, occasion)


@require_POST
@game_page(needs="player")
def call_off(request: HttpRequest, viewpoint: Viewpoint, key: str) -> HttpResponseBase:
    occasion, me = occasions(viewpoint.month).get(key), viewpoint.me
    if not (me and occasion and occasion.host is me):
        messages.error(request, "You have no such occasion in the diary.")
        return to_the_diary(viewpoint)
    try:
        with transaction.atomic():
            announcing.call_off(viewpoint.campaign, key)
            if occasion.month == viewpoint.month.date:
                invitations.take_off(CurrentSheet(viewpoint, me), occasion.week, GoToOccasion(occasion=key))
        messages.success(request, f"{occasion} is called off. Nobody has paid anything.")
    except RefusedError as error:
        messages.error(request, str(error))
    return to_the_diary(viewpoint)
