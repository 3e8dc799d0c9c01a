from django.urls import path

from turns.views import birth, feeds, forecast, gazette, handbook, home, invitations, orders, people, press, report

urlpatterns = [
    path("birth/", birth.birth, name="birth"),
    path("gazette/feed/", feeds.feed, name="feed"),
    path("deadlines.ics", feeds.deadlines, name="deadlines"),
    path("manifest.json", feeds.manifest, name="manifest"),
    path("worker.js", feeds.service_worker, name="worker"),
    path("forecast/", forecast.forecast_page, name="forecast"),
    path("gazette/", gazette.gazette, name="gazette"),
    path("gazette/<month:month>/", gazette.gazette, name="gazette_of"),
    path("gazette/archive/", gazette.back_numbers, name="archive"),
    path("gazette/search/", gazette.search, name="search"),
    path("rules/", handbook.rules, name="rules"),
    path("rules/<slug:topic>/", handbook.rule, name="rule"),
    path("", home.home, name="home"),
    path("invitations/", invitations.board, name="invitations"),
    path("invitations/<int:number>/", invitations.answer, name="invitation"),
    path("orders/", orders.orders, name="orders"),
    path("people/", people.people, name="people"),
    path("people/<slug:key>/", people.life, name="person"),
    path("dead/", people.the_dead, name="dead"),
    path("character/", people.own_sheet, name="character"),
    path("press/", press.press, name="press"),
    path("press/<int:number>/", press.press, name="piece"),
    path("press/<int:number>/withdraw/", press.withdraw, name="withdraw"),
    path("letters/", press.letters, name="letters"),
    path("report/", report.report, name="report"),
    path("report/<month:month>/", report.report, name="report_of"),
]
