"""Prometheus metrics. Labels come from fixed sets, so no player's text can reach them."""

import os
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest, multiprocess
from starlette.routing import Route
from starlette.types import Scope

_BUCKETS = (0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5)


class Metrics:
    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        rulings = Counter(
            "juiz_rulings",
            "Rulings given.",
            ["route", "reason", "certain"],
            registry=self._registry,
        )
        seconds = Histogram(
            "juiz_ruling_seconds",
            "Time taken by one ruling.",
            ["route"],
            buckets=_BUCKETS,
            registry=self._registry,
        )
        self._refusals = Counter(
            "juiz_refusals",
            "Requests refused. With status 200, items of a batch.",
            ["route", "status", "code"],
            registry=self._registry,
        )
        self._rulings, self._seconds = cache(rulings.labels), cache(seconds.labels)

    def record(self, route: str, reason: str | None, certain: bool, seconds: float) -> None:
        self._rulings(route, reason or "valid", "true" if certain else "false").inc()
        self._seconds(route).observe(seconds)

    def record_refusal(self, scope: Scope, status: int, code: str) -> None:
        self._refusals.labels(route_of(scope), status, code).inc()

    def exposition(self) -> bytes:
        registry = self._registry
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
            registry = CollectorRegistry()
            multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        return generate_latest(registry)


def route_of(scope: Scope) -> str:
    """As it is declared: `/rooms/{code}`."""
    return route.path if isinstance(route := scope.get("route"), Route) else "other"
