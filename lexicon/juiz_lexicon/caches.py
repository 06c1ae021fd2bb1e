"""Where a layer's lookups are remembered. Every cache has a bound, since players type the keys."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, TypeVar

Value = TypeVar("Value")


class Caches:
    """Of one layer alone. They go when it does."""

    def wrap(self, lookup: Callable[..., Value], entries: int) -> Callable[..., Value]:
        return lru_cache(maxsize=entries)(lookup)


class SharedCaches(Caches):
    """For many lasting layers: the busiest get the room, and memory does not grow with them."""

    def __init__(self) -> None:
        self._by_lookup: dict[str, Callable[..., Any]] = {}

    def wrap(self, lookup: Callable[..., Value], entries: int) -> Callable[..., Value]:
        shared = self._by_lookup.setdefault(lookup.__qualname__, super().wrap(_call, entries))
        return partial(shared, lookup)


def _call(lookup: Callable[..., Value], *arguments: object) -> Value:
    return lookup(*arguments)
