import os

from celery import Celery, signals

from arcadia.engine.garbage import collect_seldom

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "arcadia.settings")

app = Celery("arcadia")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# The current app is per thread; web and ticker threads fall back on the default one.
app.set_default()
signals.worker_init.connect(collect_seldom)
