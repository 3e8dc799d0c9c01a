from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from arcadia.engine.calendar import Date
from turns.models.talk import (
    LONGEST_COMPLAINT,
    LONGEST_NAME,
    LONGEST_TITLE,
    LONGEST_VOICE,
    Ballot,
    Complaint,
    Delivery,
    Kind,
    Participant,
    Post,
    Thread,
)
from turns.talk.votes import MOST_OPTIONS
from turns.transfer.archive.columns import NO_NUL, SLUG

MODELS = (Participant, Thread, Post, Delivery, Ballot, Complaint)

Text = Annotated[str, Meta(pattern=NO_NUL)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME, pattern=NO_NUL)]
VoiceKey = Annotated[str, Meta(min_length=1, max_length=LONGEST_VOICE, pattern=NO_NUL)]
Key = Annotated[str, Meta(max_length=32, pattern=SLUG)]
Moment = Annotated[datetime, Meta(tz=True)]
Mark = Literal["read", "mentioned", "mailed"]
MARKS: tuple[Mark, ...] = ("read", "mentioned", "mailed")


class Written(Struct, forbid_unknown_fields=True, kw_only=True, omit_defaults=True):
    pass


class WrittenParticipant(Written, kw_only=True):
    key: Key
    silenced_until: Moment | None = None
    mutes: dict[Text, Text] = {}


class WrittenThread(Written, kw_only=True):
    key: Key
    kind: Kind
    place: Annotated[str, Meta(max_length=40, pattern=r"\A[^\x00/]*\Z")] = ""
    parties: dict[VoiceKey, Name] = {}
    pinned: bool = False
    waiting: bool = False


class WrittenComplaint(Written, kw_only=True):
    reason: Annotated[str, Meta(max_length=LONGEST_COMPLAINT, pattern=NO_NUL)]
    text: Text


class WrittenPost(Written, kw_only=True):
    sender: VoiceKey
    month: Date
    text: Text
    sent_at: Moment
    #: Of a letter: the other voice, and whether he has read it.
    to: VoiceKey | None = None
    read: bool | None = None
    thread: Key | None = None
    name: Name = ""
    title: Annotated[str, Meta(max_length=LONGEST_TITLE, pattern=NO_NUL)] = ""
    edited_at: Moment | None = None
    removed: Literal["", "author", "gm"] = ""
    for_gm: bool = False
    by_computer: bool = False
    #: A month's number.
    turn: int | None = None
    options: Annotated[list[Text], Meta(max_length=MOST_OPTIONS)] = []
    vote_closed: bool = False
    #: Participants, by their keys.
    writer: Key | None = None
    readers: dict[Key, list[Mark]] = {}
    ballots: dict[Key, int] = {}
    complaints: dict[Key, WrittenComplaint] = {}


#: What a post and its record call by the same name.
SAME = (
    *("sender", "month", "text", "sent_at", "name", "title", "edited_at", "removed"),
    *("for_gm", "by_computer", "options", "vote_closed"),
)


class Talk(Struct):
    participants: list[WrittenParticipant] = []
    threads: list[WrittenThread] = []
    letters: list[WrittenPost] = []
    posts: list[WrittenPost] = []


def columns(row: object, names: Sequence[str]) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names}
