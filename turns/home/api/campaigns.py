from typing import Any

from django.db.models import Q
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from arcadia.campaigns.models import Campaign
from arcadia.engine.tables import all_tables
from turns.api.base import Endpoint
from turns.api.schema import MonthField


class CampaignSerializer(serializers.Serializer):
    slug = serializers.CharField()
    name = serializers.CharField()
    description = serializers.CharField()
    month = MonthField()
    open_to_all = serializers.BooleanField()
    paused = serializers.BooleanField()
    time_zone = serializers.CharField()


class TurnSerializer(serializers.Serializer):
    month = MonthField()
    state = serializers.CharField(help_text="open, closed, review or failed.")
    deadline = serializers.DateTimeField()
    petitions_close = serializers.DateTimeField()
    commitment = serializers.CharField(help_text="The SHA-256 of the month’s seed.")


class OverviewSerializer(serializers.Serializer):
    campaign = CampaignSerializer()
    turn = TurnSerializer(allow_null=True)
    role = serializers.CharField(allow_null=True)
    me = serializers.CharField(allow_null=True, help_text="The key of your living character.")


class Campaigns(Endpoint):
    serializer_class = CampaignSerializer

    @extend_schema(operation_id="campaigns_list", responses=CampaignSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The listed campaigns, and your own."""
        seen = Q(listed=True, private=False) | Q(memberships__user=request.user.pk or 0)
        return self.page_of(Campaign.objects.filter(seen).distinct().order_by("slug"))


class OneCampaign(Endpoint):
    serializer_class = OverviewSerializer

    def get(self, request: Request, slug: str) -> Response:
        """A campaign, its month under way, and your place in it."""
        turn = self.campaign.turns.current().first()
        return self.one(
            {"campaign": self.campaign, "turn": turn, "role": self.visit.role, "me": self.viewpoint.viewer or None}
        )


class CampaignTables(Endpoint):
    @extend_schema(responses={200: {"type": "object", "additionalProperties": {"type": "object"}}})
    def get(self, request: Request, slug: str) -> Response:
        """Every figure of the game, under this campaign’s house rules."""
        month = self.viewpoint.month
        documents: dict[str, Any] = {
            topic: month.tables.document(table)
            for topic, table in all_tables().items()
            if topic not in month.switches.left_out
        }
        return Response(documents)
