from collections.abc import Iterator
from itertools import groupby, islice
from operator import attrgetter
from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from arcadia.engine.calendar import Date
from arcadia.engine.facts import Fact
from turns.api.base import Endpoint, Paging
from turns.api.schema import MonthField
from turns.gazette.facts.finding import Wanted, known_facts, private_facts, public_facts
from turns.gazette.views.report import reports_of
from turns.models import Report

MOST_KINDS = 50
KEY = r"^[-\w.]{1,200}$"
#: A month, and how many of its facts have been given already.
Cursor = tuple[Date, int]


@extend_schema_field(str)
class CursorField(MonthField):
    def to_internal_value(self, data: Any) -> Any:
        month, _, count = str(data).partition(".")
        return super().to_internal_value(month), serializers.IntegerField(min_value=0).run_validation(count)


class FactQuerySerializer(serializers.Serializer):
    month = MonthField(required=False, help_text="Only this month.")
    since = MonthField(required=False, help_text="This month and later.")
    until = MonthField(required=False, help_text="This month and earlier.")
    week = serializers.IntegerField(required=False, min_value=0, max_value=4, help_text="0 is outside the weeks.")
    kind = serializers.ListField(
        child=serializers.RegexField(KEY), default=list, max_length=MOST_KINDS, help_text="Repeat it for several."
    )
    person = serializers.RegexField(KEY, default="", help_text="The key of a character or a lady.")
    role = serializers.RegexField(KEY, default="", help_text="The role that the person, or else anyone, fills.")
    audience = serializers.ChoiceField(["all", "public", "mine"], default="all")
    page_size = serializers.IntegerField(min_value=1, max_value=Paging.max_page_size, default=Paging.page_size)
    cursor = CursorField(required=False, help_text="As `next` gives it.")


class NamedSerializer(serializers.Serializer):
    kind = serializers.CharField(help_text="`character`, `lady` or `npc`; of a thing, `holding` or `expedition`.")
    key = serializers.CharField(allow_blank=True)
    name = serializers.CharField()


class FactSerializer(serializers.Serializer):
    kind = serializers.CharField()
    month = serializers.CharField()
    number = serializers.IntegerField(help_text="How many public events came before it that month.")
    week = serializers.IntegerField()
    audience = serializers.CharField(allow_blank=True, help_text="Your character's key, or empty for everyone.")
    also_public = serializers.BooleanField(help_text="It is your account of the public event of the same number.")
    place = serializers.CharField(allow_blank=True)
    people = serializers.DictField(child=NamedSerializer(many=True))
    things = serializers.DictField(child=NamedSerializer(many=True))
    values = serializers.DictField()
    link = serializers.CharField(allow_blank=True)


class FactPageSerializer(serializers.Serializer):
    next = serializers.URLField(allow_null=True)
    results = FactSerializer(many=True)


class FactList(Endpoint):
    serializer_class = FactPageSerializer
    pagination_class = None

    @extend_schema(parameters=[FactQuerySerializer])
    def get(self, request: Request, slug: str) -> Response:
        """What happened in published months, earliest first: all that is public, and what your reports told you."""
        query = FactQuerySerializer(data=request.query_params)
        query.is_valid(raise_exception=True)
        asked = query.validated_data
        size, start = asked["page_size"], asked.get("cursor")
        found = numbered(self.facts(asked["audience"], wanted_by(asked)))
        page = list(islice(((at, fact) for at, fact in found if start is None or at >= start), size + 1))
        following = self.address_from(page[size][0]) if page[size:] else None
        return self.one({"next": following, "results": [fact for _, fact in page[:size]]})

    def facts(self, audience: str, wanted: Wanted) -> Iterator[Fact]:
        reports = reports_of(self.visit) if self.visit.may_play else Report.objects.none()
        if audience == "public":
            return public_facts(self.campaign, wanted)
        return private_facts(reports, wanted) if audience == "mine" else known_facts(self.campaign, reports, wanted)

    def address_from(self, cursor: Cursor) -> str:
        month, count = cursor
        return replace_query_param(self.request.build_absolute_uri(), "cursor", f"{month.iso}.{count}")


def wanted_by(asked: dict[str, Any]) -> Wanted:
    firsts = [asked[name] for name in ("month", "since") if name in asked] + list(asked.get("cursor", ())[:1])
    lasts = [asked[name] for name in ("month", "until") if name in asked]
    since, until = max(firsts, default=None), min(lasts, default=None)
    return Wanted(since, until, asked["kind"], asked["person"], asked["role"], asked.get("week"))


def numbered(facts: Iterator[Fact]) -> Iterator[tuple[Cursor, Fact]]:
    for month, of_the_month in groupby(facts, attrgetter("month")):
        date = Date.parse(month)
        yield from (((date, count), fact) for count, fact in enumerate(of_the_month))
