"""Over simulated years: what a sheet says is certain, the month bears out."""

from collections import Counter

import pytest

from characters.models import Character
from tests.turns.sheet.rehearsing import Players
from turns.sheet.tally import tally_of
from turns.simulation import campaigns


def left_alone(month, key, names):
    """Whether no other character comes into his report. No sheet can know what another player will do."""
    words = " ".join(
        text for entry in month.chronicle.entries[key] for text in (entry.text, *(line.reason for line in entry.lines))
    )
    return not any(name in words for other, name in names.items() if other != key)


def happened(month, man, path, order):
    place, _, at = path.partition(".")
    if place.startswith("week"):
        return month.diary(man).alternatives.get(int(place.removeprefix("week"))) == int(at)
    failures = (entry.text for entry in month.chronicle.entries[man.key] if entry.kind == "OrderFailed")
    return man.alive and not any(order.label in text for text in failures)


def broken_promises(month, checked):
    players = Players(month.date, month.world._source, month.tables, month.sheets)
    men = month.world.keyed(Character)
    names = {key: man.name for key, man in men.items()}
    for key in (key for key in month.sheets if left_alone(month, key, names)):
        rehearsal, man, whose = players.rehearsal(key).walk(), men[key], f"{month.date.iso} {key}"
        for path, verdict in rehearsal.verdicts.items():
            if verdict.certain and (verdict.refusal or verdict.passed_over):
                checked["refusals"] += 1
                if happened(month, man, path, rehearsal.parsed.orders[path]):
                    yield whose, path, verdict
        tally = tally_of(rehearsal)
        if tally.certain and rehearsal.man.alive:
            checked["tallies"] += 1
            ledger = [line for entry in month.chronicle.entries[key] for line in entry.lines]
            promised = (tally.lines, tally.crowns, tally.status, tally.next_level)
            if promised != (ledger, man.cash, man.status, man.social_level):
                yield whose, promised, ledger


@pytest.mark.parametrize(
    ("characters", "months", "house_rules"),
    [
        (12, 4, {"switches": {"drunkenness": False}}),
        pytest.param(40, 36, {}, marks=pytest.mark.slow),
        pytest.param(40, 36, {"switches": {"drunkenness": False, "footpads": False}}, marks=pytest.mark.slow),
    ],
)
def test_what_the_sheet_says_is_certain_comes_about(characters, months, house_rules):
    checked = Counter()
    played = campaigns.in_memory(characters, months, house_rules=house_rules)
    assert [broken for month in played for broken in broken_promises(month, checked)] == []
    assert min(checked["tallies"], checked["refusals"]) >= months / 4
