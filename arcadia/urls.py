"""The site's routes. The game's apps are named, not imported, because they lie above this package."""

from django.contrib import admin
from django.urls import include, path, register_converter

from arcadia.campaigns.views import front_page
from arcadia.engine.calendar import Date
from arcadia.health import healthz
from arcadia.writes.unsent import after_signing_in


class MonthConverter:
    regex = "[0-9]{4}-[0-9]{2}"

    def to_python(self, value: str) -> Date:
        return Date.parse(value)

    def to_url(self, value: int | str) -> str:
        return value if isinstance(value, str) else Date(value).iso


register_converter(MonthConverter, "month")

APPS_WITH_PAGES = ["society", "military", "duelling", "domains", "turns"]

urlpatterns = [
    path("", front_page, name="front_page"),
    path("", include("turns.site_urls")),
    path("accounts/", include("arcadia.accounts.urls")),
    path("unsent/", after_signing_in, name="unsent"),
    path("healthz", healthz, name="healthz"),
    path("admin/", admin.site.urls),
    path("api/v1/", include("turns.api_urls")),
    *(path("c/<slug:slug>/", include((f"{app}.urls", app))) for app in APPS_WITH_PAGES),
]
