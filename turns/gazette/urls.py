from django.urls import path

from turns.gazette import api
from turns.gazette.facts.api import FactList
from turns.gazette.press import api as press_api
from turns.gazette.views import back_numbers, fairness, feeds, gazette, people, press, reading_on, report

pages = [
    path("gazette/feed/", feeds.feed, name="feed"),
    path("deadlines.ics", feeds.deadlines, name="deadlines"),
    path("manifest.json", feeds.manifest, name="manifest"),
    path("worker.js", feeds.service_worker, name="worker"),
    path("gazette/", gazette.gazette, name="gazette"),
    path("gazette/<month:month>/", gazette.gazette, name="gazette_of"),
    path("gazette/archive/", gazette.back_numbers, name="archive"),
    path("gazette/archive/<month:month>/", back_numbers.back_number, name="back_number"),
    path("gazette/threads/", reading_on.threads, name="running_stories"),
    path("gazette/threads/<slug:key>/", reading_on.thread, name="running_story"),
    path("gazette/volume/<int:year>/", reading_on.volume, name="volume"),
    path("gazette/search/", gazette.search, name="search"),
    path("dice/", fairness.dice, name="dice"),
    path("dice/<month:month>/", fairness.dice, name="dice_of"),
    path("rulings/", fairness.rulings, name="rulings"),
    path("people/", people.people, name="people"),
    path("people/<slug:key>/", people.life, name="person"),
    path("dead/", people.the_dead, name="dead"),
    path("character/", people.own_sheet, name="character"),
    path("press/", press.press, name="press"),
    path("press/<int:number>/", press.press, name="piece"),
    path("press/<int:number>/withdraw/", press.withdraw, name="withdraw"),
    path("report/", report.report, name="report"),
    path("report/<month:month>/", report.report, name="report_of"),
]
calls = [
    path("gazettes/", api.Gazettes.as_view()),
    path("gazettes/<month:month>/", api.OneGazette.as_view()),
    path("gazettes/<month:month>/exhibits/", api.Exhibits.as_view()),
    path("facts/", FactList.as_view()),
    path("reports/", api.Reports.as_view()),
    path("reports/<month:month>/", api.OneReport.as_view()),
    path("press/", press_api.Pieces.as_view()),
    path("press/<int:number>/", press_api.OnePiece.as_view()),
]
