"""The referee for Passa Palavras. The names in `__all__` are the public interface."""

from importlib import import_module
from typing import TYPE_CHECKING

from juiz.version import __version__

if TYPE_CHECKING:
    from juiz.language.model_files import ModelNotFoundError
    from juiz.language.problems import LexiconError
    from juiz.referee.referee import Referee
    from juiz.referee.requests import InvalidRequestError
    from juiz.referee.rulings import (
        Clue,
        ClueReason,
        ClueRuling,
        GuessReason,
        GuessRuling,
        MatchReason,
        MatchRuling,
        Violation,
    )

__all__ = [
    "Clue",
    "ClueReason",
    "ClueRuling",
    "GuessReason",
    "GuessRuling",
    "InvalidRequestError",
    "LexiconError",
    "MatchReason",
    "MatchRuling",
    "ModelNotFoundError",
    "Referee",
    "Violation",
    "__version__",
]

_HOMES = {
    "InvalidRequestError": "juiz.referee.requests",
    "LexiconError": "juiz.language.problems",
    "ModelNotFoundError": "juiz.language.model_files",
    "Referee": "juiz.referee.referee",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Imported on first use, so that `juiz --help` loads none of them."""
        if name not in __all__:
            raise AttributeError(f"module 'juiz' has no attribute {name!r}")
        return getattr(import_module(_HOMES.get(name, "juiz.referee.rulings")), name)
