from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import render

from arcadia.campaigns.access import Visit, campaign_page
from arcadia.engine.calendar import Date
from turns.gazette.statement import statement
from turns.models import Report, Turn


def reports_of(visit: Visit) -> QuerySet[Report]:
    """Of every character that he has played here, latest first."""
    own = Report.objects.filter(character__campaign=visit.campaign, character__player=visit.account)
    return own.filter(turn__state=Turn.State.PUBLISHED).order_by("-turn__month")


@campaign_page(needs="player")
def report(request: HttpRequest, visit: Visit, month: Date | None = None) -> HttpResponseBase:
    reports = reports_of(visit)
    wanted = reports if month is None else reports.filter(turn__month=month)
    found = wanted.select_related("turn", "character").first()
    if found is None and month is not None:
        raise Http404("You have no report for that month.")
    context = {"report": found, "months": reports.values_list("turn__month", flat=True)}
    return render(
        request, "turns/gazette/report.html", context | {"statement": found and statement(found.entries(), found.cash)}
    )
