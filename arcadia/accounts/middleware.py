from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import timezone


def own_time_zone(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Shows times in the user's zone. For one who has none, a campaign's pages activate the campaign's."""

    def middleware(request: HttpRequest) -> HttpResponse:
        with timezone.override(request.user.time_zone or None if request.user.is_authenticated else None):
            return get_response(request)

    return middleware
