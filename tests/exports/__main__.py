import os
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command

with TemporaryDirectory() as folder:
    os.environ.update(DJANGO_SETTINGS_MODULE="arcadia.settings", ARCADIA_DATA_DIR=folder)
    os.environ.pop("DATABASE_URL", None)
    os.environ.pop("REDIS_URL", None)
    django.setup()
    call_command("migrate", verbosity=0)
    campaign = import_module("tests.exports.specimen").eventful_game().campaign
    path = Path(__file__).with_name(f"{version('arcadia')}.json")
    call_command("export", campaign.slug, path)
    call_command("verify", path)
