"""/healthz: whether the database answers and the scheduler runs."""

import datetime

from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from arcadia.models import Heartbeat

LONGEST_SILENCE = datetime.timedelta(minutes=5)


def record_heartbeat() -> None:
    Heartbeat.objects.bulk_create(
        [Heartbeat(pk=1, at=timezone.now())], update_conflicts=True, unique_fields=["pk"], update_fields=["at"]
    )


@require_safe
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    try:
        scheduler = Heartbeat.objects.filter(at__gte=timezone.now() - LONGEST_SILENCE).exists()
    except Error:
        return JsonResponse({"database": False, "scheduler": False}, status=503)
    return JsonResponse({"database": True, "scheduler": scheduler}, status=200 if scheduler else 503)
