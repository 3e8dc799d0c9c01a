from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from turns.api.base import PlayersEndpoint, saved
from turns.gazette.press.forms import PieceForm
from turns.gazette.press.papers import open_to_rewriting, pieces_by, still_his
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
        piece = get_object_or_404(open_to_rewriting(self.visit), pk=number)
        return self.one(saved(PieceForm(self.viewpoint.month, piece.author, self.given(), instance=piece)))

    def delete(self, request: Request, slug: str, number: int) -> Response:
        """Withdraw a piece that has not been printed."""
        get_object_or_404(still_his(self.visit), pk=number).delete()
        return Response(status=204)
