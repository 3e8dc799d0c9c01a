from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from arcadia.engine.rooms import topic_of
from characters.order import Activity, Affair, Order
from turns.api.base import Conflict, PlayersEndpoint
from turns.api.schema import MonthField, struct_field
from turns.models import Orders, Turn
from turns.rules import sheets
from turns.sheet import repeating
from turns.sheet.answering import Question, put_to
from turns.sheet.parsing import parse_sheet
from turns.sheet.petitions import post_of
from turns.sheet.rehearsal import Rehearsal
from turns.sheet.saving import rehearsal_of, save_sheet
from turns.sheet.tally import tally_of


class SheetSerializer(serializers.Serializer):
    month = MonthField(help_text="The month that it was written for; any but the open one is refused.")
    version = serializers.IntegerField(min_value=0, help_text="As you last read it; an older one is refused.")
    ready = serializers.BooleanField(required=False)
    sheet = struct_field("OrderSheet")


class CheckedSheetSerializer(SheetSerializer):
    problems = serializers.DictField(child=serializers.CharField(), help_text="By path: what is malformed or outdated.")
    refusals = serializers.DictField(
        child=serializers.CharField(), help_text="By path: what would fail as things stand."
    )
    warnings = serializers.ListField(child=serializers.CharField())
    crowns = serializers.IntegerField(help_text="What he can count on ending the month with.")
    status = serializers.IntegerField()


class StandingOrdersSerializer(serializers.Serializer):
    sheet = struct_field("OrderSheet", allow_null=True)


class OfferSerializer(serializers.Serializer):
    do = serializers.CharField()
    name = serializers.CharField()
    help = serializers.CharField()
    kind = serializers.CharField(help_text="affair, week, or part for one that belongs in a part of the sheet.")
    rule = serializers.CharField(help_text="Its page in the player rules.")
    unavailable = serializers.CharField(allow_null=True, help_text="Why you cannot give it now.")


class PetitionSerializer(serializers.Serializer):
    key = serializers.CharField()
    text = serializers.CharField()
    answers = serializers.DictField(child=serializers.CharField())
    given = serializers.CharField()
    otherwise = serializers.CharField(help_text="What your policy will do.")
    late = serializers.BooleanField()


class AnswerSerializer(serializers.Serializer):
    key = serializers.CharField()
    answer = serializers.CharField()


class SheetEndpoint(PlayersEndpoint):
    def as_saved(self) -> tuple[Turn, Orders, Rehearsal]:
        """His sheet, or what stands in for one, walked through the month."""
        man, turn = self.me, self.campaign.turns.current().first()
        if turn is None:
            raise Conflict("No month is open for orders.")
        orders = Orders.objects.filter(turn=turn, character=man.pk).first()
        draft = repeating.draft_of(orders) if orders else repeating.standing_orders(man) or {}
        return turn, orders or Orders(), rehearsal_of(self.campaign, man.key, draft).walk()


class OrderSheet(SheetEndpoint):
    serializer_class = CheckedSheetSerializer

    def get(self, request: Request, slug: str) -> Response:
        """Your sheet for the month under way, with what it adds up to."""
        turn, orders, rehearsal = self.as_saved()
        tally = tally_of(rehearsal)
        checked: dict[str, Any] = {
            "month": turn.month,
            "version": orders.version,
            "ready": orders.ready,
            "sheet": rehearsal.parsed.sheet,
            "problems": rehearsal.problems,
            "refusals": {path: each.refusal for path, each in rehearsal.verdicts.items() if each.refusal},
            "warnings": tally.warnings,
            "crowns": tally.crowns,
            "status": tally.status,
        }
        return self.one(checked)

    @extend_schema(request=SheetSerializer)
    def put(self, request: Request, slug: str) -> Response:
        """Save your sheet, and so send its petitions.

        A malformed order is left out and named in `problems`; the rest is kept. A sheet that is late, stale or for
        another month is refused with 409.
        """
        key, given = self.me.key, self.given(SheetSerializer)
        save_sheet(
            self.campaign, key, given["sheet"], month=given["month"], version=given["version"], ready=given.get("ready")
        )
        return self.get(request, slug)


class Standing(PlayersEndpoint):
    serializer_class = StandingOrdersSerializer

    def get(self, request: Request, slug: str) -> Response:
        """The sheet that is used in any month for which you save none."""
        return self.one({"sheet": repeating.standing_orders(self.me)})

    def put(self, request: Request, slug: str) -> Response:
        """Set your standing orders, or with null have none."""
        key, sheet = self.me.key, self.given()["sheet"]
        if problems := parse_sheet(sheet or {}).problems:
            raise exceptions.ValidationError({"sheet": problems})
        repeating.set_standing_orders(self.campaign, key, sheet)
        return self.get(request, slug)


class Offers(PlayersEndpoint):
    serializer_class = OfferSerializer

    @extend_schema(responses=OfferSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """Every order, and why you cannot give it if you cannot. Its options are in this schema."""
        man, month = self.me, self.viewpoint.month
        offers = [
            {
                "do": key,
                "name": order.label,
                "help": order.__doc__ or "",
                "kind": "affair" if issubclass(order, Affair) else "week" if issubclass(order, Activity) else "part",
                "rule": topic_of(order),
                "unavailable": order.unavailable(month, man),
            }
            for key, order in sheets.catalogue(Order).items()
            if order.exists(month)
        ]
        return self.page_of(offers)


class Petitions(SheetEndpoint):
    serializer_class = PetitionSerializer

    def questions(self, turn: Turn, rehearsal: Rehearsal) -> dict[str, Question]:
        received = post_of(turn, self.me.pk).received
        return {each.key: each for each in put_to(rehearsal.parsed.sheet, rehearsal.questions, received)}

    @extend_schema(responses=PetitionSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """What awaits your word. To send a petition, put its order on your sheet."""
        turn, _, rehearsal = self.as_saved()
        return self.page_of(list(self.questions(turn, rehearsal).values()))

    @extend_schema(request=AnswerSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """Answer one, on your sheet."""
        (turn, orders, rehearsal), given = self.as_saved(), self.given(AnswerSerializer)
        question = self.questions(turn, rehearsal).get(given["key"])
        if question is None:
            raise exceptions.ValidationError({"key": ["No such petition awaits you."]})
        if given["answer"] not in question.answers:
            raise exceptions.ValidationError({"answer": [f"Choose from: {', '.join(question.answers)}."]})
        answers = rehearsal.parsed.sheet.answers | {question.key: given["answer"]}
        draft = rehearsal.parsed.draft | {"answers": answers}
        save_sheet(self.campaign, self.me.key, draft, month=turn.month, version=orders.version)
        return self.one(question._replace(given=given["answer"]))
