"""The processor time that one request may use. Long loops call `checkpoint`, wherever they are.

Outside `Budget.run`, as on the command line, there is no limit.
"""

import math
import os
from collections.abc import Callable
from contextvars import ContextVar
from time import thread_time
from typing import TypeVar

from juiz.errors import JuizError
from juiz.text import Text

Result = TypeVar("Result")

_TOO_MUCH_WORK = Text(
    "o pedido passou de {seconds:g} s de trabalho; envie menos de cada vez, ou aumente "
    "JUIZ_WORK_FACTOR no servidor",
    "the request went over {seconds:g} s of work; send less at a time, or raise the "
    "server's JUIZ_WORK_FACTOR",
)


class OverBudgetError(JuizError):
    def __init__(self, seconds: float) -> None:
        super().__init__("too_much_work", _TOO_MUCH_WORK.bind(seconds=seconds))


class AbandonedError(Exception):
    """Nobody is waiting for the result."""


class Budget:
    def __init__(self, seconds: float) -> None:
        self.seconds, self._deadline = seconds, math.inf
        self.abandoned = False
        """Another thread may set it."""

    def run(self, work: Callable[[], Result]) -> Result:
        """Raises `OverBudgetError` or `AbandonedError`."""
        self._deadline, outer = _time_used() + self.seconds, _current.set(self)
        try:
            checkpoint()
            return work()
        finally:
            _current.reset(outer)

    def left(self) -> float:
        return self._deadline - _time_used()


_current: ContextVar[Budget | None] = ContextVar("budget", default=None)


def checkpoint() -> None:
    if budget := _current.get():
        if budget.abandoned:
            raise AbandonedError
        if budget.left() < 0:
            raise OverBudgetError(budget.seconds)


def seconds_left() -> float:
    return budget.left() if (budget := _current.get()) else math.inf


def _time_used() -> float:
    """Unlike the wall clock, it hardly grows with load. Child processes read the workbooks."""
    return thread_time() + os.times().children_user
