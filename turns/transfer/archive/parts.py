"""What an export holds besides the world, and what it leaves out."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any

import msgspec
from django.db import models
from msgspec import structs

from arcadia.campaigns.models import AuditEntry, Campaign
from arcadia.engine.dice import Roll
from arcadia.engine.events import Entry
from arcadia.engine.facts import Fact
from arcadia.engine.tables import Document
from characters.models import Character, Exhibit
from turns.lifecycle.edits import Edit
from turns.models import (
    Aim,
    Gazette,
    Orders,
    OrdersAhead,
    PublicFacts,
    Record,
    Report,
    SentPetition,
    StandingOrders,
    Turn,
)
from turns.models.edition import Edition
from turns.models.house_rules import Amendment, Pin
from turns.models.moving import BackNumber, Meaning
from turns.models.paper import Phrasing
from turns.models.press import Invitation, Piece
from turns.models.rulings import Ruling
from turns.models.undo import Understudy, Undoing, Withdrawal
from turns.rules.sheets import Draft
from turns.sheet.solo import Disclosure
from turns.transfer.archive.columns import YEARS, kind_of, read, reading, struct_of, written
from turns.transfer.archive.text import Plain

HouseRules = dict[str, Document]


@dataclass(eq=False)
class Part:
    """One model's rows. A link to a character is his key, and a link to a turn its place among the months, from 1."""

    model: Any
    #: Columns that stay behind, as do the row's id and its link to the campaign or month that it is listed under.
    without: tuple[str, ...] = ()
    #: Columns that hold JSON, which is written out in place, and what each must read as.
    documents: Mapping[str, Any] = field(default_factory=dict)

    @cached_property
    def fields(self) -> list[Any]:
        return [each for each in self.model._meta.fields if each.name not in ("id", "campaign", "turn", *self.without)]

    @cached_property
    def kind(self) -> Any:
        return struct_of(self.model.__name__, ((each, self.kind_of(each)) for each in self.fields))

    def kind_of(self, column: models.Field) -> Any:
        return Any if column.name in self.documents else int if column.related_model is Turn else kind_of(column)

    def holds_text(self, column: models.Field) -> bool:
        return column.name in self.documents and isinstance(column, models.TextField)

    def write(self, rows: models.QuerySet, numbers: Mapping[int, int]) -> list[Plain]:
        """`numbers` are the turns', by id."""

        def value(column: Any, held: Any) -> Any:
            if held is not None and column.is_relation:
                return numbers[held] if column.related_model is Turn else held.partition(".")[2]
            return msgspec.json.decode(held or "null") if self.holds_text(column) else written(column, held)

        found = rows.order_by("pk").values_list(*(each.attname for each in self.fields))
        return [{each.name: value(each, held) for each, held in zip(self.fields, row, strict=True)} for row in found]

    def read(self, row: Any, place: str, men: Collection[str] = ()) -> Plain:
        """Its columns as the model takes them, but for links. `men` are the keys that a link may have."""
        with reading(place):
            columns = structs.asdict(read(row, self.kind))
        for each in self.fields:
            with reading(f"{place}.{each.name}"):
                columns[each.name] = self.checked(each, columns[each.name], men)
        return columns

    def checked(self, column: models.Field, value: Any, men: Collection[str]) -> Any:
        if column.related_model is Character and value is not None and value not in men:
            raise ValueError(f"There is no character “{value}”")
        if isinstance(value, datetime) and value.year not in YEARS:
            raise ValueError(f"The year must be from {YEARS[0]} to {YEARS[-1]}")
        return self.document(column, value) if column.name in self.documents else value

    def document(self, column: models.Field, value: Any) -> Any:
        if self.holds_text(column) and column.blank and not value:
            return ""
        msgspec.convert(value, self.documents[column.name])
        return msgspec.json.encode(value).decode() if self.holds_text(column) else value

    def build(self, columns: Plain, campaign: Campaign, turns: Mapping[int, Turn], /, **owner: Any) -> Any:
        """`turns` are by their numbers."""
        given = dict(columns)
        for each in self.fields:
            if each.is_relation and (link := given.pop(each.name)) is not None:
                given[each.attname] = turns[link].pk if each.related_model is Turn else f"{campaign.pk}.{link}"
        return self.model(**given, **owner)


CAMPAIGN = Part(
    Campaign, without=("invitation", "founder", "revision", "release"), documents={"house_rules": HouseRules}
)
TURN = Part(Turn, without=("attempted_at", "attempts", "error"))
#: Its packed columns are written out beside these.
RECORD = Part(Record, without=("before", "after", "instructions", "outcome"), documents={"carried_out": dict[str, int]})

OF_THE_CAMPAIGN = {
    "planned_house_rules": Part(Amendment, documents={"house_rules": HouseRules}),
    "pins": Part(Pin),
    "meanings": Part(Meaning),
    "phrasings": Part(Phrasing),
    "back_numbers": Part(BackNumber),
    "standing_orders": Part(StandingOrders, documents={"document": Draft}),
    "orders_ahead": Part(OrdersAhead, documents={"document": Draft, "draft": Draft}),
    "aims": Part(Aim),
    "understudies": Part(Understudy),
    "press": Part(Piece),
    "exhibits": Part(Exhibit, documents={"document": Any}),
    "log": Part(AuditEntry, documents={"changes": list[tuple[Any, Any, Any]]}),
}
OF_A_MONTH = {
    "sheets": Part(Orders, documents={"document": Draft, "draft": Draft, "sent_in_time": list[str]}),
    "petitions": Part(SentPetition, documents={"answers": list[tuple[str, str]], "disclosure": Disclosure}),
    "invitations": Part(Invitation),
    "rulings": Part(Ruling, documents={"touches": list[str]}),
    "withdrawals": Part(Withdrawal),
    "undoings": Part(Undoing, documents={"edits": list[Edit], "next_house_rules": HouseRules | None}),
    "gazettes": Part(Gazette, without=("words", "revised_at"), documents={"document": Edition, "rolls": list[Roll]}),
    "reports": Part(Report, documents={"document": list[Entry], "facts": list[Fact]}),
    "facts": Part(PublicFacts, documents={"document": list[Fact]}),
}

#: Every other model that belongs to a campaign, and why it is not written row for row.
LEFT_OUT = {
    "campaigns.membership": "It names an account. Each member becomes one of the seats.",
    "turns.claim": "Its link is a token. Each becomes one of the seats.",
    "turns.notice": "The outbox is the old site's to send.",
    "turns.device": "A browser is subscribed to the old site, and its address is a token.",
    "turns.webhook": "Its address is a token.",
    "turns.earlierresult": "A month in review is resolved again on arrival, to the same result.",
    "turns.privatecopy": "An imported copy is a campaign in its own right.",
    "turns.recollection": "The gazette’s memory is made again from the published months.",
    "turns.sheetversion": "A sheet’s earlier versions are its player’s scrap paper, and play no part.",
}
