"""Do a request's long work in a thread, within a budget, and only while its caller waits."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import Request

from juiz import settings
from juiz.budget import Budget

Result = TypeVar("Result")

WORK_SECONDS = 2.5


def scaled(limit: int) -> int:
    """A limit on work, as the operator has set it."""
    return round(limit * settings.WORK_FACTOR.get())


async def work_for(request: Request, work: Callable[[], Result], lane: CapacityLimiter) -> Result:
    """Call it once the body is read. Raises `OverBudgetError` or `AbandonedError`."""
    budget = Budget(WORK_SECONDS * settings.WORK_FACTOR.get())

    async def notice_leaving() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        budget.abandoned = True

    watcher = asyncio.create_task(notice_leaving())
    try:
        return await to_thread.run_sync(budget.run, work, limiter=lane)
    finally:
        watcher.cancel()
