"""One visitor's standing in the talk: who he can speak as, and where."""

from dataclasses import dataclass
from functools import cached_property

from django.utils import dateformat, timezone

from arcadia.campaigns.access import Visit
from arcadia.campaigns.models import Campaign
from characters.models import Character
from characters.month import Month
from characters.viewing import Viewpoint
from turns.models.talk import ADDRESSED, OUT_OF_CHARACTER, PLAYER_VOICE, Kind, Participant, Post, Thread
from turns.talk.earshot import belongs, is_captive
from turns.talk.participants import Company, participants
from turns.talk.reading import has_private_talk, readable
from turns.talk.voices import THE_GM, Directory, Voice, by_key, gm_voices, voice_of

ONLY_FELLOW_PRISONERS = "A prisoner can talk only with those who are held with him."


@dataclass
class Talker:
    viewpoint: Viewpoint

    @property
    def visit(self) -> Visit:
        return self.viewpoint.visit

    @property
    def campaign(self) -> Campaign:
        return self.viewpoint.campaign

    @property
    def month(self) -> Month:
        return self.viewpoint.month

    @property
    def me(self) -> Character | None:
        return self.viewpoint.me

    @cached_property
    def company(self) -> Company:
        return Company.of(self.campaign)

    @cached_property
    def participant(self) -> Participant:
        return participants(self.campaign, [self.visit.account.pk])[self.visit.account.pk]

    @property
    def is_member(self) -> bool:
        return has_private_talk(self.visit)

    @property
    def mutes(self) -> dict[str, str]:
        return self.participant.mutes if self.is_member else {}

    @cached_property
    def gm_voices(self) -> Directory:
        return gm_voices(self.month, readable(self.visit))

    @cached_property
    def rivals(self) -> set[str]:
        return {key for key, man in self.month.living.items() if man.temperament}

    @property
    def himself(self) -> Voice:
        return THE_GM if self.visit.is_gm else Voice(PLAYER_VOICE + self.participant.key, self.visit.account.username)

    def wrote(self, post: Post) -> bool:
        """The GM's voices belong to whoever is GM."""
        return self.is_member and (post.writer_id == self.participant.pk or (post.by_gm and self.visit.is_gm))

    def voices(self, thread: Thread) -> Directory:
        """Those in which he may speak there. A thread that has not been saved is one that he would begin."""
        if not (self.is_member and self.visit.may_play) or self.is_silenced_in(thread):
            return {}
        if thread.kind in OUT_OF_CHARACTER:
            allowed = self.visit.is_gm or thread.pk or thread.kind == Kind.TABLE
            return {"Yourself": [self.himself]} if allowed else {}
        own = {"Your character": [voice_of(self.me)]} if self.me and belongs(self.me, thread) else {}
        if not self.visit.is_gm:
            return own
        if self.may_be_anyone(thread):
            return own | self.gm_voices
        parts = [Voice(*party) for party in sorted(thread.gm_voices.items())]
        return own | ({"As GM": parts} if parts else {})

    def may_be_anyone(self, thread: Thread) -> bool:
        return self.visit.is_gm and (
            thread.kind == Kind.PONT_NEUF or not (thread.pk or thread.kind in OUT_OF_CHARACTER)
        )

    def may_correct(self, post: Post) -> bool:
        """To change his words is to speak again, so he must be able to."""
        if post.removed or not self.wrote(post):
            return False
        return post.by_gm or (bool(voices := self.voices(post.thread)) and self.speaks_as(post, voices))

    def speaks_as(self, post: Post, voices: Directory) -> bool:
        return not post.by_character or post.sender in by_key(voices)

    def is_silenced_in(self, thread: Thread) -> bool:
        """He can always plead with the GM."""
        pleading = thread.kind == Kind.LETTERS and (THE_GM.key in thread.parties or thread.pk is None)
        return self.participant.silenced and not (pleading or self.visit.is_gm)

    @property
    def silence(self) -> str:
        until = dateformat.format(timezone.localtime(self.participant.silenced_until), "j F Y, H:i")
        return f"The GM has silenced you until {until}. You can still read, and write a letter to the GM."

    def why_not(self, thread: Thread) -> str:
        """For a thread in which he has no voice."""
        if self.visit.read_only:
            return "You are only looking on."
        if not self.visit.may_play:
            return "Only the campaign’s players can speak here."
        if self.is_silenced_in(thread):
            return self.silence
        if thread.kind == Kind.ANNOUNCEMENTS:
            return "Only the GM makes announcements. You can reply to one."
        if self.me is None:
            return "You need a living character to speak here."
        if is_captive(self.me) and thread.kind not in ADDRESSED:
            return ONLY_FELLOW_PRISONERS
        return f"{self.me} has no part in this."
