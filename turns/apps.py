from importlib import import_module

from django.apps import AppConfig
from django.core.checks import register
from django.db.models.signals import post_migrate


class TurnsConfig(AppConfig):
    name = "turns"

    def ready(self) -> None:
        # A month is queued by its task's name, and Celery runs eagerly only those tasks that it has seen defined.
        import_module("turns.tasks")
        register(import_module("turns.checks").check_game)
        post_migrate.connect(import_module("turns.lifecycle.upgrading").upgrade_campaigns, sender=self)
