"""Questions and answers about the people at the table."""

from collections.abc import Sequence

from juiz_lexicon.folding import fold
from juiz_lexicon.grammar import ASKS_FOR_PLAYER, LEAD_INS, LISTENER, SPEAKER, TRAILERS


def asks_for_player(prompt: str) -> bool:
    return any(f" {phrase} " in f" {fold(prompt)} " for phrase in ASKS_FOR_PLAYER)


def player_named(answer: str, names: Sequence[str], writer: int, partner: int) -> str | None:
    """By name, or as the writer's "me" or "you"."""
    if named := next((name for name in names if fold(name) == fold(answer)), None):
        return named
    words = set(fold(answer).split())
    for pronouns, seat in ((LISTENER, partner), (SPEAKER, writer)):
        if words & pronouns and words <= pronouns | LEAD_INS | TRAILERS:
            return names[seat]
    return None
