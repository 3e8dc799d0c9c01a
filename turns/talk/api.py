from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from turns.api.base import PlayersEndpoint, saved
from turns.api.schema import MonthField
from turns.models.press import LONGEST_TEXT
from turns.talk.forms import LetterForm
from turns.talk.letters import letters_of
from turns.talk.talker import Talker

A_VOICE = "A character’s key, or one of the GM’s voices, such as gm:the-king."


class SendingSerializer(serializers.Serializer):
    to = serializers.CharField(help_text=A_VOICE)
    text = serializers.CharField(max_length=LONGEST_TEXT, help_text="Markdown.")


class LetterSerializer(serializers.Serializer):
    sender = serializers.CharField(help_text=A_VOICE)
    to = serializers.CharField(help_text=A_VOICE)
    month = MonthField()
    text = serializers.CharField()
    sent_at = serializers.DateTimeField()
    by_computer = serializers.BooleanField()


class Letters(PlayersEndpoint):
    serializer_class = LetterSerializer

    @extend_schema(responses=LetterSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """Your letters, sent and received, latest first."""
        return self.page_of(letters_of(self.visit).filter(removed=""))

    @extend_schema(request=SendingSerializer, responses={201: LetterSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Send a letter."""
        if self.viewpoint.me is None:
            raise exceptions.PermissionDenied("You have no living character in this campaign.")
        return self.one(saved(LetterForm(Talker(self.viewpoint), self.given(SendingSerializer))), 201)
