"""Campaigns played by rivals alone. The same seed gives the same world, with a database or without."""

import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from django.db import connection

from arcadia.campaigns.models import Campaign, first_month
from arcadia.engine.calendar import Date
from arcadia.engine.dice import Dice, derive
from arcadia.engine.layout import layout
from arcadia.engine.secrecy import Knowledge
from arcadia.engine.snapshot import Snapshot, by_key
from arcadia.engine.tables import Tables
from arcadia.engine.world import World
from characters.models import Character
from characters.month import Month
from characters.order import Order
from turns import tasks
from turns.lifecycle import births, publishing
from turns.lifecycle.inputs import CHARACTERS
from turns.lifecycle.opening import found, founded, seeds
from turns.models import Record, Turn
from turns.resolver import resolve
from turns.rivals import rivals_sheets
from turns.rules import sheets
from turns.sheet import closing
from turns.simulation.players import Player, with_players


class SimulationError(RuntimeError):
    pass


class Timing(NamedTuple):
    """From closing to published."""

    month: str
    seconds: float
    queries: int


def campaign_seed(seed: object) -> str:
    return derive("simulation", seed)


def start(slug: str, seed: object, **settings: Any) -> Campaign:
    defaults = {"name": slug.title(), "listed": False, "auto_publish": True}
    campaign = Campaign.objects.create(slug=slug, seed=campaign_seed(seed), **defaults | settings)
    found(campaign)
    return campaign


def play_on(campaign: Campaign, characters: int, months: int) -> Iterator[Timing]:
    """Play until so many months are published, making up the numbers before each."""
    if not campaign.turns.published().exists():
        add_missing_rivals(campaign, characters)
    while campaign.turns.published().count() < months:
        turn = add_missing_rivals(campaign, characters)
        tasks.brief_rivals(turn.pk)
        yield timed(turn)
    campaign.refresh_from_db()


def add_missing_rivals(campaign: Campaign, characters: int) -> Turn:
    turn = campaign.turns.current().get()
    missing = characters - Character.objects.filter(Character.live, campaign=campaign).count()
    if missing > 0 and turn.state == Turn.State.OPEN:
        births.add_rivals(campaign, missing)
    return turn


def timed(turn: Turn) -> Timing:
    queries = 0

    def count(execute: Any, *arguments: Any) -> Any:
        nonlocal queries
        queries += 1
        return execute(*arguments)

    # Nobody else is playing a simulation, so a month that was interrupted need not wait out its lease.
    Turn.objects.filter(pk=turn.pk).update(attempted_at=None)
    started = time.perf_counter()
    with connection.execute_wrapper(count):
        closing.close(turn.pk)
        tasks.play_month.apply((turn.pk,), throw=True)
        turn.refresh_from_db()
        if turn.state != Turn.State.PUBLISHED and not publishing.publish(turn.pk):
            raise SimulationError(f"{turn} was not published. {turn.error}")
    return Timing(turn.month.iso, round(time.perf_counter() - started, 4), queries)


def orders_carried_out(campaign: Campaign) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for month in Record.objects.filter(turn__in=campaign.turns.published()).values_list("carried_out", flat=True):
        counts.update(month)
    return {key: counts[key] for key in sorted(sheets.catalogue(Order))}


def in_memory(
    characters: int,
    months: int,
    seed: object = 1,
    house_rules: Mapping[str, Any] | None = None,
    players: Sequence[Player] = (),
) -> Iterator[Month]:
    """Each month once it is played. `players` play beside the rivals, and roll another character when theirs dies."""
    date, tables, secret = Date(first_month()), Tables.under(house_rules or {}), campaign_seed(seed)
    world, born = founded({}, date, tables, secret), set[str]()
    for _ in range(months):
        world = with_missing_rivals(characters, world, births.nursery(date, tables, secret), born, len(players))
        dice = Dice(*seeds(secret, date))
        written = rivals_sheets(date, knowledge := Knowledge(world, tables), tables, dice.secret_seed)
        written = with_players(written, players, date, knowledge, tables) if players else written
        month = resolve(Month(date, World(world), tables, dice, written))
        yield month
        world, date = month.world.snapshot(), date + 1


def with_missing_rivals(characters: int, world: Snapshot, nursery: Month, born: set[str], players: int = 0) -> Snapshot:
    left_in = layout(Character).names.index("left_in")
    living = [row for row in world.get(CHARACTERS, []) if row[left_in] is None]
    seated = sum(not row[layout(Character).names.index("temperament")] for row in living)
    newcomers = list(births.new_rivals(nursery, characters + players - len(living), born))
    for man in newcomers[::-1][: players - seated]:
        man.temperament = ""
    return world | {CHARACTERS: by_key(living + nursery.world.snapshot().get(CHARACTERS, []))}
