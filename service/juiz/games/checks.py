"""The checks that every game makes of its players, its clock and a move."""

from collections.abc import Collection, Sequence

from juiz.games.refusals import GameRefusal, RefusedError
from juiz.games.values import Move, Player, Target
from juiz.text import tidy
from juiz_lexicon.folding import fold

MAX_NAME_LENGTH = 24
MAX_MOVE_LENGTH = 200
SHORTEST_CLOCK, LONGEST_CLOCK = 10, 2 * 60 * 60

Choice = tuple[str, Target]
"""The type and target of a move."""


def check_players(players: Sequence[Player], *, aloud: bool, bots: bool) -> None:
    check_names([player.name for player in players])
    if (aloud or not bots) and any(player.bot for player in players):
        raise RefusedError(GameRefusal.BOT_ALOUD if bots else GameRefusal.NO_BOTS)


def check_names(names: Sequence[str]) -> None:
    plain = all(0 < len(name) <= MAX_NAME_LENGTH and name == tidy(name) for name in names)
    if not plain or len({fold(name) or name for name in names}) < len(names):
        raise RefusedError(GameRefusal.BAD_NAME, limit=MAX_NAME_LENGTH)


def check_clock(seconds: int) -> int:
    if not SHORTEST_CLOCK <= seconds <= LONGEST_CLOCK:
        raise RefusedError(
            GameRefusal.BAD_CLOCK, shortest=SHORTEST_CLOCK, longest=LONGEST_CLOCK // 60
        )
    return seconds


def check_text(text: str) -> None:
    if len(text) > MAX_MOVE_LENGTH:
        raise RefusedError(GameRefusal.LONG_TEXT, limit=MAX_MOVE_LENGTH)
    if not fold(text):
        raise RefusedError(GameRefusal.EMPTY_TEXT)


def check_target(move: Move, choices: Collection[Choice]) -> Target:
    """The target that a move of an offered type means."""
    targets = [target for kind, target in choices if kind == move.type]
    if move.target in targets:
        return move.target
    if move.target is None and len(targets) == 1:
        return targets[0]
    raise RefusedError(GameRefusal.BAD_TARGET)
