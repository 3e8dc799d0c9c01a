"""The sheet's page. It is the same for its player and for a GM who writes in his place."""

from urllib.parse import quote

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from arcadia.engine.calendar import Date
from arcadia.limits import rate_limit
from characters.viewing import Viewpoint, game_page
from turns.models import Turn
from turns.rules.sheets import Draft
from turns.sheet import history, repeating
from turns.sheet.ahead import MONTHS_AHEAD, SheetAhead, months_ahead
from turns.sheet.current import CurrentSheet
from turns.sheet.form.page import SheetPage
from turns.sheet.form.reading import Submission, read_form
from turns.sheet.lasting import PASSING, still_possible
from turns.sheet.saving import NotSavedError

SAVES_A_MINUTE = 180
READINESS = {"ready": True, "unready": False}
#: Commands that put another sheet in the place of the saved one.
REPLACING = {"insist", "repeat", "restore"}
#: Commands that do not send a sheet on which he has changed nothing.
LOOKING = {"forecast", "unstand"}


def go(request: HttpRequest, address: str) -> HttpResponseBase:
    return HttpResponseClientRedirect(address) if "HX-Request" in request.headers else redirect(address)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@rate_limit(SAVES_A_MINUTE, methods=("POST",))
@game_page(needs="player")
def orders(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    if viewpoint.me is None:
        return go(request, reverse("turns:birth", args=[viewpoint.campaign.slug]))
    return sheet_page(request, CurrentSheet(viewpoint, viewpoint.me))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@rate_limit(SAVES_A_MINUTE, methods=("POST",))
@game_page(needs="player")
def orders_ahead(request: HttpRequest, viewpoint: Viewpoint, date: Date) -> HttpResponseBase:
    """A page that is still open when its month comes goes on as the sheet of that month."""
    if viewpoint.me is None:
        return go(request, reverse("turns:birth", args=[viewpoint.campaign.slug]))
    current = CurrentSheet(viewpoint, viewpoint.me)
    if date in months_ahead(current.turn):
        ahead = SheetAhead(viewpoint, viewpoint.me, month=date)
        return forget(request, ahead) if request.POST.get("act") == "forget" else sheet_page(request, ahead)
    if request.method == "POST":
        return sheet_page(request, current)
    if date > current.date:
        messages.info(request, f"Orders can be written up to {MONTHS_AHEAD} months ahead.")
    return redirect("turns:orders", viewpoint.campaign.slug)


def forget(request: HttpRequest, ahead: SheetAhead) -> HttpResponseBase:
    try:
        ahead.forget(request.POST.get("started_from", ""))
    except NotSavedError as refusal:
        messages.error(request, str(refusal))
    else:
        messages.success(request, f"You now have no sheet for {ahead.date}.")
    return go(request, request.path)


def sheet_page(request: HttpRequest, current: CurrentSheet) -> HttpResponseBase:
    if request.method != "POST":
        return show(request, SheetPage(current, Submission(current.draft())))
    sent, started_from = read_form(request.POST), request.POST.get("started_from", "")
    commands = sent.commands
    if started_from != current.edition:
        started_from = commands.get("insist", started_from)
    if (other := replacement(sent, current)) is not None:
        sent = Submission(other, commands=commands)
    try:
        if started_from == current.edition and only_looks(sent, current):
            return look(request, current, sent)
    except NotSavedError as refusal:
        return show(request, SheetPage(current, sent).refused(refusal, started_from))
    return save(request, SheetPage(current, sent), started_from)


def replacement(sent: Submission, current: CurrentSheet) -> Draft | None:
    """The sheet that he has asked for in place of what the form holds."""
    man = current.man
    if "repeat" in sent.commands and current.last is not None:
        passing = {key: sent.draft[key] for key in PASSING if key in sent.draft}
        return still_possible(current.last, current.known, current.known.living[man.key]) | passing
    if "restore" in sent.commands and not current.by_gm:
        versions = {str(each.pk): each for each in history.versions_of(current.turn, man)}
        if sent.commands["restore"] not in versions:
            raise Http404
        return versions[sent.commands["restore"]].read()
    return None


def only_looks(sent: Submission, current: CurrentSheet) -> bool:
    if not sent.commands or sent.commands.keys() - LOOKING:
        return False
    cancels_what_is_shown = "unstand" in sent.commands and not current.version
    return cancels_what_is_shown or current.equals(sent.draft)


def look(request: HttpRequest, current: CurrentSheet, sent: Submission) -> HttpResponseBase:
    if "unstand" in sent.commands:
        repeating.set_standing_orders(current.viewpoint.campaign, current.man.key, None)
        current.refresh()
    return answer(request, SheetPage(current, Submission(current.draft(), sent.keys, sent.commands)))


def save(request: HttpRequest, page: SheetPage, started_from: str) -> HttpResponseBase:
    current, commands, campaign = page.current, page.sent.commands, page.current.viewpoint.campaign
    ready = next((READINESS[verb] for verb in commands if verb in READINESS), None)
    try:
        with transaction.atomic():
            replacing = bool(REPLACING & commands.keys())
            saved = current.save(page.rehearsal, started_from, ready=ready, replaces_whole=replacing)
            if commands.keys() & {"stand", "unstand"}:
                standing = page.sent.draft if "stand" in commands else None
                repeating.set_standing_orders(campaign, current.man.key, standing)
    except NotSavedError as refusal:
        return show(request, page.refused(refusal, started_from))
    current.refresh(saved)
    if (
        ready
        and saved
        and not current.by_gm
        and not Turn.objects.filter(pk=current.turn.pk, state=Turn.State.OPEN).exists()
    ):
        if campaign.self_paced:
            return go(request, reverse("turns:playing", args=[campaign.slug, current.date]))
        messages.success(request, f"Your orders are saved. Everyone is ready, so {current.date} is being played.")
        return go(request, campaign.get_absolute_url())
    return answer(request, page)


def answer(request: HttpRequest, page: SheetPage) -> HttpResponseBase:
    if "HX-Request" in request.headers:
        return show(request, page)
    if "forecast" in page.sent.commands:
        return redirect("turns:forecast", page.current.viewpoint.campaign.slug)
    return redirect(request.path + landing(request.POST.get("act", ""), page))


def landing(act: str, page: SheetPage) -> str:
    """Without JavaScript, the place on the page to come back to."""
    verb, path, *_ = *act.split(":"), ""
    if verb in (*READINESS, "stand", "unstand"):
        return "#finish"
    place = path.rstrip("0123456789").rstrip(".") if verb not in REPLACING else ""
    place = place or next(iter(page.rehearsal.problems), "")
    return f"#at-{quote(place)}" if place else ""


def show(request: HttpRequest, page: SheetPage) -> HttpResponseBase:
    redrawing = request.POST and "HX-Request" in request.headers
    template = "turns/sheet/orders_form.html" if redrawing else "turns/sheet/orders.html"
    return render(request, template, page.context(), status=409 if page.refusal else 200)
