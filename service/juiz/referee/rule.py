"""What every rule has, whether it is about clues or about guesses."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from juiz.text import Text


class Example:
    """A keyword and a text, with any other fields of a request. One test runs them all."""

    def __init__(self, keyword: str, text: str, **fields: object) -> None:
        self.keyword, self.text, self.fields = keyword, text, fields


@dataclass(frozen=True, kw_only=True, eq=False)
class Rule:
    reason: str | None
    """Its code in a reply. None for an exemption, which nothing can break."""
    statement: Text
    """The rule as a player is told it."""
    fires_on: Sequence[Example]
    spares: Sequence[Example]


def load_rules(package: str, *modules: str) -> tuple[Any, ...]:
    """The `RULE` of each module. By name, so that listing a rule takes no import beside it."""
    return tuple(import_module(f"{package}.{module}").RULE for module in modules)
