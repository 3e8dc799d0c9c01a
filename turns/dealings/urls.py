from django.urls import path

from turns.dealings import views

pages = [
    path("rivals/", views.rivals, name="rivals"),
    path("rivals/<slug:key>/", views.rival, name="rival"),
]
