"""The checks that every game makes of its players, its clock and a move."""

from collections.abc import Collection, Sequence

from juiz.games.refusals import GameRefusal, RefusedError
from juiz.games.values import Move, Player, Settings, Target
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
        longest = LONGEST_CLOCK // 60
        raise RefusedError(GameRefusal.BAD_CLOCK, shortest=SHORTEST_CLOCK, longest=longest)
    return seconds


def clock_seconds(settings: Settings, usual: int) -> int:
    return usual if settings.seconds is None else check_clock(settings.seconds)


def check_move(
    move: Move, choices: Collection[Choice], need_text: Collection[str], why_not: GameRefusal
) -> Target:
    """The target that the move means. `why_not` refuses a type that is not among the choices."""
    targets = [target for kind, target in choices if kind == move.type]
    if not targets:
        raise RefusedError(why_not)
    target = targets[0] if move.target is None and len(targets) == 1 else move.target
    if target not in targets:
        raise RefusedError(GameRefusal.BAD_TARGET)
    if len(move.text) > MAX_MOVE_LENGTH:
        raise RefusedError(GameRefusal.LONG_TEXT, limit=MAX_MOVE_LENGTH)
    if (move.text or move.type in need_text) and not fold(move.text):
        raise RefusedError(GameRefusal.EMPTY_TEXT)
    return target
