"""The API. Each package lists its own calls."""

from django.urls import include, path

from turns.api import reference
from turns.gazette import urls as gazette
from turns.home import urls as home
from turns.home.api.campaigns import Campaigns
from turns.sheet import urls as sheet
from turns.talk import urls as talk

urlpatterns = [
    path("", reference.reference, name="api"),
    path("schema/", reference.schema, name="api_schema"),
    path("campaigns/", Campaigns.as_view()),
    path("campaigns/<slug:slug>/", include([*home.calls, *gazette.calls, *sheet.calls, *talk.calls])),
]
