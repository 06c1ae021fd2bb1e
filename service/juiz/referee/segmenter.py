"""Cut a text into clues at the lowest cost. It is handed the costs, and knows no rule."""

from collections.abc import Iterable
from operator import add
from typing import Protocol, TypeVar


class Costed(Protocol):
    """Tokens `start` up to, but not including, `end`. Costs add up, and compare, as tuples."""

    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...
    @property
    def cost(self) -> tuple[int, ...]: ...


Candidate = TypeVar("Candidate", bound=Costed)


def lowest_cost_cut(candidates: Iterable[Candidate], length: int) -> list[Candidate]:
    """Those that cover `length` tokens once each. Every token must be a candidate by itself."""
    costs: dict[int, tuple[int, ...]] = {}
    last: dict[int, Candidate] = {}
    for candidate in sorted(candidates, key=lambda candidate: candidate.end):
        cost = candidate.cost
        if candidate.start:
            cost = tuple(map(add, costs[candidate.start], cost))
        if candidate.end not in costs or cost < costs[candidate.end]:
            costs[candidate.end], last[candidate.end] = cost, candidate
    cut = [last[length]]
    while cut[-1].start:
        cut.append(last[cut[-1].start])
    return cut[::-1]
