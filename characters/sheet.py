"""The order sheet, as far as every app needs to know it. `turns.rules.sheets` adds the orders and parts that exist."""

from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta

from arcadia.engine.orders import Form
from characters.models import Character
from characters.month import Month
from characters.order import Activity, Affair, Order

MOST_AFFAIRS = 30
MOST_ALTERNATIVES = 3
MOST_ANSWERS = 200
LONGEST_SPECIAL = 4000

Support = Literal["none", "concon", "concon2", "concon3", "concon4", "as-needed"]
Short = Annotated[str, Meta(max_length=400, pattern=r"\A[^\x00]*\Z")]


class Sheet(Form, frozen=True):
    support: Support = "none"
    affairs: tuple[Affair, ...] = ()
    week1: tuple[Activity, ...] = ()
    week2: tuple[Activity, ...] = ()
    week3: tuple[Activity, ...] = ()
    week4: tuple[Activity, ...] = ()
    #: By the key of the petition.
    answers: Annotated[dict[Short, Short], Meta(max_length=MOST_ANSWERS)] = {}
    special: Annotated[str, Meta(max_length=LONGEST_SPECIAL, pattern=r"\A[^\x00]*\Z")] = ""
    #: The keys of his petitions that were sent after petitions closed. The site sets it, whatever a player sends.
    late: tuple[Short, ...] = ()

    @property
    def weeks(self) -> tuple[tuple[Activity, ...], ...]:
        return self.week1, self.week2, self.week3, self.week4


class Part(Form, frozen=True):
    """A chapter's own part of the sheet, such as `duel`. Declare it in an `orders` module, and the sheet has it."""

    key: ClassVar[str]
    label: ClassVar[str]

    @classmethod
    def of(cls, month: Month, man: Character) -> Self:
        part: Self | None = getattr(month.sheets.get(man.key), cls.key, None)
        return cls() if part is None else part

    @classmethod
    def concerns(cls, month: Month, man: Character) -> bool:
        """Whether his sheet shows it."""
        return True

    @classmethod
    def offers(cls, month: Month, man: Character, field: str, order: type[Order]) -> bool:
        """Whether the sheet lists this order for that field."""
        return True

    def orders(self) -> list[Order]:
        """The orders inside it, for the sheet to check, preview and send petitions for."""
        return [each for name in self.__struct_fields__ if isinstance(each := getattr(self, name), Order)]

    def advice(self, month: Month, man: Character) -> list[str]:
        """What to show beside it: his odds, or what is wrong with it."""
        return []
