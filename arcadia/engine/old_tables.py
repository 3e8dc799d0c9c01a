"""Tables and house rules that an earlier release stored, as this one must read them to give the same game."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import inspect

from arcadia.engine.tables import SWITCHES, Document, Table, Tables, all_tables, difference, overlaid, type_info
from arcadia.engine.upgrades import RELEASE, TABLES

Documents = dict[str, Document]


def recorded_tables(documents: Documents, release: str) -> Documents:
    """A record's tables, with nothing added but the figures and tables that did not exist then."""
    return documents if release == RELEASE else _recorded(msgspec.json.encode(documents), release)


@lru_cache(maxsize=8)
def _recorded(encoded: bytes, release: str) -> Documents:
    documents = TABLES.applied(msgspec.json.decode(encoded), release)
    then = Tables({SWITCHES: documents.get(SWITCHES, {})}, release)
    return {topic: completed(table, documents.get(topic, {}), then) for topic, table in all_tables().items()}


def pinned(house_rules: Mapping[str, Document], release: str, *, upgraded: bool = False) -> Documents:
    """House rules under which today's tables are what these gave under that release."""
    rules = dict(house_rules) if upgraded else TABLES.applied(dict(house_rules), release)
    then = Tables(rules, release)
    now = Tables({SWITCHES: then.document(all_tables()[SWITCHES])})
    kept = {}
    for topic, table in all_tables().items():
        changes = difference(now.standard(table), completed(table, then.document(table), then))
        # A house rule stays one, even if the default has come to agree with it.
        if changes := overlaid(rules.get(topic, {}), changes, keep_absences=True):
            kept[topic] = changes
    return kept


def completed(table: type[Table], own: Document, then: Tables) -> Document:
    whole: Document = filled(type_info(table), own, then.standard(table), same_row=True)
    return whole


def filled(kind: inspect.Type, own: Any, standard: Any, *, same_row: bool) -> Any:
    """Gives each row the figures that it lacks, and adds no row.

    A row that the standard table does not have, such as a GM's own club, takes only what it must from another.
    """
    match kind, own, standard:
        case inspect.Metadata(), _, _:
            return filled(kind.type, own, standard, same_row=same_row)
        case inspect.UnionType(), _, _:
            return filled(kind.types[0], own, standard, same_row=same_row)
        case inspect.StructType(), dict(), dict():
            whole = dict(own)
            for field in kind.fields:
                name = field.encode_name
                if name in own:
                    whole[name] = filled(field.type, own[name], standard.get(name), same_row=same_row)
                elif name in standard and (same_row or field.required):
                    whole[name] = standard[name]
            return whole
        case inspect.DictType(), dict(), dict() if standard:
            first = next(iter(standard.values()))
            return {
                key: filled(kind.value_type, row, standard.get(key, first), same_row=same_row and key in standard)
                for key, row in own.items()
            }
        case inspect.VarTupleType(), list(), [*rows] if rows:
            like = (rows[min(at, len(rows) - 1)] for at in range(len(own)))
            return [filled(kind.item_type, *pair, same_row=False) for pair in zip(own, like, strict=True)]
    return own
