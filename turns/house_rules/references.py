"""Figures that name a row of some list, and what becomes of them when it goes."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.core.exceptions import ValidationError
from msgspec import inspect

from arcadia.engine.figures import Figure
from arcadia.engine.ranges import KeyOf, Length
from arcadia.engine.tables import Tables, all_tables, type_info
from turns.handbook.tables import heading
from turns.house_rules.draft import Draft


def kind_of(topic: str) -> inspect.Type:
    return type_info(all_tables()[topic])


def names_a_row(figure: Figure | None, section: str) -> bool:
    return figure is not None and isinstance(figure.limit, KeyOf) and section in figure.limit.sections


def places(figure: Figure) -> Iterator[tuple[Any, Figure]]:
    """Everything in it, however deep, with the section or list that holds it."""
    for part in figure.parts() or ():
        yield figure.value, part
        yield from places(part)


def hand_over(draft: Draft, section: str, key: str, name: str, heirs: Sequence[str]) -> None:
    """Lists and sections drop it. A figure that must name something names the first of the heirs that it may."""
    tables = Tables.under(draft.began_as)
    for topic in all_tables():
        for holder, figure in list(places(Figure.of(kind_of(topic), draft[topic]))):
            if isinstance(figure.kind, inspect.DictType):
                if names_a_row(Figure.of(figure.kind.key_type, None), section):
                    figure.value.pop(key, None)
            elif names_a_row(figure.entry, section) and key in figure.value:
                figure.value[:] = [each for each in figure.value if each != key]
                if not figure.value and isinstance(figure.limit, Length):
                    figure.value.append(heirs[0])
            elif names_a_row(figure, section) and figure.value == key and figure.limit:
                allowed = [heir for heir in heirs if not figure.limit.complaint(heir, tables)]
                if not allowed:
                    raise ValidationError(f"The rules for {heading(topic).lower()} name {name}. Choose a successor.")
                holder[figure.path[-1]] = allowed[0]
