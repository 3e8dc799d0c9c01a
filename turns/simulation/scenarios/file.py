"""A scenario file: a small Paris, its orders, and what should come of them."""

import tomllib
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, field

LARGEST_FILE = 256 * 1024

Name = Annotated[str, Meta(min_length=1, max_length=60)]
Count = Annotated[int, Meta(ge=0, le=100_000_000)]
Ability = Annotated[int, Meta(ge=1, le=99)]
#: A sheet or an order, as the file has it.
Written = dict[str, Any]


class ScenarioError(ValueError):
    pass


class Section(msgspec.Struct, forbid_unknown_fields=True):
    pass


class Man(Section):
    name: Name
    sl: Ability = 4
    cash: Count = 1000
    allowance: Count = 0
    strength: Ability = field(default=10, name="str")
    con: Ability = 10
    end: Count | None = None
    exp: Annotated[float, Meta(ge=0, le=99, multiple_of=0.25)] = 10
    ma: Annotated[float, Meta(ge=0, le=99, multiple_of=0.5)] = 3
    ill: bool = False
    club: str = ""
    regiment: str = ""
    rank: str = ""
    office: str = ""
    title: str = ""
    church: str = ""
    property: str = ""
    mistress: str = ""
    favours: list[Annotated[int, Meta(ge=1, le=9)]] = []
    whereabouts: str = "paris"
    holding: dict[str, Any] | None = None
    orders: Written = {}


class Lady(Section):
    name: Name
    sl: Ability = 10
    beautiful: bool = False
    influential: bool = False
    wealthy: bool = False


class Cause(Section):
    by: str
    against: str


class Occasion(Section):
    name: Name
    #: A character, or else an NPC.
    host: Name = "the King"
    place: Name = "the Louvre"
    month: str = ""
    week: Annotated[int, Meta(ge=1, le=4)] = 1
    guests: list[str | int] = field(default_factory=lambda: ["anyone"])
    fee: Count = 0
    contest: str = ""
    purse: Count = 0
    prizes: dict[str, Any] = {}


class Front(Section):
    deployment: str = ""
    result: Annotated[int, Meta(ge=1, le=6)] | None = None


class Expectation(Section):
    who: str
    fact: str
    value: bool | int | float | str = field(name="is")
    chance: Annotated[float, Meta(ge=0, le=1)] = 1


class Scenario(Section):
    title: str = ""
    month: str = "1626-01"
    months: Annotated[int, Meta(ge=1, le=120)] = 1
    runs: Annotated[int, Meta(ge=1, le=10_000)] = 1
    rules: dict[str, Any] = {}
    characters: Annotated[list[Man], Meta(max_length=100)] = field(default_factory=list, name="character")
    ladies: Annotated[list[Lady], Meta(max_length=200)] = field(default_factory=list, name="lady")
    causes: list[Cause] = field(default_factory=list, name="cause")
    occasions: Annotated[list[Occasion], Meta(max_length=100)] = field(default_factory=list, name="occasion")
    front: Front | None = None
    expectations: list[Expectation] = field(default_factory=list, name="expect")


def parse(text: str) -> Scenario:
    try:
        return msgspec.convert(tomllib.loads(text), Scenario)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise ScenarioError(str(error)) from None
    except RecursionError:
        raise ScenarioError("It is nested too deeply.") from None


def load(path: Path) -> Scenario:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise ScenarioError(f"It is larger than {LARGEST_FILE // 1024} KB.")
        return parse(path.read_text(encoding="utf-8-sig"))
    except (OSError, UnicodeError) as error:
        raise ScenarioError(f"It cannot be read as UTF-8 text: {error}") from None


def known(value: str, among: Any, noun: str) -> str:
    """The key, which may be empty, spelt as the table spells it."""
    keys = {key.casefold(): key for key in among}
    if value and value.casefold() not in keys:
        raise ScenarioError(f"There is no {noun} “{value}”. Choose from: {', '.join(among) or 'none listed'}.")
    return value if value in among else keys.get(value.casefold(), "")
