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
from characters.viewing import Viewpoint, game_page
from turns.models import Turn
from turns.rules import sheets
from turns.rules.sheets import Draft
from turns.sheet import repeating
from turns.sheet.answering import put_to
from turns.sheet.current import CurrentSheet
from turns.sheet.first_months import first_months
from turns.sheet.form.editing import edit
from turns.sheet.form.reading import read_form
from turns.sheet.form.sections import draw
from turns.sheet.parsing import LISTS, parse_sheet
from turns.sheet.petitions import Post
from turns.sheet.rehearsal import Rehearsal
from turns.sheet.saving import NotSavedError, save_rehearsed
from turns.sheet.tally import tally_of

SAVES_A_MINUTE = 180
READINESS = {"ready": True, "unready": False}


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


def sheet_page(request: HttpRequest, current: CurrentSheet) -> HttpResponseBase:
    if request.method == "POST":
        return save(request, current)
    rehearsal = Rehearsal(current.viewpoint.month, current.man, parse_sheet(current.draft()))
    sections = draw(rehearsal, current.viewpoint.campaign)
    return show(
        request, current, rehearsal, sections=sections, started_from=f"{current.turn.month.iso}/{current.version}"
    )


def save(request: HttpRequest, current: CurrentSheet) -> HttpResponseBase:
    campaign, (verb, _, argument) = current.viewpoint.campaign, request.POST.get("act", "").partition(":")
    started_from = argument if verb == "insist" else request.POST.get("started_from", "")
    rehearsal = Rehearsal(
        current.viewpoint.month, current.man, parse_sheet(amended(read_form(request.POST), current, verb, argument))
    )
    sections = draw(rehearsal, campaign)
    try:
        month, version = edition(started_from)
        saved = save_rehearsed(
            campaign, rehearsal, month=month, version=version, ready=READINESS.get(verb), by_gm=current.by_gm
        )
        current.turn, current.orders, current.post = (
            saved.orders.turn,
            saved.orders,
            Post(saved.petitions, saved.received),
        )
        if verb in ("stand", "unstand"):
            repeating.set_standing_orders(
                campaign, current.man.key, rehearsal.parsed.draft if verb == "stand" else None
            )
    except NotSavedError as refusal:
        return show(request, current, rehearsal, 409, sections=sections, started_from=started_from, refusal=refusal)
    if (
        verb == "ready"
        and not current.by_gm
        and not Turn.objects.filter(pk=current.turn.pk, state=Turn.State.OPEN).exists()
    ):
        messages.success(request, f"Your orders are saved. Everyone is ready, so {month} is being played.")
        return go(request, campaign.get_absolute_url())
    if "HX-Request" in request.headers:
        return show(request, current, rehearsal, sections=sections, started_from=f"{month.iso}/{current.version}")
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


def amended(draft: Draft, current: CurrentSheet, verb: str, argument: str) -> Draft:
    passing = {key: draft[key] for key in repeating.PASSING if key in draft}
    if verb == "repeat" and current.last is not None:
        return repeating.still_possible(current.last, current.viewpoint.month, current.man) | passing
    if verb == "adopt":
        plan = next(
            (each for each in first_months(current.viewpoint.campaign, current.man.key) if each.key == argument), None
        )
        if plan is None:
            raise Http404
        kept = {key: value for key, value in current.draft().items() if key not in LISTS}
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
    request: HttpRequest, current: CurrentSheet, rehearsal: Rehearsal, status: int = 200, **context: object
) -> HttpResponseBase:
    turn, names = current.turn, {man.pk: man.name for man in rehearsal.month.living.values()}
    context |= {
        "current": current,
        "longest_special": LONGEST_SPECIAL,
        "turn": turn,
        "me": current.man,
        "rehearsal": rehearsal,
        "draft": rehearsal.parsed.draft,
        "problems": rehearsal.problems,
        "tally": tally_of(rehearsal),
        "questions": put_to(rehearsal.parsed.sheet, rehearsal.questions, current.post.received),
        "sent": [(names.get(petition.to_id, "another"), petition) for petition in current.post.sent],
        "is_standing": current.standing == repeating.lasting(sheets.dumps(rehearsal.parsed.sheet)),
    }
    page = "turns/desk/sheet.html" if current.by_gm else "turns/sheet/orders.html"
    template = "turns/sheet/orders_form.html" if request.POST and "HX-Request" in request.headers else page
    return render(request, template, context, status=status)
