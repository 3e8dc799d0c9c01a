"""A scenario's outcome as plain text."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence

from characters.month import Month
from turns.notices.reports import entry_in_words
from turns.simulation.scenarios.play import Facts, Result


def account_of(month: Month) -> Iterator[str]:
    for name, entries in month.chronicle.entries.items():
        yield f"  {name}, {month.date}"
        for entry in entries:
            yield from (f"    {entry.stage}: {line}" for line in entry_in_words(entry))


def result_in_words(result: Result, runs: Sequence[Facts]) -> str:
    expected = result.expectation
    words = f"  {'met  ' if result.met else 'UNMET'} {expected.who}’s {expected.fact} is {_shown(expected.value)}"
    if len(runs) > 1:
        words += f" in {expected.chance:.1%} of runs (found in {result.share:.1%})"
    if not result.met:
        found = Counter(run[expected.who].get(expected.fact, "") for run in runs).most_common(3)
        words += f"; it was {' or '.join(_shown(value) for value, _ in found)}"
    return words


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
