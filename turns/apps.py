from importlib import import_module

from django.apps import AppConfig


class TurnsConfig(AppConfig):
    name = "turns"

    def ready(self) -> None:
        # A month is queued by its task's name, and Celery runs eagerly only those tasks that it has seen defined.
        import_module("turns.tasks")
