"""Over simulated years: what a sheet says is certain, the month bears out."""

from collections import Counter

import pytest

from arcadia.engine.dice import Dice
from arcadia.engine.world import World
from characters.models import Character
from characters.month import Month
from characters.order import Order
from tests.turns.sheet.rehearsing import Players
from turns.resolver import resolve
from turns.rules import sheets
from turns.sheet.tally import tally_of
from turns.simulation import campaigns

#: With fewer dice, more is certain.
SOBER = {"switches": {"drunkenness": False, "footpads": False}}


def played_alone(month, key, sheet):
    """The same month in the true world, with everyone else idle: no sheet can know what another player will do."""
    written = dict.fromkeys(month.sheets, sheets.read({})) | {key: sheet}
    dice = Dice(month.dice.seed, month.dice.secret_seed)
    return resolve(Month(month.date, World(month.world.began), month.tables, dice, written))


def happened(month, man, path, order):
    place, _, at = path.partition(".")
    if place.startswith("week"):
        return month.diary(man).alternatives.get(int(place.removeprefix("week"))) == int(at)
    failures = (entry.text for entry in month.chronicle.entries[man.key] if entry.kind == "OrderFailed")
    return man.alive and not any(order.label in text for text in failures)


def broken_promises(players, month, key, sheet, checked):
    rehearsal = players.rehearsal(key, sheet).walk()
    tally, whose = tally_of(rehearsal), f"{month.date.iso} {key}"
    refused = [path for path, each in rehearsal.verdicts.items() if each.certain and (each.refusal or each.passed_over)]
    if not (refused or tally.certain):
        return
    true = played_alone(month, key, sheet)
    man = true.world.keyed(Character)[key]
    checked.update(refusals=len(refused), tallies=tally.certain)
    for path in refused:
        if happened(true, man, path, rehearsal.parsed.orders[path]):
            yield whose, path, rehearsal.verdicts[path]
    if tally.certain and tally.prospect == "leave":
        if man.alive:
            yield whose, "was to leave the game"
    elif tally.certain:
        ledger = [line for entry in true.chronicle.entries[key] for line in entry.lines]
        promised = (tally.lines, tally.crowns, tally.status, tally.next_level)
        if promised != (ledger, man.cash, man.status, man.social_level):
            yield whose, promised, ledger


@pytest.mark.parametrize(
    ("characters", "months", "house_rules"),
    [
        (8, 2, SOBER),
        pytest.param(20, 24, {}, marks=pytest.mark.slow),
        pytest.param(20, 48, SOBER, marks=pytest.mark.slow),
    ],
)
def test_what_the_sheet_says_is_certain_comes_about(characters, months, house_rules):
    """Each man also tries his neighbour's sheet, of which much is closed to him."""
    checked, broken = Counter(), []
    for month in campaigns.in_memory(characters, months, house_rules=house_rules):
        players, keys = Players(month.date, month.world.began, month.tables), list(month.sheets)
        for key, neighbour in zip(keys, [*keys[1:], keys[0]], strict=True):
            for sheet in (month.sheets[key], month.sheets[neighbour]):
                broken += broken_promises(players, month, key, sheet, checked)
    assert broken == []
    assert min(checked["tallies"], checked["refusals"]) >= months


@pytest.mark.parametrize(("characters", "months"), [(12, 6), pytest.param(40, 60, marks=pytest.mark.slow)])
def test_the_figures_beside_an_order_are_those_that_it_enters_in_the_ledger(characters, months, monkeypatch):
    """Of each order that moves crowns or SP at once, and rolls no die."""
    attempt, checked, wrong = Order.attempt, set(), {}

    def compared(order, month, man):
        preview = None if order.refusal(month, man) else order.preview(month, man)
        cash, status, rolls = man.cash, man.status, len(month.chronicle.rolls)
        done = attempt(order, month, man)
        moved = man.cash - cash, man.status - status
        if preview and any(moved) and len(month.chronicle.rolls) == rolls:
            checked.add(order.key())
            if moved != (preview.crowns, preview.status):
                wrong[order.key()] = moved, preview
        return done

    monkeypatch.setattr(Order, "attempt", compared)
    list(campaigns.in_memory(characters, months))
    assert wrong == {}
    assert len(checked) >= 5
