import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from arcadia.limits import rate_limit
from characters.viewing import Viewpoint, game_page
from turns.advice import suggesting
from turns.advice.aims import aims_open_to, course_of
from turns.models import Aim
from turns.rules.sheets import Draft
from turns.sheet.current import CurrentSheet
from turns.sheet.saving import NotSavedError

ASKED_A_MINUTE = 20


@require_safe
@never_cache
@rate_limit(ASKED_A_MINUTE)
@game_page(needs="player")
def suggestions(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    if viewpoint.me is None:
        return viewpoint.without_a_character(request)
    current, course = CurrentSheet(viewpoint, viewpoint.me), course_of(viewpoint.month, viewpoint.me)
    may_order = current.turn.takes_orders and viewpoint.me.arrived <= current.date
    return viewpoint.render(
        request,
        "turns/advice/suggestions.html",
        current=current,
        course=course,
        aims=aims_open_to(viewpoint.month, viewpoint.me),
        suggestions=suggesting.suggestions(current, course.ambition.key) if may_order else [],
    )


@require_POST
@game_page(needs="player")
def choose_aim(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    if viewpoint.me is None:
        return viewpoint.without_a_character(request)
    if (key := request.POST.get("aim")) in aims_open_to(viewpoint.month, viewpoint.me):
        Aim.objects.update_or_create(character_id=viewpoint.me.pk, defaults={"ambition": key})
    else:
        messages.error(request, "That aim is not open to you now.")
    return redirect("turns:suggestions", viewpoint.campaign.slug)


@require_POST
@rate_limit(ASKED_A_MINUTE)
@game_page(needs="player")
def take(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    if viewpoint.me is None:
        return viewpoint.without_a_character(request)
    current = CurrentSheet(viewpoint, viewpoint.me)
    try:
        suggested = msgspec.json.decode(request.POST.get("sheet", ""), type=Draft)
        rehearsal = current.rehearsal(suggesting.laid_over(current.draft(), suggested)).walk()
        current.save(rehearsal, request.POST.get("started_from", ""), ready=None, replaces_whole=True)
    except (msgspec.DecodeError, RecursionError):
        messages.error(request, "That suggestion could not be read, so your sheet is as it was.")
    except NotSavedError as refusal:
        messages.error(request, f"{refusal} Your sheet is as it was.")
    else:
        messages.success(request, "It is on your sheet. Change whatever you like.")
        return redirect("turns:orders", viewpoint.campaign.slug)
    return redirect("turns:suggestions", viewpoint.campaign.slug)
