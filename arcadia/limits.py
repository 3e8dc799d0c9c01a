"""Limits on how large and how frequent requests may be. Signing in and up have allauth's own."""

import time
from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.core.cache import cache
from django.http import Http404, HttpRequest, HttpResponseBase, QueryDict
from django.shortcuts import render
from redis import RedisError

View = Callable[..., HttpResponseBase]


def rate_limit(per_minute: int, methods: tuple[str, ...] | None = None) -> Callable[[View], View]:
    """Answers 429 once a user, or an address that is not signed in, has called this view so often in one minute."""

    def decorate(view: View) -> View:
        @wraps(view)
        def limited(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            if methods and request.method not in methods:
                return view(request, *args, **kwargs)
            caller = request.user.pk or get_adapter().get_client_ip(request)
            calls, seconds_left = count_in_minute(f"{view.__module__}.{view.__qualname__}:{caller}")
            if calls <= per_minute:
                return view(request, *args, **kwargs)
            response = render(request, "429.html", status=429)
            response["Retry-After"] = seconds_left
            return response

        return limited

    return decorate


def count_in_minute(name: str) -> tuple[int, int]:
    """Count one more call. Returns how many there have been this minute, and the seconds left of it."""
    minute, second = divmod(int(time.time()), 60)
    return count(f"rate:{name}:{minute}"), 60 - second


def count(key: str) -> int:
    try:
        return 1 if cache.add(key, 1, timeout=120) else cache.incr(key)
    except (RedisError, ValueError):  # Redis is down or was just emptied, which must not cost a player his orders.
        return 0


def no_nul(get_response: View) -> View:
    """No key holds this character, and PostgreSQL would fail on being asked for one that did.

    In a query it becomes the replacement character, which finds nothing either.
    """

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if "\0" in request.path:
            raise Http404
        if "%00" in request.META.get("QUERY_STRING", ""):
            request.GET = QueryDict(request.META["QUERY_STRING"].replace("%00", "%EF%BF%BD"))
        return get_response(request)

    return middleware


def size_limit(get_response: View) -> View:
    """Refuses a request by its declared length, before Django reads any of it."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if (
            request.content_type == "multipart/form-data"
            and request.path.startswith("/admin/")
            and request.user.is_active
        ):
            limit = settings.UPLOAD_MAX_SIZE
        length = request.headers.get("Content-Length", "")
        if length.isdecimal() and int(length) > limit:
            return render(request, "413.html", {"limit": limit}, status=413)
        return get_response(request)

    return middleware
