from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from turns.api.base import PlayersEndpoint, saved
from turns.api.schema import MonthField
from turns.gazette.press.forms import LetterForm, PieceForm
from turns.gazette.press.papers import letters_of, pieces_by, still_his
from turns.models.press import LONGEST_TEXT, Piece


class PieceSerializer(serializers.Serializer):
    id = serializers.IntegerField(read_only=True)
    title = serializers.CharField(max_length=100)
    text = serializers.CharField(max_length=LONGEST_TEXT, help_text="Markdown.")
    byline = serializers.ChoiceField(Piece.Byline.values, default="signed")
    pen_name = serializers.CharField(max_length=60, default="", allow_blank=True)
    verdict = serializers.CharField(read_only=True, help_text="waiting, approved or refused.")
    award = serializers.IntegerField(read_only=True)
    remark = serializers.CharField(read_only=True)
    printed = serializers.BooleanField(read_only=True)


class SendingSerializer(serializers.Serializer):
    to = serializers.CharField(help_text="His key.")
    text = serializers.CharField(max_length=LONGEST_TEXT, help_text="Markdown.")


class LetterSerializer(serializers.Serializer):
    sender = serializers.CharField(source="sender.key")
    to = serializers.CharField(source="to.key")
    month = MonthField()
    text = serializers.CharField()
    sent_at = serializers.DateTimeField()


class Pieces(PlayersEndpoint):
    serializer_class = PieceSerializer

    @extend_schema(responses=PieceSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """What you have written for the gazette, latest first."""
        return self.page_of(pieces_by(self.visit))

    @extend_schema(responses={201: PieceSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Send a piece to the editor."""
        return self.one(saved(PieceForm(self.viewpoint.month, self.me, self.given())), 201)


class OnePiece(PlayersEndpoint):
    serializer_class = PieceSerializer

    def put(self, request: Request, slug: str, number: int) -> Response:
        """Rewrite a piece that has not been printed. It goes back to the editor."""
        piece = get_object_or_404(still_his(self.visit), pk=number)
        return self.one(saved(PieceForm(self.viewpoint.month, piece.author, self.given(), instance=piece)))

    def delete(self, request: Request, slug: str, number: int) -> Response:
        """Withdraw a piece that has not been printed."""
        get_object_or_404(still_his(self.visit), pk=number).delete()
        return Response(status=204)


class Letters(PlayersEndpoint):
    serializer_class = LetterSerializer

    @extend_schema(responses=LetterSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """Your letters, sent and received, latest first."""
        return self.page_of(letters_of(self.visit))

    @extend_schema(request=SendingSerializer, responses={201: LetterSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Send a letter."""
        return self.one(saved(LetterForm(self.viewpoint.month, self.me, self.given(SendingSerializer))), 201)
