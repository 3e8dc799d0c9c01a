# Imported with the package, so that every `shared_task` belongs to this app.
from arcadia.celery import app as celery_app

__all__ = ["celery_app"]
