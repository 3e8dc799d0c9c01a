from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.http import require_safe

from characters.models import Character
from characters.viewing import Sight, game_page
from turns.desk.undo import just_undone
from turns.models import Gazette, Report, Turn
from turns.models.press import Letter
from turns.ordering.answering import put_to
from turns.ordering.desk import Desk
from turns.ordering.first_months import offered_to
from turns.ordering.rehearsal import Rehearsal
from turns.ordering.sifting import sift
from turns.ordering.tally import tally_of
from turns.press.invitations import open_to
from turns.reports import highlights

LEADERS_SHOWN = 5
ENTRIES_SHOWN = 5


@require_safe
@game_page
def home(request: HttpRequest, sight: Sight) -> HttpResponseBase:
    campaign, men = sight.campaign, sight.month.men()
    turn = campaign.turns.current().first()
    gazettes = Gazette.objects.filter(turn__campaign=campaign, turn__state=Turn.State.PUBLISHED)
    context: dict[str, Any] = {
        "turn": turn,
        "gazette": gazettes.order_by("-turn__month").values("headline", "turn__month").first(),
        "leaders": sorted(men, key=lambda man: (-man.social_level, -man.status))[:LEADERS_SHOWN],
        "population": len(men),
        "undone": sight.visit.user and just_undone(campaign, sight.visit.user),
    }
    if sight.me and turn:
        desk = Desk(sight, sight.me)
        desk.turn = turn
        return sight.render(request, "turns/home_player.html", **context, **last_month(sight.me), **this_month(desk))
    if sight.visit.may_play:
        departed = Character.objects.filter(campaign=campaign, player=sight.visit.user).exclude(left_in=None)
        context["departed"] = departed.order_by("-left_in").first()
    return sight.render(request, "turns/home.html", **context)


def this_month(desk: Desk) -> dict[str, Any]:
    rehearsal = Rehearsal(desk.sight.month, desk.man, sift(desk.draft()))
    as_he_stands = {
        "level": desk.man.social_level,
        "cash": desk.man.cash,
        "whereabouts": desk.man.get_whereabouts_display(),
        "ill": desk.man.ill,
    }
    questions = put_to(rehearsal.walk().sifted.sheet, rehearsal.questions, desk.post.received)
    return {
        "desk": desk,
        "now": as_he_stands,
        "tally": tally_of(rehearsal),
        "problems": rehearsal.problems,
        "unanswered": [each for each in questions if not each.given],
        "first_months": offered_to(desk),
        "letters": Letter.objects.filter(to=desk.man.pk, read=False).count(),
        "invitations": len(open_to(desk)),
        "understudies": desk.sight.visit.account.characters.filter(campaign=desk.sight.campaign).exclude(
            understudy=None
        ),
    }


def last_month(man: Character) -> dict[str, Any]:
    reports = Report.objects.filter(character=man.pk, turn__state=Turn.State.PUBLISHED).select_related("turn")
    report = reports.order_by("-turn__month").first()
    return {"report": report, "happenings": highlights(report.entries(), ENTRIES_SHOWN) if report else []}
