"""What is wrong with the environment's settings, and how to put it right."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core import checks


def check_settings(**_: Any) -> list[checks.CheckMessage]:
    return [*errors(), *(production_warnings() if settings.PRODUCTION else ())]


def is_an_origin(address: str) -> bool:
    site = urlsplit(address)
    return site.scheme in ("http", "https") and bool(site.hostname) and not site.path


def errors() -> Iterator[checks.Error]:
    if not is_an_origin(settings.SITE_URL):
        yield checks.Error(
            f"SITE_URL is “{settings.SITE_URL}”, which is not the address of a site.",
            hint="Give the scheme and host and no path, as in https://paris.example.org.",
            id="arcadia.E001",
        )
    if settings.REDIS_URL and not settings.DATABASE_URL:
        yield checks.Error(
            "REDIS_URL is set, but DATABASE_URL is not.",
            hint="Set both for production, or neither to run embedded.",
            id="arcadia.E002",
        )
    if settings.DATABASE_URL and not settings.DATABASE_URL.startswith(("postgres://", "postgresql://")):
        yield checks.Error(
            "DATABASE_URL does not name a PostgreSQL database.",
            hint="Write postgres://USER:PASSWORD@HOST/NAME, or unset it to use the embedded database.",
            id="arcadia.E003",
        )
    if settings.REDIS_URL and not settings.REDIS_URL.startswith(("redis://", "rediss://")):
        yield checks.Error(
            "REDIS_URL does not name a Redis server.", hint="Write redis://HOST:6379/0.", id="arcadia.E004"
        )
    for origin in settings.WEBHOOK_ORIGINS:
        if not is_an_origin(origin):
            yield checks.Error(
                f"WEBHOOK_ORIGINS holds “{origin}”, which is not the address of a site.",
                hint="Give the scheme and host and no path, as in https://discord.com.",
                id="arcadia.E005",
            )


def production_warnings() -> Iterator[checks.Warning]:
    if settings.SITE_URL == "https://localhost":
        yield checks.Warning(
            "SITE_URL is not set, so the site answers only as localhost and links in mail lead nowhere.",
            hint="Set it to the address that players use, as in https://paris.example.org.",
            id="arcadia.W001",
        )
    if settings.EMAIL_URL == "consolemail://":
        yield checks.Warning(
            "EMAIL_URL is not set, so mail is printed to the log and nobody can reset a password.",
            hint="Set it to smtp+tls://USER:PASSWORD@HOST:587.",
            id="arcadia.W002",
        )
