"""The buttons that rearrange a list. Each sends `verb:path`, or `verb:path:value`."""

from typing import Any

from turns.rules.sheets import Draft


def edit(draft: Draft, verb: str, argument: str) -> None:
    """A button that names something which is not there does nothing."""
    path, _, value = argument.partition(":")
    *steps, last = path.split(".")
    if verb in ("add", "set", "clear"):
        group = _reach(draft, steps)
        if isinstance(group, dict) and isinstance(items := group.get(last, []), list):
            lists = {"add": [*items, value or {}], "set": value.split(","), "clear": []}
            group[last] = lists[verb]
    elif verb in ("remove", "up", "down"):
        items = _reach(draft, steps)
        if (at := _place(items, last)) is not None:
            moved = items.pop(at)
            if verb != "remove":
                items.insert(max(at - 1, 0) if verb == "up" else at + 1, moved)


def _place(items: Any, step: str) -> int | None:
    return next((at for at in range(len(items)) if str(at) == step), None) if isinstance(items, list) else None


def _reach(draft: Draft, steps: list[str]) -> Any:
    found: Any = draft
    for step in steps:
        if isinstance(found, dict):
            found = found.setdefault(step, {})
        elif (at := _place(found, step)) is not None:
            found = found[at]
        else:
            return None
    return found
