"""`arcadia`: Django's manage.py, which also makes and migrates the embedded database when a command needs it."""

import sys

import django
from django.apps import apps
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command, execute_from_command_line, get_commands
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from arcadia.engine.garbage import collect_seldom
from arcadia.engine.upgrades import RELEASE

NEED_NO_DATABASE = {
    "check",
    "diffsettings",
    "findstatic",
    "makemigrations",
    "sendtestemail",
    "spectacular",
    "try",
    "verify",
}
# These must see the database as it is.
NEED_NO_MIGRATING = {"migrate", "showmigrations"}
# These play many months, and serve no pages.
PLAY_MONTHS = {"balance", "death_rates", "simulate", "try", "verify"}


def main() -> None:
    try:
        embedded = not settings.PRODUCTION
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    if embedded:
        prepare_for(sys.argv[1:])
    if PLAY_MONTHS.intersection(sys.argv[1:2]):
        collect_seldom()
    execute_from_command_line()


def prepare_for(arguments: list[str]) -> None:
    command = arguments[0] if arguments else "help"
    standard_rules = command == "balance" and not any(each.startswith("--ca") for each in arguments)
    if command in NEED_NO_DATABASE or standard_rules or {"-h", "--help"} & set(arguments):
        if not settings.DATABASE_URL:
            settings.DATABASES["default"]["NAME"] = ":memory:"
        return
    django.setup()
    if command in get_commands():
        make_data_folder()
        if command not in NEED_NO_MIGRATING:
            migrate()


def make_data_folder() -> None:
    try:
        settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not settings.SECRET_KEY_FILE.exists():
            settings.SECRET_KEY_FILE.touch(mode=0o600)
            settings.SECRET_KEY_FILE.write_text(settings.SECRET_KEY)
    except OSError as error:
        sys.exit(f"Cannot keep data in {settings.DATA_DIR}: {error.strerror}. Set ARCADIA_DATA_DIR to another folder.")


def migrate() -> None:
    executor = MigrationExecutor(connection)
    of_other_releases = apps.get_model("campaigns.Campaign").objects.exclude(release=RELEASE)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()) or of_other_releases.exists():
        call_command("migrate", verbosity=0, interactive=False)
