"""The world, from the viewer's own copy of it: what he does not know is not there to be sent."""

from typing import Any

import msgspec
from django.http import Http404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import exceptions, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from arcadia.engine.calendar import Date
from arcadia.engine.layout import layout
from arcadia.engine.rows import GameRow, game_models
from characters.models import Character, Weapon
from characters.rules.money import principal
from characters.viewing import viewpoint_of
from turns.api.base import Endpoint
from turns.api.schema import MonthField
from turns.gazette.listings import by_standing, standing_of
from turns.lifecycle.births import LONGEST_NAME, enrol


class SecretsSerializer(serializers.Serializer):
    cash = serializers.IntegerField()
    debt = serializers.IntegerField(help_text="To the moneylenders, before interest.")
    allowance = serializers.IntegerField()
    strength = serializers.IntegerField()
    constitution = serializers.IntegerField()
    endurance = serializers.IntegerField()
    military_ability = serializers.FloatField()
    expertise = serializers.DictField(child=serializers.FloatField())


class CharacterSerializer(serializers.Serializer):
    key = serializers.CharField(help_text="How orders name him.")
    name = serializers.CharField()
    arrived = MonthField()
    social_level = serializers.IntegerField()
    status = serializers.IntegerField(help_text="Last month’s SP.")
    wealth = serializers.CharField()
    whereabouts = serializers.CharField()
    ill = serializers.BooleanField()
    club = serializers.CharField()
    regiment = serializers.CharField()
    rank = serializers.CharField()
    brevet = serializers.CharField()
    title = serializers.CharField()
    church = serializers.CharField()
    described_as = serializers.CharField(help_text="His title, rank and offices in words.")
    lady = serializers.CharField(help_text="Her name.")
    secrets = SecretsSerializer(allow_null=True, help_text="Only of your own character.")


class BirthSerializer(serializers.Serializer):
    name = serializers.CharField(max_length=LONGEST_NAME)


class CharacterEndpoint(Endpoint):
    serializer_class = CharacterSerializer

    def described(self, man: Character) -> dict[str, Any]:
        month = self.viewpoint.month
        standing = standing_of(month, man)
        secrets = {
            "debt": principal(month, man),
            "military_ability": man.ability_halves / 2,
            "expertise": {weapon: man.expertise(weapon) for weapon in Weapon.values},
        }
        return vars(man) | {
            "wealth": standing.wealth,
            "described_as": standing.style,
            "lady": standing.lady,
            "secrets": vars(man) | secrets if man is self.viewpoint.me else None,
        }


class Characters(CharacterEndpoint):
    @extend_schema(operation_id="characters_list", responses=CharacterSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """The living, highest first."""
        return self.page_of(by_standing(self.viewpoint.month), self.described)

    @extend_schema(request=BirthSerializer, responses={201: CharacterSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Roll your character."""
        if not self.visit.may_play:
            self.permission_denied(request, "Join the campaign as a player first.")
        if not self.campaign.turns.current().exists():
            raise exceptions.ValidationError("This campaign has not begun.")
        man = enrol(self.campaign, self.given(BirthSerializer)["name"], self.visit.account)
        self.viewpoint = viewpoint_of(self.visit)
        return self.one(self.described(self.viewpoint.month.living[man.key]), 201)


class OneCharacter(CharacterEndpoint):
    def get(self, request: Request, slug: str, key: str) -> Response:
        """One living character."""
        if key not in self.viewpoint.month.living:
            raise Http404
        return self.one(self.described(self.viewpoint.month.living[key]))


def kinds() -> dict[str, type[GameRow]]:
    return {str(model._meta.model_name): model for model in game_models().values() if model is not Character}


class RowSerializer(serializers.Serializer):
    key = serializers.CharField()
    facts = serializers.DictField(help_text="A link is the other row’s key. What you do not know is left out.")


class Rows(Endpoint):
    serializer_class = RowSerializer

    @extend_schema(
        parameters=[OpenApiParameter("kind", str, "path", enum=sorted(kinds()))], responses=RowSerializer(many=True)
    )
    def get(self, request: Request, slug: str, kind: str) -> Response:
        """All that you know of one kind of thing: ladies, offices, your debts, and so on."""
        if kind not in kinds():
            raise Http404
        return self.page_of(self.viewpoint.month.world.all(kinds()[kind]), self.described)

    def described(self, row: GameRow) -> dict[str, Any]:
        columns = layout(type(row))
        [values] = columns.from_attributes([tuple(getattr(row, name) for name in columns.attnames)])
        unknown = {"key", *(() if self.viewpoint.viewer in row.confidants() else row.secrets)}
        facts = {
            name: value.iso if isinstance(value, Date) else value
            for name, value in zip(columns.names, values, strict=True)
            if name not in unknown
        }
        return {"key": row.key, "facts": msgspec.to_builtins(facts)}
