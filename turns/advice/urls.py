from django.urls import path

from turns.advice import views

pages = [
    path("suggestions/", views.suggestions, name="suggestions"),
    path("suggestions/aim/", views.choose_aim, name="choose_aim"),
    path("suggestions/take/", views.take, name="take_suggestion"),
]
