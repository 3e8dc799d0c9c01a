from django.urls import path

from arcadia.campaigns import views

app_name = "campaigns"
urlpatterns = [
    path("join/", views.join, name="join"),
    path("join/<slug:invitation>/", views.accept_invitation, name="invitation"),
    path("own-eyes/", views.stop_seeing_as, name="stop_seeing_as"),
]
