from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.http import require_safe

from characters.models import Character
from characters.viewing import Viewpoint, game_page
from military.rules.marching import expected_tour
from turns.advice.aims import course_of
from turns.diary.invitations import open_to
from turns.gazette.highlights import highlights
from turns.gm.undo import just_undone
from turns.models import Gazette, Report, Turn
from turns.sheet.answering import put_to
from turns.sheet.cautions import forgotten_occasions
from turns.sheet.current import CurrentSheet
from turns.sheet.tally import tally_of
from turns.talk.reading import unread_letters

LEADERS_SHOWN = 5
ENTRIES_SHOWN = 5


@require_safe
@game_page
def home(request: HttpRequest, viewpoint: Viewpoint) -> HttpResponseBase:
    campaign, men = viewpoint.campaign, viewpoint.month.men()
    turn = campaign.turns.current().first()
    gazettes = Gazette.objects.filter(turn__campaign=campaign, turn__state=Turn.State.PUBLISHED)
    context: dict[str, Any] = {
        "turn": turn,
        "gazette": gazettes.order_by("-turn__month").values("headline", "turn__month").first(),
        "leaders": sorted(men, key=lambda man: (-man.social_level, -man.status))[:LEADERS_SHOWN],
        "population": len(men),
        "undone": viewpoint.visit.user and just_undone(campaign, viewpoint.visit.user),
    }
    if viewpoint.me and turn:
        current = CurrentSheet(viewpoint, viewpoint.me)
        current.turn = turn
        return viewpoint.render(
            request, "turns/home/player.html", **context, **last_month(viewpoint.me), **this_month(current)
        )
    if viewpoint.visit.may_play:
        departed = Character.objects.filter(campaign=campaign, player=viewpoint.visit.user).exclude(left_in=None)
        context["departed"] = departed.order_by("-left_in").first()
    return viewpoint.render(request, "turns/home/home.html", **context)


def this_month(current: CurrentSheet) -> dict[str, Any]:
    course = course_of(current.known, current.man)
    rehearsal = current.rehearsal(current.draft())
    as_he_stands = {
        "level": current.man.social_level,
        "cash": current.man.cash,
        "whereabouts": current.man.get_whereabouts_display(),
        "away": not current.man.in_paris,
        "ill": current.man.ill,
        "endurance": current.man.endurance,
        "marching": current.man.in_paris and expected_tour(current.known, current.man) is not None,
    }
    questions = put_to(rehearsal.walk().parsed.sheet, rehearsal.questions, current.post.received)
    return {
        "current": current,
        "now": as_he_stands,
        "tally": tally_of(rehearsal),
        "forgotten": list(forgotten_occasions(rehearsal.month, rehearsal.man)),
        "problems": rehearsal.problems,
        "unanswered": [each for each in questions if not each.given],
        "course": course,
        "letters": unread_letters(current.viewpoint.visit),
        "invitations": open_to(current),
        "understudies": current.viewpoint.visit.account.characters.filter(campaign=current.viewpoint.campaign).exclude(
            understudy=None
        ),
    }


def last_month(man: Character) -> dict[str, Any]:
    reports = Report.objects.filter(character=man.pk, turn__state=Turn.State.PUBLISHED).select_related("turn")
    report = reports.order_by("-turn__month").first()
    return {"report": report, "happenings": highlights(report.entries(), ENTRIES_SHOWN) if report else []}
