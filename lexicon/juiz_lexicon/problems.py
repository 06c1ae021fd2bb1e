"""Mistakes in lexicon files, each with a stable code and its place."""

from dataclasses import dataclass, field

_WARNINGS = {
    *("spelling", "repeated", "twin", "merge", "lost-hits", "lost-bans", "meant"),
    *("hint-spelling", "bad-hint"),
}


@dataclass(frozen=True, slots=True, order=True)
class Location:
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


@dataclass(frozen=True, slots=True, order=True)
class Problem:
    """Sorted by place alone, so that those of one line stay in the order they were found."""

    location: Location
    code: str = field(compare=False)
    details: tuple[object, ...] = field(default=(), compare=False)

    @property
    def is_error(self) -> bool:
        """Errors stop a file from loading; warnings do not."""
        return self.code not in _WARNINGS


class SourceError(Exception):
    """Lexicon files hold errors; `problems` lists them all."""

    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems
