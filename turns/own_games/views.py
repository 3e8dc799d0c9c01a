from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from arcadia.accounts.models import User
from arcadia.campaigns.access import Visit, campaign_page
from arcadia.campaigns.gms import may_start_campaign
from arcadia.campaigns.models import Campaign, token
from arcadia.engine.calendar import Date
from arcadia.errors import RefusedError
from arcadia.limits import rate_limit
from characters.viewing import Viewpoint, game_page
from turns.models import Turn
from turns.models.attendance import unready_in
from turns.own_games import games
from turns.sheet.current import CurrentSheet

#: How often the page of a month that is being played asks again.
SECONDS = 2


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@rate_limit(6, methods=("POST",))
def play_now(request: HttpRequest) -> HttpResponseBase:
    if not settings.OWN_GAMES_EACH:
        raise Http404("This site does not offer games of one’s own.")
    user = get_object_or_404(User, pk=request.user.pk)
    if request.method == "POST":
        try:
            return redirect("turns:birth", games.start(user).slug)
        except RefusedError as refusal:
            messages.warning(request, str(refusal))
    context = {"games": user.own_games.all(), "most": settings.OWN_GAMES_EACH, "rivals": games.RIVALS}
    return render(request, "turns/own_games/play_now.html", context)


def is_founder(visit: Visit) -> bool:
    if not visit.campaign.self_paced:
        raise Http404("This campaign has a GM.")
    return visit.campaign.founder_id == visit.account.pk


@require_http_methods(["GET", "HEAD", "POST"])
@campaign_page(needs="login")
def own_game(request: HttpRequest, visit: Visit) -> HttpResponseBase:
    campaign, founder = visit.campaign, is_founder(visit)
    may_run_it = founder and may_start_campaign(request)
    if may_run_it and "take_the_desk" in request.POST:
        games.take_the_desk(campaign, visit.account)
        return redirect("admin:desk", campaign.pk)
    if founder and "replace_link" in request.POST:
        Campaign.objects.filter(pk=campaign.pk).update(invitation=token())
        messages.success(request, "The old link no longer works.")
        return redirect(request.path)
    members = campaign.memberships.select_related("user").order_by("pk")
    context = {"founder": founder, "may_run_it": may_run_it, "members": members}
    return render(request, "turns/own_games/own_game.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@rate_limit(30, methods=("POST",))
@game_page(needs="player")
def playing(request: HttpRequest, viewpoint: Viewpoint, date: Date) -> HttpResponseBase:
    """Where he waits for a month, and from which he is sent on to its gazette."""
    campaign, founder = viewpoint.campaign, is_founder(viewpoint.visit)
    if date < campaign.month:
        return redirect("turns:gazette_of", campaign.slug, date)
    turn = get_object_or_404(campaign.turns.exclude(state=Turn.State.UNDONE), month=date)
    if request.method == "POST":
        if "ready" in request.POST:
            say_ready(request, viewpoint)
        elif founder or turn.state == Turn.State.FAILED:
            games.press_on(turn)
        return redirect(request.path)
    response = viewpoint.render(
        request, "turns/own_games/playing.html", turn=turn, founder=founder, unready=unready_in(turn)
    )
    if turn.state not in (Turn.State.OPEN, Turn.State.FAILED):
        response["Refresh"] = SECONDS
    return response


def say_ready(request: HttpRequest, viewpoint: Viewpoint) -> None:
    if viewpoint.me:
        current = CurrentSheet(viewpoint, viewpoint.me)
        rehearsal = current.rehearsal(current.draft()).walk()
        try:
            current.save(rehearsal, request.POST["ready"], ready=True, replaces_whole=False)
        except RefusedError as refusal:
            messages.error(request, str(refusal))
