"""Published months."""

import msgspec
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from arcadia.engine.calendar import Date
from characters.models import Exhibit
from turns.api.base import Endpoint, PlayersEndpoint
from turns.api.schema import MonthField, struct_field
from turns.gazette.archive import gazettes
from turns.gazette.views.report import reports_of

MONTH = OpenApiParameter("month", str, "path", pattern="^[0-9]{4}-[0-9]{2}$")


class NumberSerializer(serializers.Serializer):
    month = MonthField(source="turn.month")
    headline = serializers.CharField()
    published_at = serializers.DateTimeField(source="turn.published_at")
    seed = serializers.CharField(source="turn.seed")


class GazetteSerializer(NumberSerializer):
    edition = struct_field("Edition")


class AccountSerializer(serializers.Serializer):
    month = MonthField(source="turn.month")
    character = serializers.CharField(source="character.key")
    social_level = serializers.IntegerField()
    status = serializers.IntegerField()
    cash = serializers.IntegerField()


class ReportSerializer(AccountSerializer):
    entries = serializers.ListField(child=struct_field("Entry"))


class ExhibitSerializer(serializers.Serializer):
    month = MonthField()
    kind = serializers.CharField()
    key = serializers.CharField()
    document = serializers.JSONField()


class Gazettes(Endpoint):
    serializer_class = NumberSerializer

    @extend_schema(operation_id="gazettes_list", responses=NumberSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """The published gazettes, latest first."""
        return self.page_of(gazettes(self.campaign).select_related("turn").defer("document", "rolls", "words"))


class OneGazette(Endpoint):
    serializer_class = GazetteSerializer

    @extend_schema(parameters=[MONTH])
    def get(self, request: Request, slug: str, month: Date) -> Response:
        """One gazette, whole."""
        return self.one(get_object_or_404(gazettes(self.campaign), turn__month=month))


class Exhibits(Endpoint):
    serializer_class = ExhibitSerializer

    @extend_schema(parameters=[MONTH], responses=ExhibitSerializer(many=True))
    def get(self, request: Request, slug: str, month: Date) -> Response:
        """That month’s duels, battles and your own raids, in full."""
        found = (
            Exhibit.objects.filter(campaign=self.campaign, month=month).shown_to(self.viewpoint.viewer).order_by("pk")
        )
        return self.page_of(found, lambda each: vars(each) | {"document": msgspec.json.decode(each.document)})


class Reports(PlayersEndpoint):
    serializer_class = AccountSerializer

    @extend_schema(operation_id="reports_list", responses=AccountSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """Your private reports, latest first."""
        return self.page_of(reports_of(self.visit).select_related("turn", "character").defer("document", "facts"))


class OneReport(PlayersEndpoint):
    serializer_class = ReportSerializer

    @extend_schema(parameters=[MONTH])
    def get(self, request: Request, slug: str, month: Date) -> Response:
        """Every crown, SP and die of one of your months."""
        return self.one(get_object_or_404(reports_of(self.visit).filter(turn__month=month)[:1]))
