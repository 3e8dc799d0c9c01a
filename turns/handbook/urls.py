from django.urls import path

from turns.handbook import views

pages = [
    path("rules/", views.rules, name="rules"),
    path("rules/<slug:topic>/", views.rule, name="rule"),
]
