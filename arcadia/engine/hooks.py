"""A question that is put to every topic, and the functions that have joined to answer it."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Generic, ParamSpec, TypeVar

from arcadia.engine import rooms

P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T")


class Hook(Generic[P, R]):
    """Iterating gives its functions: from the lowest app to the highest, and within an app by topic."""

    def __init__(self, key: str, room: str, *, joined_by_name: bool = False) -> None:
        self.key = key
        #: The only room whose functions may join.
        self.room = room
        #: Whether a function of the room joins merely by being called `key`.
        self.joined_by_name = joined_by_name
        self.joined: list[Callable[P, R]] = []

    def join(self, function: Callable[P, R]) -> Callable[P, R]:
        """A decorator, which leaves the function as it is."""
        self.joined.append(function)
        return function

    @cached_property
    def functions(self) -> tuple[Callable[P, R], ...]:
        # In the room's order: the order of joining is that of importing, which differs between commands.
        defined = list(rooms.defined_in(self.room))
        members = [*self.joined, *(self.namesakes() if self.joined_by_name else ())]
        return tuple(each for each in defined if each in members)

    def namesakes(self) -> list[Callable[P, R]]:
        return [each for each in rooms.defined_in(self.room) if getattr(each, "__name__", "") == self.key]

    def __iter__(self) -> Iterator[Callable[P, R]]:
        return iter(self.functions)

    def call(self, *args: P.args, **kwargs: P.kwargs) -> list[R]:
        """Each function's answer."""
        return [function(*args, **kwargs) for function in self.functions]

    def collect(self: "Hook[P, Iterable[T]]", *args: P.args, **kwargs: P.kwargs) -> list[T]:
        """Everything that the functions yield, in one list."""
        return [each for function in self.functions for each in function(*args, **kwargs)]
