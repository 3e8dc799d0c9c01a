"""System checks of the game itself: mistakes in a topic that would otherwise pass in silence."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from django.core import checks

from arcadia.engine import rooms
from arcadia.engine.events import Event
from arcadia.engine.hooks import Hook
from arcadia.engine.tables import Table, Tables
from characters import hooks
from characters.order import Order
from characters.petitions import Policy
from characters.sheet import Part
from turns import phases
from turns.gazette.composing import SECTIONS
from turns.gazette.writing.book import written
from turns.gazette.writing.topics import faults
from turns.handbook.pages import sources
from turns.handbook.proofreading import unknown_figures


def check_game(**_: Any) -> list[checks.CheckMessage]:
    return [*shared_keys(), *unknown_columns(), *misspelt_figures(), *unjoined_functions(), *faulty_wordings()]


def keyed() -> Iterator[tuple[str, str, Iterable[tuple[str, Any]]]]:
    """Each sort of thing that is stored or looked up, how to change a key, and every one of them with its key."""
    orders = (each for each in rooms.subclasses("orders", Order) if "label" in vars(each))
    policies = (each for room in ("orders", "rules") for each in rooms.instances(room, Policy))
    steps = (step for phase in (phases.FOUNDING, phases.ENACTING, *phases.PHASES) for step in phase.steps)
    events, tables = rooms.subclasses("events", Event), rooms.subclasses("tables", Table)
    yield "order", 'Rename the newer, or declare it with `tag="another_key"`.', ((each.key(), each) for each in orders)
    yield "event", 'Give the newer `key = "topic.Name"`.', ((each.key, each) for each in events)
    yield "table", "Move the newer to a module of another name.", ((rooms.topic_of(each), each) for each in tables)
    yield "step", "Rename the newer.", ((phases.key_of(each), each) for each in steps)
    for sort, things in (("hook", all_hooks()), ("policy", policies), ("part", rooms.subclasses("orders", Part))):
        yield sort, "Give the newer another key.", ((each.key, each) for each in things)


def all_hooks() -> list[Hook[..., Any]]:
    return [each for each in vars(hooks).values() if isinstance(each, Hook)]


def shared_keys() -> Iterator[checks.Error]:
    for sort, hint, things in keyed():
        holders: dict[str, dict[int, Any]] = defaultdict(dict)
        for key, thing in things:
            holders[key][id(thing)] = thing
        for key, sharing in holders.items():
            if len(sharing) > 1:
                names = " and ".join(map(path_of, sharing.values()))
                yield checks.Error(f"The {sort} key “{key}” belongs to {names}.", hint=hint, id="turns.E001")


def unknown_columns() -> Iterator[checks.Error]:
    for event in rooms.subclasses("events", Event):
        if event.column and event.column not in SECTIONS:
            yield checks.Error(
                f"The gazette has no column “{event.column}”.",
                hint=f"Choose from: {', '.join(SECTIONS)}.",
                obj=path_of(event),
                id="turns.E002",
            )


def faulty_wordings() -> Iterator[checks.Error]:
    for topic, wordings in written().items():
        for wording in wordings:
            for fault in faults(topic, wording):
                yield checks.Error(fault, hint=f"In “{wording}”", obj=f"phrases: {topic}", id="turns.E005")


def misspelt_figures() -> Iterator[checks.Error]:
    for path in (path for paths in sources().values() for path in paths):
        for name in unknown_figures(path.read_text(encoding="utf-8"), Tables.under({})):
            yield checks.Error(
                f"There is no figure “{name}”.",
                hint="Write the table's topic and then the figure, as in lottery.price.",
                obj="/".join(path.parts[-4:]),
                id="turns.E003",
            )


def unjoined_functions() -> Iterator[checks.CheckMessage]:
    for hook in all_hooks():
        for function in hook.namesakes():
            if function not in hook.functions:
                yield checks.Warning(
                    f"It has the name of the hook “{hook.key}”, but has not joined it.",
                    hint=f"Decorate it with @hooks.{hook.key}.join, or rename it.",
                    obj=path_of(function),
                    id="turns.W001",
                )
        for function in hook.joined:
            if function not in hook.functions:
                yield checks.Error(
                    f"It joins the hook “{hook.key}” from outside the room `{hook.room}`, and so is never called.",
                    hint=f"Move it to a module of `{hook.room}`.",
                    obj=path_of(function),
                    id="turns.E004",
                )


def path_of(thing: Any) -> str:
    return f"{thing.__module__}.{thing.__name__}" if hasattr(thing, "__name__") else repr(thing)
