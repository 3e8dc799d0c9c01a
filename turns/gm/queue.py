"""Everything that waits for a GM."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import msgspec
from django.db.models import Max, QuerySet

from arcadia.campaigns.models import AuditEntry
from characters.models import Character, Whereabouts
from duelling.rules.challenges import judgements_wanted
from turns.gazette.press.column import unprinted
from turns.gm.desk import Desk
from turns.gm.occasions import Judging, to_judge
from turns.gm.pins import Offer, offers
from turns.lifecycle.inputs import gather
from turns.lifecycle.repeating import not_repeated
from turns.models import Orders, StandingOrders, Turn
from turns.models.notices import Notice
from turns.models.press import Piece
from turns.models.rulings import Ruling
from turns.models.talk import Complaint, Post, Thread
from turns.notices.sending import undelivered
from turns.rules.rulings import Answer
from turns.sheet.closing import SPECIAL_ORDER


class Seat(NamedTuple):
    man: Character
    #: `ready`, `saved`, `standing` or `nothing`.
    sent: str


class Question(NamedTuple):
    key: str
    text: str
    answers: dict[str, str]

    @property
    def as_read(self) -> dict[str, str]:
        return {"The challenge": self.text}


class Special(msgspec.Struct):
    special: str = ""


def special_order(orders: Orders) -> str:
    return msgspec.json.decode(orders.document, type=Special).special


def last_word(thread: Thread) -> Post:
    """Of those that a GM can read."""
    return thread.posts.filter(for_gm=True, removed="").order_by("pk").last() or Post()


def questions(turn: Turn) -> list[Question]:
    # Most months have no challenge, and need not be loaded to find that out.
    written = (turn.orders.all(), StandingOrders.objects.filter(character__campaign=turn.campaign_id))
    if not any(sheets.filter(document__contains='"challenge"').exists() for sheets in written):
        return []
    asked = map(Question._make, judgements_wanted(gather(turn).month()))
    return list({question.key: question for question in asked}.values())


@dataclass
class Queue:
    desk: Desk

    @property
    def turn(self) -> Turn:
        return self.desk.turn

    @cached_property
    def seats(self) -> list[Seat]:
        """Every character but the rivals, those who have sent nothing first."""
        men = Character.objects.filter(Character.live, campaign=self.turn.campaign_id, temperament="")
        standing = StandingOrders.objects.filter(character__in=men).values_list("character", flat=True)
        sheets = self.turn.orders.filter(character__in=men).values_list("character", "ready")
        sent = dict.fromkeys(standing, "standing") | {man: "ready" if ready else "saved" for man, ready in sheets}
        present = men.filter(arrived__lte=self.turn.month).select_related("player").order_by("name")
        return sorted((Seat(man, sent.get(man.pk, "nothing")) for man in present), key=lambda seat: seat.man.pk in sent)

    @property
    def sent(self) -> int:
        return sum(seat.sent != "nothing" for seat in self.seats)

    @cached_property
    def quiet(self) -> list[Character]:
        """Those who missed last month and have not written since."""
        silent = (man for man, sent in self.seats if sent == "nothing")
        return [man for man in silent if man.months_absent and man.whereabouts != Whereabouts.COUNTRY]

    @cached_property
    def specials(self) -> list[tuple[Orders, str]]:
        """Those that he has not answered, or that have been rewritten since he did."""
        ruled = self.turn.rulings.filter(kind=Ruling.Kind.SPECIAL).values_list("value", flat=True)
        answers = {answer.man: answer for answer in msgspec.convert(list(ruled), list[Answer])}
        found = self.turn.orders.filter(document__contains='"special":').select_related("character")
        written = ((each, special_order(each), answers.get(each.character.key)) for each in found.order_by("character"))
        return [(orders, text) for orders, text, answer in written if not (answer and answer.answers(text))]

    @cached_property
    def causes(self) -> list[Question]:
        judged = set(self.turn.rulings.filter(kind=Ruling.Kind.JUDGEMENT).values_list("key", "subject"))
        try:
            return [question for question in questions(self.turn) if (question.key, question.text) not in judged]
        except msgspec.ValidationError:  # The month will fail on the same sheet or table, and the desk will say so.
            return []

    @cached_property
    def entries(self) -> list[Judging]:
        """The contests that he has still to judge."""
        return [each for each in to_judge(self.desk) if not each.verdict]

    @cached_property
    def press(self) -> list[Piece]:
        return list(unprinted(self.turn.campaign_id).filter(verdict=Piece.Verdict.WAITING).select_related("author"))

    @cached_property
    def letters(self) -> list[Post]:
        """The last of each correspondence in which one of his voices owes an answer."""
        waiting = Post.objects.filter(thread__campaign=self.turn.campaign_id, thread__waiting=True)
        lasts = waiting.filter(for_gm=True, removed="").values("thread").annotate(last=Max("pk")).values("last")
        found = Post.objects.filter(pk__in=lasts).select_related("thread").order_by("pk")
        return [post for post in found if not post.by_gm]

    @cached_property
    def complaints(self) -> list[Complaint]:
        made = Complaint.objects.filter(by__campaign=self.turn.campaign_id)
        return list(made.select_related("by__user", "post__thread", "post__writer__user").order_by("pk"))

    @cached_property
    def mail(self) -> QuerySet[Notice]:
        return undelivered(self.turn.campaign_id).select_related("user")

    @cached_property
    def lapses(self) -> list[AuditEntry]:
        """What an undo could not do again for this month."""
        return list(not_repeated(self.turn))

    @cached_property
    def new_figures(self) -> list[Offer]:
        return list(offers(self.desk.campaign))

    @property
    def failed(self) -> bool:
        return self.turn.state == Turn.State.FAILED

    @property
    def held(self) -> str:
        """A special order has its own place in the queue, and holds nothing where every month is reviewed."""
        needless = self.turn.held_because == SPECIAL_ORDER and not self.desk.campaign.auto_publish
        return self.turn.held_because if self.turn.state == Turn.State.REVIEW and not needless else ""

    @property
    def diagnosis(self) -> str:
        if self.turn.error.startswith(("ValidationError", "TableError")):
            return "A sheet or a house rule holds something that the rules cannot read."
        if self.turn.error.startswith(("OperationalError", "InterfaceError", "The worker")):
            return "The server stopped or lost its database while playing it. Trying again may be enough."
        return "A rule met something that it did not expect. Look first at whatever was last edited by hand."

    def __len__(self) -> int:
        listed = len(self.specials) + len(self.causes) + len(self.press) + len(self.quiet) + len(self.lapses)
        listed += len(self.letters) + len(self.complaints)
        return listed + len(self.entries) + self.mail.exists() + self.failed + bool(self.held) + bool(self.new_figures)
