"""Draws any part of a table as HTML, from its shape alone."""

import re
from collections.abc import Mapping
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.text import capfirst

from arcadia.engine.tables import Band, Figures

register = template.Library()

ENDS = ("low", "high")
KEY = re.compile(r"[a-z0-9]+([-_][a-z0-9]+)+")
ABBREVIATED = {"status": "SP", "minimum_level": "Least SL", "ma": "MA", "sl": "SL", "sp": "SP", "br": "BR"}


def heading(name: object) -> str:
    return ABBREVIATED.get(str(name)) or str(capfirst(str(name).replace("_", " ").replace("-", " ")))


def span(row: Band) -> str:
    if row.low is None:
        return "Any" if row.high is None else f"{row.high} or less"
    if row.high is None:
        return f"{row.low} or more"
    return str(row.low) if row.low == row.high else f"{row.low} to {row.high}"


def parts_of(value: Any) -> dict[str, Any]:
    if isinstance(value, Figures):
        own = {
            name: getattr(value, name)
            for name in value.__struct_fields__
            if name not in ENDS or not isinstance(value, Band)
        }
        return {"range": span(value), **own} if isinstance(value, Band) else own
    if isinstance(value, Mapping):
        return dict(value)
    return (
        dict(zip(map(str, range(1, len(value) + 1)), value, strict=True)) if isinstance(value, tuple) else {"": value}
    )


def cell(value: Any, column: str = "") -> str:
    if isinstance(value, str) and column != "name" and KEY.fullmatch(value):
        return re.sub("[-_]", " ", value)
    if isinstance(value, Figures | Mapping):
        return ", ".join(
            f"{heading(name).lower()} {cell(part, name)}" for name, part in parts_of(value).items() if part
        )
    if isinstance(value, tuple | frozenset):
        return ("; " if any(isinstance(part, Figures) for part in value) else ", ").join(map(cell, value)) or "–"
    if isinstance(value, bool):
        return "yes" if value else "–"
    return f"{value:,g}" if isinstance(value, float) else f"{value:,}" if isinstance(value, int) else str(value or "–")


@register.filter
def name_of(rows: Mapping[str, Any], key: str) -> str:
    return str(rows[key].name) if key in rows else heading(key)


#: Sections whose keys another table may use for its own rows, and that a campaign may rename.
NAMED = ("army.brigades", "offices.kinds")


@register.simple_tag(takes_context=True)
def table(context: template.Context, path: str) -> str:
    """`{% table "clubs.clubs" %}`: a row for each entry, and a column for each of its figures."""
    whole = template.Variable(path).resolve(context)
    rows = {key: parts_of(row) for key, row in parts_of(whole).items()}
    if isinstance(whole, Figures):
        rows = {key: {"": row} for key, row in parts_of(whole).items()}
    columns = list(dict.fromkeys(name for row in rows.values() for name in row))
    columns = [name for name in columns if any(row.get(name) not in (None, "", (), False) for row in rows.values())]
    columns.sort(key=lambda name: name not in ("range", "name"))
    keyed = not {"range", "name"} & set(columns)
    named = (template.Variable(section).resolve(context) for section in NAMED)
    names = {key: row.name for section in named for key, row in section.items()}
    return render_to_string(
        "turns/handbook/table.html",
        {
            "label": heading(path.rpartition(".")[2]),
            "headings": [heading(path.rpartition(".")[2])] * keyed + [heading(name) or "Figure" for name in columns],
            "rows": [
                [names.get(key) or heading(key)] * keyed + [cell(row.get(name), name) for name in columns]
                for key, row in rows.items()
            ],
        },
    )
