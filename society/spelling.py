"""The tables abbreviate their names, and people spell them out in more than one way."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

SLIGHT = {"the", "of", "to", "a", "s", "field", "school", "schools"}
IN_FULL = {"qm": "quartermaster", "lt": "lieutenant", "gen": "general", "brig": "brigadier", "regimental": "regiment"}


@lru_cache(maxsize=1024)
def gist(name: str) -> frozenset[str]:
    """“Aide to a Lt. Gen.” and `aide-to-lieutenant-general` have the same gist."""
    words = re.findall(r"[a-z0-9]+", name.lower())
    return frozenset(IN_FULL.get(word, word).removesuffix("s") for word in words if word not in SLIGHT)


class Spellings(Mapping[str, T]):
    """Things by key, which also answer to any spelling with the gist of their key or their name."""

    def __init__(self, things: Mapping[str, T]) -> None:
        self._things = things
        self._keys = {gist(getattr(thing, "name", key)): key for key, thing in things.items()}
        self._keys |= {gist(key): key for key in things}

    def key(self, spelling: str) -> str:
        """The proper key, or `""` if there is none."""
        return spelling if spelling in self._things else self._keys.get(gist(spelling), "")

    def __getitem__(self, spelling: str) -> T:
        return self._things[self.key(spelling)]

    def __iter__(self) -> Iterator[str]:
        return iter(self._things)

    def __len__(self) -> int:
        return len(self._things)
