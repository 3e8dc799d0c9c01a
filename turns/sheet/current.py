from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from django.shortcuts import get_object_or_404

from arcadia.engine.calendar import Date
from characters.models import Character
from characters.month import Month
from characters.viewing import Viewpoint
from turns.models import Orders, Turn
from turns.rules.sheets import Draft
from turns.sheet import repeating
from turns.sheet.lasting import habits
from turns.sheet.parsing import parse_sheet
from turns.sheet.petitions import Post, as_received, post_of
from turns.sheet.rehearsal import Rehearsal
from turns.sheet.saving import NotSavedError, Saved, save_rehearsed


def parse_edition(edition: str) -> tuple[Date, int]:
    month, _, version = edition.partition("/")
    try:
        return Date.parse(month), int(version)
    except ValueError:
        raise NotSavedError("This form does not say which month it is for.") from None


@dataclass
class CurrentSheet:
    """A player's sheet for the month, and what he might start one from."""

    viewpoint: Viewpoint
    man: Character
    by_gm: bool = False

    is_ahead: ClassVar[bool] = False

    @property
    def date(self) -> Date:
        return Date(self.turn.month)

    @property
    def known(self) -> Month:
        """The month that the sheet is written in, as he knows it."""
        return self.viewpoint.month

    @cached_property
    def turn(self) -> Turn:
        turn = get_object_or_404(Turn.objects.current().order_by(), campaign=self.viewpoint.campaign)
        turn.campaign = self.viewpoint.campaign
        return turn

    @cached_property
    def orders(self) -> Orders | None:
        return Orders.objects.filter(turn=self.turn, character=self.man.pk).first()

    @cached_property
    def standing(self) -> Draft | None:
        return repeating.standing_orders(self.man)

    @cached_property
    def last(self) -> Draft | None:
        return repeating.last_months(self.turn, self.man)

    @cached_property
    def post(self) -> Post:
        return post_of(self.turn, self.man.pk)

    @property
    def writable(self) -> bool:
        return self.by_gm or self.turn.takes_orders

    @property
    def version(self) -> int:
        return self.orders.version if self.orders else 0

    @property
    def edition(self) -> str:
        """The month and the version, as a form says what it was drawn from: `1625-09/3`."""
        return f"{self.date.iso}/{self.version}"

    def refresh(self, saved: Saved | None = None) -> None:
        """Forget what was read before a save, or a refusal of one."""
        for name in ("turn", "orders", "standing", "post"):
            vars(self).pop(name, None)
        if saved:
            self.turn, self.orders, self.post = saved.orders.turn, saved.orders, Post(saved.petitions, saved.received)

    def rehearsal(self, draft: Draft) -> Rehearsal:
        """It changes the month that he knows."""
        man = self.known.world.keyed(Character)[self.man.key]
        return Rehearsal(self.known, man, parse_sheet(draft), as_received(self.post.received))

    def save(self, rehearsal: Rehearsal, edition: str, *, ready: bool | None, replaces_whole: bool) -> Saved | None:
        """Over the sheet of that edition, or else it raises `NotSavedError`."""
        month, version = parse_edition(edition)
        return save_rehearsed(
            self.viewpoint.campaign,
            rehearsal,
            month=month,
            version=version,
            ready=ready,
            by_gm=self.by_gm,
            replaces_whole=replaces_whole,
        )

    def equals(self, draft: Draft) -> bool:
        saved, other = parse_sheet(self.draft()), parse_sheet(draft)
        return saved.draft == other.draft if saved.problems or other.problems else saved.sheet == other.sheet

    def draft(self) -> Draft:
        if self.orders:
            return repeating.draft_of(self.orders)
        if self.standing is not None:
            return self.standing
        return {"support": "as-needed"} if self.last is None else habits(self.last)
