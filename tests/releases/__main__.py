import os
from importlib import import_module
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command

with TemporaryDirectory() as folder:
    os.environ.update(DJANGO_SETTINGS_MODULE="arcadia.settings", ARCADIA_DATA_DIR=folder)
    os.environ.pop("DATABASE_URL", None)
    os.environ.pop("REDIS_URL", None)
    django.setup()
    call_command("migrate", verbosity=0)
    import_module("tests.releases.keeping").keep_everything()
