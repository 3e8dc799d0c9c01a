from celery import shared_task
from django.core.management import call_command

from arcadia.health import record_heartbeat
from arcadia.writes import receipts


@shared_task
def heartbeat() -> None:
    record_heartbeat()


@shared_task
def clear_sessions() -> None:
    call_command("clearsessions")


@shared_task
def clear_receipts() -> None:
    receipts.forget_old()
