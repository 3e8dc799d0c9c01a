"""Finding a figure among a campaign's tables."""

from collections.abc import Iterator
from typing import NamedTuple

from arcadia.engine.tables import Tables, all_tables
from arcadia.search import searchable, terms_of
from characters.tables.switches import Switches
from turns.handbook.outline import Part, outline
from turns.house_rules import layout
from turns.house_rules.draft import RETIRED


class Found(NamedTuple):
    topic: str
    #: The row on whose page it is, if not on its table's.
    row: str
    place: str
    part: Part


def topics(tables: Tables) -> list[str]:
    """Those that the campaign plays."""
    return [topic for topic in all_tables() if topic != RETIRED and topic not in tables[Switches].left_out]


def search(tables: Tables, query: str) -> Iterator[Found]:
    """The largest parts that have every word, in their own labels and lines or in the labels above them."""
    if not (terms := terms_of(query)):
        return

    def within(part: Part, table: Part) -> Iterator[tuple[str, Part]]:
        place = " › ".join([table.label, *part.trail()])
        words = searchable(f"{place} {part.legend.line} {part.words if part.is_figure else ''}")
        if matched := all(term in words for term in terms):
            yield place, part
        own = searchable(place)
        if not (matched and all(term in own for term in terms)):
            for each in part.parts:
                yield from within(each, table)

    for topic in topics(tables):
        table = outline(tables, topic)
        pages = layout.pages(table)
        for place, part in within(table, table):
            row = max((name for name, page in pages.items() if part.path[: len(page.path)] == page.path), key=len)
            yield Found(topic, row, place, part)
