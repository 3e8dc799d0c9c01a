"""The site's routes. The game's apps are named, not imported, because they lie above this package."""

from django.apps import apps
from django.conf import settings
from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path, register_converter
from django.utils.module_loading import module_has_submodule

from arcadia.campaigns.views import front_page
from arcadia.engine.calendar import Date
from arcadia.health import healthz


class MonthConverter:
    regex = "[0-9]{4}-[0-9]{2}"

    def to_python(self, value: str) -> Date:
        return Date.parse(value)

    def to_url(self, value: int | str) -> str:
        return value if isinstance(value, str) else Date(value).iso


def has(app: str, module: str) -> bool:
    return module_has_submodule(apps.get_app_config(app).module, module)


register_converter(MonthConverter, "month")

urlpatterns: list[URLPattern | URLResolver] = [
    path("", front_page, name="front_page"),
    path("accounts/", include("arcadia.accounts.urls")),
    path("healthz", healthz, name="healthz"),
    path("admin/", admin.site.urls),
    path("c/<slug:slug>/", include("arcadia.campaigns.urls")),
    *(path("c/<slug:slug>/", include((f"{app}.urls", app))) for app in settings.GAME_APPS if has(app, "urls")),
]
if has("turns", "api.urls"):
    urlpatterns.append(path("api/v1/", include("turns.api.urls")))
if has("turns", "site_urls"):
    urlpatterns.append(path("", include("turns.site_urls")))
