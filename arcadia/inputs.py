"""A form whose inputs are named by path, as `week1.0.lady`, and the buttons that edit its lists.

An item of a list is named by a key. It starts as the item's position, and stays with the item for as long as the page
is open, so a button or a box means the same item whatever has been added, moved or removed before it is sent.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

DEEPEST = 10
LONGEST_LIST = 200
KEY = re.compile(r"[0-9]{1,9}")
#: The text of an item that has nothing filled in yet, so that it stays on its list.
ADDED = "added"
EDITS = ("add", "set", "clear", "put", "remove", "up", "down")


@dataclass
class Inputs:
    """The input at one path, and those below it. A list's own text gives the order of its keys: `2,0,1`."""

    text: str = ""
    below: dict[str, "Inputs"] = field(default_factory=dict)

    @classmethod
    def of(cls, posted: Mapping[str, object]) -> Self:
        root = cls()
        for name, text in posted.items():
            root.at(name).text = str(text).replace("\r\n", "\n").strip()
        return root

    def __getitem__(self, name: str) -> "Inputs":
        return self.below.get(name) or Inputs()

    def at(self, path: str) -> "Inputs":
        found = self
        for step in path.split(".", DEEPEST):
            found = found.below.get(step) or found.below.setdefault(step, Inputs())
        return found

    @property
    def blank(self) -> bool:
        return not self.text and all(each.blank for each in self.below.values())

    def items(self) -> dict[str, "Inputs"]:
        keys = [*self.text.split(","), *sorted(filter(KEY.fullmatch, self.below), key=int)]
        present = dict.fromkeys(key for key in keys if key in self.below and KEY.fullmatch(key))
        return {key: self.below[key] for key in list(present)[:LONGEST_LIST]}

    def edit(self, act: str) -> bool:
        """Do what a button says: `verb:path` or `verb:path:value`, or several with `;` between.

        Returns whether it was an edit. One that names an item which has gone does nothing.
        """
        if act.partition(":")[0] not in EDITS:
            return False
        for each in act.split(";", len(EDITS)):
            verb, path, value, *_ = *each.split(":", 2), "", ""
            within, _dot, key = path.rpartition(".")
            if verb == "put":
                self.at(path).text = value
            elif verb == "add":
                self.at(path)._append(value or ADDED)
            elif verb in ("set", "clear"):
                self.at(path)._replace(value.split(",")[:LONGEST_LIST] if value else [])
            elif verb in ("remove", "up", "down"):
                self.at(within)._move(key, verb)
        return True

    def _append(self, text: str) -> None:
        self.below[next_key(list(self.items()))] = Inputs(text)

    def _replace(self, texts: Sequence[str]) -> None:
        # What is removed is left blank, so that its key is not given to another.
        self.below = {key: Inputs() for key in self.items()}
        for text in texts:
            self._append(text)

    def _move(self, key: str, verb: str) -> None:
        keys = [name for name, each in self.items().items() if not each.blank]
        if key not in keys:
            return
        at = keys.index(key)
        keys.remove(key)
        if verb == "remove":
            self.below[key] = Inputs()
        else:
            keys.insert(max(at - 1, 0) if verb == "up" else at + 1, key)
        self.text = ",".join(keys)


def next_key(keys: Sequence[str]) -> str:
    return str(max(map(int, keys), default=-1) + 1)


@dataclass
class ItemKeys:
    """The keys of each list's items, by the list's path. A list that is not here is keyed by position."""

    lists: dict[str, list[str]] = field(default_factory=dict)

    def note(self, path: str, kept: Sequence[str], posted: Sequence[str] = ()) -> None:
        """The last key is for the next item. If the list has been emptied, that takes the place of its first."""
        self.lists[path] = [*kept, next_key(kept) if kept or not posted else posted[0]]

    def of(self, path: str, count: int) -> list[str]:
        return self.lists[path][:count] if path in self.lists else [str(at) for at in range(count)]

    def name(self, path: str) -> str:
        """The name of the input at this path, which counts items by position."""
        steps = path.split(".")
        names = list(steps)
        for depth, step in enumerate(steps):
            if step.isdecimal() and int(step) < len(keys := self.lists.get(".".join(steps[:depth]), ())):
                names[depth] = keys[int(step)]
        return ".".join(names)
