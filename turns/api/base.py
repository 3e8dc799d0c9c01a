"""What every endpoint shares: who is calling, how often, and what he may see."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import IO, Any

import msgspec
from django import forms
from django.conf import settings
from django.core.exceptions import NON_FIELD_ERRORS
from django.core.exceptions import ValidationError as FormError
from rest_framework import authentication, exceptions, pagination, parsers, permissions, renderers, throttling
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from arcadia.campaigns.access import Visit, find_visit
from arcadia.campaigns.models import Campaign
from arcadia.errors import RefusedError
from arcadia.limits import count_in_minute
from characters.models import Character
from characters.viewing import Viewpoint, viewpoint_of
from turns.models.tokens import Token, fingerprint

DEEPEST = 16


class BearerToken(authentication.TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[Any, Token]:
        token = Token.objects.select_related("user").filter(fingerprint=fingerprint(key), user__is_active=True).first()
        if token is None:
            raise exceptions.AuthenticationFailed("That token is unknown, or has been revoked.")
        return token.user, token


class PerMinute(throttling.BaseThrottle):
    def allow_request(self, request: Request, view: Any) -> bool:
        calls, self.seconds_left = count_in_minute(f"api:{request.user.pk or self.get_ident(request)}")
        return bool(calls <= settings.API_CALLS_A_MINUTE)

    def wait(self) -> float:
        return self.seconds_left


class ObjectParser(parsers.BaseParser):
    media_type = "application/json"

    def parse(self, stream: IO[Any], media_type: str | None = None, parser_context: Any = None) -> dict[str, Any]:
        try:
            document = msgspec.json.decode(stream.read(), type=dict[str, Any])
        except (ValueError, RecursionError) as error:
            raise exceptions.ParseError(f"The body must be a JSON object: {error}") from None
        level: list[Any] = [document]
        for _ in range(DEEPEST):
            level = [part for each in level if isinstance(each, dict | list) for part in _parts(each)]
        if level:
            raise exceptions.ParseError(f"The body is nested more than {DEEPEST} deep.")
        return document


def _parts(container: dict | list) -> Any:
    return container.values() if isinstance(container, dict) else container


class Paging(pagination.PageNumberPagination):
    page_size = 100
    page_size_query_param = "page_size"
    max_page_size = 500


class Conflict(exceptions.APIException):
    status_code = 409


class Endpoint(GenericAPIView):
    authentication_classes = [BearerToken, authentication.SessionAuthentication]
    permission_classes: Sequence[Any] = [permissions.AllowAny]
    throttle_classes = [PerMinute]
    parser_classes = [ObjectParser]
    renderer_classes = [renderers.JSONRenderer]
    pagination_class: Any = Paging
    metadata_class = None

    @cached_property
    def visit(self) -> Visit:
        return find_visit(self.kwargs["slug"], self.request.user)

    @cached_property
    def viewpoint(self) -> Viewpoint:
        return viewpoint_of(self.visit)

    @property
    def campaign(self) -> Campaign:
        return self.visit.campaign

    def page_of(self, things: Any, described: Any = lambda thing: thing) -> Response:
        page = [described(thing) for thing in self.paginate_queryset(things) or []]
        return self.get_paginated_response(self.get_serializer(page, many=True).data)

    def one(self, thing: Any, status: int = 200) -> Response:
        return Response(self.get_serializer(thing).data, status)

    def given(self, serializer: Any = None) -> Mapping[str, Any]:
        reader = (serializer or self.get_serializer_class())(data=self.request.data)
        reader.is_valid(raise_exception=True)
        found: Mapping[str, Any] = reader.validated_data
        return found

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, RefusedError):
            exc = Conflict(str(exc))
        elif isinstance(exc, FormError):
            exc = exceptions.ValidationError({"non_field_errors": exc.messages})
        return super().handle_exception(exc)


class PlayersEndpoint(Endpoint):
    permission_classes = [permissions.IsAuthenticated]

    @property
    def me(self) -> Character:
        if self.viewpoint.me is None:
            raise exceptions.PermissionDenied("You have no living character in this campaign.")
        return self.viewpoint.me


def saved(form: forms.BaseForm) -> Any:
    """The API writes through the very forms that the pages use."""
    if not form.is_valid():
        errors = {name: [str(message) for message in each] for name, each in form.errors.items()}
        if NON_FIELD_ERRORS in errors:
            errors["non_field_errors"] = errors.pop(NON_FIELD_ERRORS)
        raise exceptions.ValidationError(errors)
    return form.save()  # type: ignore[attr-defined]
