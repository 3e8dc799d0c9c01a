"""An order: one struct that says whether he can, what it will cost and bring, and what it does."""

from collections.abc import Iterable, Mapping
from enum import IntEnum
from functools import cache
from typing import Annotated, ClassVar, NamedTuple

from msgspec import Meta, Struct

from arcadia.engine.events import Line
from arcadia.engine.orders import Form, Pick, spelt, stale
from arcadia.engine.rooms import topic_of
from characters.colour import Colour
from characters.events.orders import OrderFailed
from characters.foresight import as_far_as_foreseen, is_rehearsal
from characters.models import Character, Whereabouts
from characters.month import Month, Place
from characters.petitions import Petition

#: Why he cannot, in the player's words; `None` if he can.
Refusal = str | None

IN_PARIS = frozenset({Whereabouts.PARIS})
AT_LARGE = IN_PARIS | {Whereabouts.FRONT, Whereabouts.ABROAD}
ANYWHERE = AT_LARGE | {Whereabouts.CAPTIVE, Whereabouts.GAOL}

Crowns = Annotated[int, Meta(ge=0, le=1_000_000)]
Week = Annotated[int, Meta(ge=1, le=4)]
#: A line of the player's own, such as a play's title.
Words = Annotated[str, Meta(max_length=80, pattern=r"\A[^\x00-\x1f\x7f]*\Z")]
Anyone = Annotated[str, Pick(lambda month: month.living, "gentleman")]
Another = Annotated[str, Pick(lambda month: month.living, "gentleman", lambda _, man, other: other is not man)]


class When(Form, frozen=True):
    """Conditions on an order, all of which must hold."""

    has_mistress: bool | None = None
    in_regiment: bool | None = None
    in_club: bool | None = None
    holds_office: bool | None = None
    cash_at_least: Crowns | None = None
    sp_at_least: Annotated[int, Meta(ge=-999, le=999, title="SP at least")] | None = None
    end_percent_at_least: Annotated[int, Meta(ge=0, le=100, title="Endurance at least (%)")] | None = None
    week_succeeded: Week | None = None
    week_failed: Week | None = None
    application_accepted: bool | None = None
    won_duel: Annotated[bool | None, Meta(title="Won a duel this month")] = None
    lady_is_free: Annotated[bool | None, Meta(title="She is free")] = None
    is_there: Annotated[Another, Meta(title="This man is there")] = ""

    @staticmethod
    def suits(condition: str, order: type[Form]) -> bool:
        """Whether it could ever hold for such an order. The sheet offers no other."""
        if condition == "lady_is_free":
            return "lady" in order.__struct_fields__
        return condition != "is_there" or getattr(order, "place", Activity.place) is not Activity.place


class Preview(Struct, frozen=True):
    """What is shown beside an order. Crowns and status are what he can count on; the note says what he may hope for."""

    crowns: int = 0
    status: int = 0
    chance: float | None = None
    note: str = ""
    #: What he would get, if it is less than the options ask for. It is shown wherever the figures are.
    instead: str = ""


class Order(Form, frozen=True, kw_only=True, tag_field="do", tag=spelt):
    """A subclass with a `label` can be ordered; its docstring is its help text."""

    label: ClassVar[str] = "Another claim on your time"
    where: ClassVar[frozenset[Whereabouts]] = IN_PARIS
    #: The house-rule switch without which the order does not exist.
    switch: ClassVar[str] = ""
    #: Whether standing orders and “Same as last month” give it again.
    repeats: ClassVar[bool] = True

    when: When | None = None

    @classmethod
    @cache
    def key(cls) -> str:
        return str(cls.__struct_config__.tag)

    @classmethod
    def exists(cls, month: Month) -> bool:
        switches = month.switches
        if switches.left_out and topic_of(cls) in switches.left_out:
            return False
        return not cls.switch or bool(getattr(switches, cls.switch))

    @classmethod
    def lacks(cls, month: Month, man: Character) -> Refusal:
        """Why he cannot give this order at all, whatever its options."""
        return None

    @classmethod
    def applies(cls, month: Month, option: str, given: Mapping[str, object]) -> bool:
        """Whether this option means anything, given the others so far. A form leaves out one that does not."""
        return True

    def check(self, month: Month, man: Character) -> Refusal:
        """Why he cannot give it with these options. Whatever they name is known to exist."""
        return None

    def cost(self, month: Month, man: Character) -> int:
        """The crowns that he must have in hand. It is `carry_out` that pays them."""
        return 0

    def preview(self, month: Month, man: Character) -> Preview:
        return Preview(crowns=-self.cost(month, man))

    def foresee(self, month: Month, man: Character) -> None:
        """For a rehearsal to call in place of `carry_out`: change the world as success would, crowns and SP apart."""

    def petitions(self, month: Month, man: Character) -> Iterable[Petition]:
        """What it asks of other players. They are sent when the sheet is saved."""
        return ()

    def carry_out(self, month: Month, man: Character) -> None:
        raise NotImplementedError

    @classmethod
    def unavailable(cls, month: Month, man: Character) -> Refusal:
        if not cls.exists(month):
            return "This campaign does not play that rule."
        if man.whereabouts not in cls.where:
            return f"You are {Whereabouts(man.whereabouts).label}."
        return cls.lacks(month, man)

    def refusal(self, month: Month, man: Character) -> Refusal:
        if reason := self.unavailable(month, man):
            return reason
        if outdated := stale(self, month):
            return outdated[1]
        if reason := self.check(month, man):
            return reason
        if (cost := self.cost(month, man)) > man.cash:
            return f"It costs {cost:,} crowns, and you have {man.cash:,}."
        sheet = month.sheets.get(man.key)
        if sheet and sheet.late and any(p.binding and p.key in sheet.late for p in self.petitions(month, man)):
            return "It needs another player’s word, and was sent after petitions closed."
        return None

    def attempt(self, month: Month, man: Character) -> bool:
        """Carry it out if he can, and otherwise tell him why not."""
        month.chronicle.turn_to(topic_of(self))
        if reason := self.refusal(month, man):
            self.fail(month, man, reason)
            return False
        (self.rehearse if is_rehearsal(month) else self.carry_out)(month, man)
        month.carried_out[self.key()] += 1
        return True

    def rehearse(self, month: Month, man: Character) -> None:
        """Carry it out as far as its first die. If that comes before any crown or SP, the preview stands for them."""
        preview, before = self.preview(month, man), (man.cash, man.status)
        with as_far_as_foreseen():
            if type(self).foresee is Order.foresee:
                self.carry_out(month, man)
                return
            self.foresee(month, man)
        if (man.cash, man.status) == before:
            month.post(man, [Line(self.label, max(preview.crowns, -man.cash), preview.status)])

    def fail(self, month: Month, man: Character, reason: str) -> None:
        month.tell(OrderFailed(man, self.label, reason, topic_of(self)))


class Due(NamedTuple):
    """An order whose moment has come, and anything but its own refusal that stops it."""

    man: Character
    order: Order
    hindrance: Refusal = None

    def take(self, month: Month) -> None:
        if self.hindrance:
            self.order.fail(month, self.man, self.hindrance)
        else:
            self.order.attempt(month, self.man)


class Round(IntEnum):
    MONEY = 1
    INFLUENCE = 2
    OTHER = 3


class Affair(Order, frozen=True):
    """An order that takes no time."""

    round: ClassVar[Round] = Round.OTHER
    repeats: ClassVar[bool] = False


class Activity(Order, frozen=True, kw_only=True):
    """An order that takes a week."""

    #: The kind of `Duty` that it counts toward.
    duty: ClassVar[str] = ""
    open_to_the_ill: ClassVar[bool] = False

    colour: Colour = ""

    @classmethod
    def unavailable(cls, month: Month, man: Character) -> Refusal:
        if man.ill and not cls.open_to_the_ill:
            return "You are too ill to do anything but rest."
        return super().unavailable(month, man)

    def partners(self, key: str) -> dict[str, "Activity"]:
        """What others must be doing, by their keys, for the man with this key to do it."""
        return {}

    def partner_missing(self, month: Month, man: Character) -> Refusal:
        """Why it cannot go ahead, given what everyone else is `month.doing`."""
        return None

    def place(self, month: Month, man: Character) -> Place | None:
        """Where he can be met."""
        return None

    def invitations(self, month: Month, man: Character) -> Iterable[tuple[Petition, "Activity"]]:
        """Each petition that invites someone to share the week, with what he does if he accepts."""
        return ()

    def petitions(self, month: Month, man: Character) -> Iterable[Petition]:
        return [petition for petition, _ in self.invitations(month, man)]


class Duty(NamedTuple):
    """Weeks that he owes this month, and the activity that fills them if his sheet does not."""

    weeks: int
    activity: Activity
