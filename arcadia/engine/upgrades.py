"""Whatever is stored names the release that wrote it, and is brought up to date as it is read.

An upgrade is a small function in an app's `upgrades.py`, which changes plain values in place. See docs/versions.md.
"""

import re
from collections.abc import Callable
from copy import deepcopy
from importlib.metadata import version
from typing import Any

from arcadia.engine import rooms

Plain = dict[str, Any]
Upgrade = Callable[[Plain], None]

RELEASE = version("arcadia")
#: What names no release was written by this one.
FIRST_RELEASE = "1.0.0"


def this_release() -> str:
    return RELEASE


def numbered(release: str) -> tuple[int, ...]:
    """For comparing releases: 1.10.0 comes after 1.9.0."""
    return tuple(map(int, re.findall("[0-9]+", release or FIRST_RELEASE)[:3]))


class Upgrades:
    """Those of one kind of document."""

    def __init__(self) -> None:
        self.steps: list[tuple[str, Upgrade]] = []

    def before(self, release: str) -> Callable[[Upgrade], Upgrade]:
        """Marks a function that is applied to whatever was written before this release."""

        def add(upgrade: Upgrade) -> Upgrade:
            self.steps.append((release, upgrade))
            return upgrade

        return add

    def since(self, release: str) -> list[Upgrade]:
        rooms.modules("upgrades")
        in_order = sorted(self.steps, key=lambda step: numbered(step[0]))
        return [upgrade for of, upgrade in in_order if numbered(of) > numbered(release)]

    def applied(self, document: Plain, release: str) -> Plain:
        """The document that this release wrote, as today's would have it. It is itself left as it was."""
        if pending := self.since(release):
            document = deepcopy(document)
        for upgrade in pending:
            upgrade(document)
        return document


#: `{topic: figures}`: a record's whole tables, or house rules, which hold only some.
TABLES = Upgrades()
#: One order sheet, which may be an unfinished draft.
SHEETS = Upgrades()
#: `{table: [{column: value}]}`: a world, or one side of a GM's edit, which holds only some columns.
SNAPSHOTS = Upgrades()
#: An export without its months, or `{"months": [one of them]}`.
EXPORTS = Upgrades()


def rename(document: Any, path: str, name: str) -> None:
    """`rename(tables, "clubs.clubs.*.dues", "fee")`. A `*` is every row, and what is not there is passed over."""
    step, _, rest = path.partition(".")
    if step == "*" and isinstance(document, dict | list):
        for row in document.values() if isinstance(document, dict) else document:
            rename(row, rest, name)
    elif isinstance(document, dict) and step in document:
        if rest:
            rename(document[step], rest, name)
        else:
            document[name] = document.pop(step)
