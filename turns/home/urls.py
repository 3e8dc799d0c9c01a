from django.urls import path

from turns.home.api import campaigns, world
from turns.home.views import birth, home, leaving

pages = [
    path("birth/", birth.birth, name="birth"),
    path("leave/", leaving.leave, name="leave"),
    path("", home.home, name="home"),
]
calls = [
    path("", campaigns.OneCampaign.as_view()),
    path("tables/", campaigns.CampaignTables.as_view()),
    path("characters/", world.Characters.as_view()),
    path("characters/<slug:key>/", world.OneCharacter.as_view()),
    path("world/<slug:kind>/", world.Rows.as_view()),
]
