from urllib.parse import quote

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from arcadia.engine.calendar import Date
from arcadia.limits import rate_limit
from characters.sheet import LONGEST_SPECIAL
from characters.viewing import Sight, game_page
from turns import sheets
from turns.models import Turn
from turns.ordering import repeating
from turns.ordering.answering import put_to
from turns.ordering.desk import Desk
from turns.ordering.first_months import first_months
from turns.ordering.form.editing import edit
from turns.ordering.form.reading import read_form
from turns.ordering.form.sections import draw
from turns.ordering.petitions import Post
from turns.ordering.rehearsal import Rehearsal
from turns.ordering.saving import NotSavedError, save_rehearsed
from turns.ordering.sifting import LISTS, sift
from turns.ordering.tally import tally_of
from turns.sheets import Draft

SAVES_A_MINUTE = 180
READINESS = {"ready": True, "unready": False}


def go(request: HttpRequest, address: str) -> HttpResponseBase:
    return HttpResponseClientRedirect(address) if "HX-Request" in request.headers else redirect(address)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@rate_limit(SAVES_A_MINUTE, methods=("POST",))
@game_page(needs="player")
def orders(request: HttpRequest, sight: Sight) -> HttpResponseBase:
    if sight.me is None:
        return go(request, reverse("turns:birth", args=[sight.campaign.slug]))
    return sheet_page(request, Desk(sight, sight.me))


def sheet_page(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    if request.method == "POST":
        return save(request, desk)
    rehearsal = Rehearsal(desk.sight.month, desk.man, sift(desk.draft()))
    sections = draw(rehearsal, desk.sight.campaign)
    return show(request, desk, rehearsal, sections=sections, started_from=f"{desk.turn.month.iso}/{desk.version}")


def save(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    campaign, (verb, _, argument) = desk.sight.campaign, request.POST.get("act", "").partition(":")
    started_from = argument if verb == "insist" else request.POST.get("started_from", "")
    rehearsal = Rehearsal(desk.sight.month, desk.man, sift(amended(read_form(request.POST), desk, verb, argument)))
    sections = draw(rehearsal, campaign)
    try:
        month, version = edition(started_from)
        saved = save_rehearsed(
            campaign, rehearsal, month=month, version=version, ready=READINESS.get(verb), by_gm=desk.by_gm
        )
        desk.turn, desk.orders, desk.post = saved.orders.turn, saved.orders, Post(saved.petitions, saved.received)
        if verb in ("stand", "unstand"):
            repeating.set_standing_orders(campaign, desk.man.key, rehearsal.sifted.draft if verb == "stand" else None)
    except NotSavedError as refusal:
        return show(request, desk, rehearsal, 409, sections=sections, started_from=started_from, refusal=refusal)
    if verb == "ready" and not desk.by_gm and not Turn.objects.filter(pk=desk.turn.pk, state=Turn.State.OPEN).exists():
        messages.success(request, f"Your orders are saved. Everyone is ready, so {month} is being played.")
        return go(request, campaign.get_absolute_url())
    if "HX-Request" in request.headers:
        return show(request, desk, rehearsal, sections=sections, started_from=f"{month.iso}/{desk.version}")
    if verb == "forecast":
        return redirect("turns:forecast", campaign.slug)
    return redirect(request.path + landing(verb, argument, rehearsal))


def edition(started_from: str) -> tuple[Date, int]:
    """The month and the version that a form was drawn from: `1625-09/3`."""
    month, _, version = started_from.partition("/")
    try:
        return Date.parse(month), int(version)
    except ValueError:
        raise NotSavedError("This form does not say which month it is for.") from None


def amended(draft: Draft, desk: Desk, verb: str, argument: str) -> Draft:
    passing = {key: draft[key] for key in repeating.PASSING if key in draft}
    if verb == "repeat" and desk.last is not None:
        return repeating.still_possible(desk.last, desk.sight.month, desk.man) | passing
    if verb == "adopt":
        plan = next((each for each in first_months(desk.sight.campaign, desk.man.key) if each.key == argument), None)
        if plan is None:
            raise Http404
        kept = {key: value for key, value in desk.draft().items() if key not in LISTS}
        return kept | plan.draft
    edit(draft, verb, argument)
    return draft


def landing(verb: str, argument: str, rehearsal: Rehearsal) -> str:
    """Without JavaScript, the place on the page to come back to."""
    if verb in (*READINESS, "stand", "unstand"):
        return "#finish"
    if argument and verb not in ("adopt", "insist"):
        return f"#at-{quote(argument.partition(':')[0].rstrip('0123456789').rstrip('.'))}"
    return f"#at-{quote(next(iter(rehearsal.problems)))}" if rehearsal.problems else ""


def show(
    request: HttpRequest, desk: Desk, rehearsal: Rehearsal, status: int = 200, **context: object
) -> HttpResponseBase:
    turn, names = desk.turn, {man.pk: man.name for man in rehearsal.month.living.values()}
    context |= {
        "desk": desk,
        "longest_special": LONGEST_SPECIAL,
        "turn": turn,
        "me": desk.man,
        "rehearsal": rehearsal,
        "draft": rehearsal.sifted.draft,
        "problems": rehearsal.problems,
        "tally": tally_of(rehearsal),
        "questions": put_to(rehearsal.sifted.sheet, rehearsal.questions, desk.post.received),
        "sent": [(names.get(petition.to_id, "another"), petition) for petition in desk.post.sent],
        "is_standing": desk.standing == repeating.lasting(sheets.dumps(rehearsal.sifted.sheet)),
    }
    page = "turns/desk/sheet.html" if desk.by_gm else "turns/orders.html"
    template = "turns/orders_form.html" if request.POST and "HX-Request" in request.headers else page
    return render(request, template, context, status=status)
