"""A month in review, as its readers will see it."""

from django.http import Http404, HttpRequest, HttpResponseBase
from django.urls import path

from characters.models import Character
from turns.gazette.press.column import with_press
from turns.gazette.printing import printed
from turns.gazette.statement import statement
from turns.gm.desk import Desk
from turns.gm.views.base import desk_page, show, visit
from turns.lifecycle.overruling import reworded, wordings_for


@desk_page
def gazette(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    edition = with_press(desk.turn, reworded(desk.outcome.edition, wordings_for(desk.turn)))
    paper = printed(edition, desk.campaign.get_absolute_url())
    visit(request, desk)
    return show(request, desk, "gazette", "Preview", date=desk.turn.month, paper=paper)


@desk_page
def reports(request: HttpRequest, desk: Desk) -> HttpResponseBase:
    accounts = desk.outcome.accounts
    men = Character.objects.filter(Character.live, campaign=desk.campaign).order_by("temperament", "name")
    rows = [(man, accounts[man.key]) for man in men if man.key in accounts]
    return show(request, desk, "reports", f"Reports for {desk.turn}", rows=rows)


@desk_page
def report(request: HttpRequest, desk: Desk, key: str) -> HttpResponseBase:
    man, account = Character.objects.filter(campaign=desk.campaign, key=key).first(), desk.outcome.accounts.get(key)
    if not (man and account):
        raise Http404
    visit(request, desk)
    return show(
        request,
        desk,
        "report",
        man.name,
        man=man,
        account=account,
        statement=statement(account.entries(), account.cash),
    )


urlpatterns = [
    path("gazette/", gazette, name="desk_gazette"),
    path("reports/", reports, name="desk_reports"),
    path("reports/<slug:key>/", report, name="desk_report"),
]
