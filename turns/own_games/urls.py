from django.urls import path

from turns.own_games import views

pages = [
    path("game/", views.own_game, name="own_game"),
    path("game/<month:date>/", views.playing, name="playing"),
]
