from collections.abc import Callable
from importlib import import_module
from typing import Any


def maybe(path: str) -> Callable[..., Any]:
    """The function at this path, or one that does nothing while its chapter is unwritten."""
    module, _, name = path.rpartition(".")
    try:
        found: Callable[..., Any] = getattr(import_module(module), name, lambda *_: None)
    except ModuleNotFoundError as error:
        if not module.startswith(error.name or "?"):
            raise
        return lambda *_: None
    return found
