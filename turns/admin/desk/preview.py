"""A month in review, as its readers will see it."""

from django.http import Http404, HttpRequest, HttpResponseBase
from django.urls import path

from characters.models import Character
from turns.admin.desk.page import desk_page, show, visit
from turns.desk.chair import Chair
from turns.gazette.printing import printed
from turns.lifecycle.overruling import reworded, wordings_for
from turns.press.column import with_press
from turns.views.report import statement


@desk_page
def gazette(request: HttpRequest, chair: Chair) -> HttpResponseBase:
    edition = with_press(chair.turn, reworded(chair.outcome.edition, wordings_for(chair.turn)))
    news, tables = printed(edition, chair.campaign.get_absolute_url())
    visit(request, chair)
    return show(request, chair, "gazette", "Preview", date=chair.turn.month, news=news, tables=tables)


@desk_page
def reports(request: HttpRequest, chair: Chair) -> HttpResponseBase:
    accounts = chair.outcome.accounts
    men = Character.objects.filter(Character.live, campaign=chair.campaign).order_by("temperament", "name")
    rows = [(man, accounts[man.key]) for man in men if man.key in accounts]
    return show(request, chair, "reports", f"Reports for {chair.turn}", rows=rows)


@desk_page
def report(request: HttpRequest, chair: Chair, key: str) -> HttpResponseBase:
    man, account = Character.objects.filter(campaign=chair.campaign, key=key).first(), chair.outcome.accounts.get(key)
    if not (man and account):
        raise Http404
    visit(request, chair)
    return show(request, chair, "report", man.name, man=man, account=account, statement=statement(account.entries()))


urlpatterns = [
    path("gazette/", gazette, name="desk_gazette"),
    path("reports/", reports, name="desk_reports"),
    path("reports/<slug:key>/", report, name="desk_report"),
]
