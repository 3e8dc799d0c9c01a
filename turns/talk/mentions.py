"""`@Armand de Sillègue`, or just `@Armand` if nobody else is called that."""

import re
from collections import Counter
from collections.abc import Iterable

from arcadia.search import searchable


def mentioned(text: str, names: Iterable[tuple[str, int]]) -> set[int]:
    """Those whom the text calls on, of `names`, which pairs a name with whoever answers to it."""
    if "@" not in text:
        return set()
    called = {searchable(name): who for name, who in names if name.strip()}
    firsts = Counter(name.split()[0] for name in called)
    called = {name.split()[0]: who for name, who in called.items() if firsts[name.split()[0]] == 1} | called
    longest_first = "|".join(map(re.escape, sorted(called, key=len, reverse=True)))
    found = re.findall(rf"(?<!\w)@({longest_first})(?![\w-])", searchable(text)) if called else []
    return {called[name] for name in found}
