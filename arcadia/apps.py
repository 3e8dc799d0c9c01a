from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps
from django.core.checks import register

from arcadia.checks import check_settings


class ArcadiaConfig(AppConfig):
    name = "arcadia"
    default = True

    def ready(self) -> None:
        register(check_settings)


class GMAdminConfig(admin_apps.AdminConfig):
    default = False
    default_site = "arcadia.admin_site.GMSite"
