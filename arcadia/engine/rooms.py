"""Finds things in the rooms that every game app has: `orders`, `tables`, `rules`, `events` and `rivals`."""

import pkgutil
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any, TypeVar

from django.conf import settings

T = TypeVar("T")


def modules_in(name: str) -> Iterator[ModuleType]:
    module = import_module(name)
    yield module
    for topic in pkgutil.iter_modules(getattr(module, "__path__", []), f"{name}."):
        yield from modules_in(topic.name)


@cache
def modules(room: str) -> tuple[ModuleType, ...]:
    """The room's modules, from the lowest app to the highest."""
    names = (f"{app}.{room}" for app in settings.GAME_APPS)
    return tuple(module for name in names if find_spec(name) for module in modules_in(name))


def defined_in(room: str) -> Iterator[Any]:
    for module in modules(room):
        yield from (each for each in vars(module).values() if getattr(each, "__module__", "") == module.__name__)


def subclasses(room: str, base: type[T]) -> list[type[T]]:
    return [each for each in defined_in(room) if isinstance(each, type) and issubclass(each, base)]


def instances(room: str, kind: type[T]) -> list[T]:
    found = {id(each): each for module in modules(room) for each in vars(module).values() if isinstance(each, kind)}
    return list(found.values())


def topic_of(thing: Any) -> str:
    """The name of a class's or function's module, which is also the name of its page in the player rules."""
    return _last_part(thing.__module__)


@cache
def _last_part(module: str) -> str:
    return module.rpartition(".")[2]
