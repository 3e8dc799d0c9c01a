"""Typed instructions. The sheet's fields, the API schema and the scenario reader all come from these definitions."""

import re
import types
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import msgspec

PARTICLES = frozenset({"d", "de", "des", "du", "l", "la", "le"})


class Form(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Something that a player fills in: an order, a group of its options, or a part of the sheet."""


def spelt(class_name: str) -> str:
    """`JoinClub` is ordered as `join_club`."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name.rpartition(".")[2]).lower()


def in_words(key: str) -> str:
    """The best that can be said for the key of what is gone, such as a dead man: “Jean d’Essai” for `jean-d-essai`."""
    if "-" not in key:
        return key
    words = (word if word in PARTICLES else word.capitalize() for word in key.split("-"))
    return re.sub(r"\b([dl]) ", r"\1’", " ".join(words))


@dataclass(frozen=True)
class Pick:
    """Marks an option as a key chosen from a list: `Annotated[str, Pick(ladies, "lady")]`."""

    #: Everything that the key may name, given the month. It is asked for each order, so it must be cheap.
    among: Callable[[Any], Mapping[str, Any]]
    noun: str
    #: Which of those the sheet offers, given the month, the character and the thing.
    offer: Callable[[Any, Any, Any], bool] | None = None
    label: Callable[[Any], str] = lambda thing: str(getattr(thing, "name", thing))

    def choices(self, month: Any, who: Any) -> dict[str, str]:
        things = self.among(month).items()
        return {key: self.label(thing) for key, thing in things if not self.offer or self.offer(month, who, thing)}


@dataclass(frozen=True)
class Option:
    """One field of a form, as much as is needed to draw it."""

    name: str
    label: str
    help: str
    kind: Literal["flag", "number", "text", "pick", "group"]
    many: bool
    optional: bool
    default: Any
    #: Of a number its least and greatest, of a text its length.
    low: int | None
    high: int | None
    #: How many may be given, if `many`.
    most: int | None
    pick: Pick | None
    #: A group's form or, if the group is an order, each that it may be.
    forms: tuple[type[Form], ...]


@cache
def options(form: type[Form]) -> tuple[Option, ...]:
    hints = get_type_hints(form, include_extras=True)
    return tuple(_option(field, hints[field.name]) for field in msgspec.structs.fields(form))


def _parts(hint: Any) -> Iterator[Any]:
    """Every type, container and annotation inside a type hint, outermost first."""
    origin = get_origin(hint)
    if origin in (Annotated, Union, types.UnionType, tuple):
        yield origin
        arguments = get_args(hint)
        for argument in (*arguments[1:], arguments[0]) if origin is Annotated else arguments:
            yield from _parts(argument)
    elif origin is Literal:
        fixed = {str(value): str(value).replace("-", " ").capitalize() for value in get_args(hint)}
        yield Pick(lambda _: fixed, "choice")
    else:
        yield hint


def _option(field: msgspec.structs.FieldInfo, hint: Any) -> Option:
    parts = list(_parts(hint))
    within = parts.index(tuple) if tuple in parts else 0

    def noted(name: str, among: list[Any] = parts) -> Any:
        notes = (getattr(part, name) for part in among if isinstance(part, msgspec.Meta))
        return next((note for note in notes if note is not None), None)

    pick = next((part for part in parts if isinstance(part, Pick)), None)
    forms = tuple(part for part in parts if isinstance(part, type) and issubclass(part, Form))
    kind: Any = (
        "pick" if pick else "group" if forms else "flag" if bool in parts else "number" if int in parts else "text"
    )
    default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
    return Option(
        name=field.name,
        label=noted("title") or field.name.replace("_", " ").capitalize(),
        help=noted("description") or "",
        kind=kind,
        many=tuple in parts,
        optional=not field.required,
        default=None if field.required else default,
        low=noted("ge"),
        high=noted("le") if kind == "number" else noted("max_length", parts[within:]),
        most=noted("max_length", parts[:within]),
        pick=pick,
        forms=forms,
    )


@cache
def _options_with_picks(form: type[Form]) -> tuple[Option, ...]:
    return tuple(option for option in options(form) if option.pick or any(map(_options_with_picks, option.forms)))


def stale(form: Form, month: Any) -> tuple[str, str] | None:
    """The first option that names something which does not exist, or no longer does, and a message for it."""
    for option in _options_with_picks(type(form)):
        given = getattr(form, option.name)
        if option.optional and not given:
            continue
        among = option.pick.among(month) if option.pick else ()
        for value in given if isinstance(given, tuple) else (given,):
            if option.pick and str(value) not in among:
                return option.name, f"There is no {option.pick.noun} “{in_words(str(value))}” to be found."
            if option.forms and isinstance(value, Form) and (found := stale(value, month)):
                return f"{option.name}.{found[0]}", found[1]
    return None
