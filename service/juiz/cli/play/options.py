"""Turn the command's options into a game's settings."""

import re
from argparse import Namespace
from collections.abc import Sequence

from juiz.cli.common import CommandError
from juiz.games.modes import MODES, mode_named
from juiz.games.values import Player, Settings
from juiz.text import LANGUAGES, Text, tidy
from juiz_lexicon.folding import fold

_NEW_GAME_OPTIONS = ("players", "givers", "aloud", "clock", "deck", "encoding", "seed")
_BOT_WORDS = ("bot", "robo")
_CLOCK = re.compile(r"(\d{1,5})(?::([0-5]\d))?", re.ASCII)

_BOT = Text("Robô", "Bot")
_PLAYER = Text("Jogador", "Player")
_BAD_CLOCK = Text("--clock pede minutos, como 15 ou 4:30", "--clock takes minutes: 15, or 4:30")
_NO_GIVERS = Text(
    "--givers só vale em cooperative e dynamic", "--givers is only for cooperative and dynamic"
)
_RESUMED_AS_IT_WAS = Text(
    "--resume continua a partida como ela era; tire --{option}",
    "--resume carries on with the game as it was; drop --{option}",
)


def mode_of(arguments: Namespace) -> str:
    """By its name or its title: `dinâmico` is `dynamic`."""
    wanted = fold(arguments.mode or "")
    for name, mode in MODES.items():
        if wanted in (fold(mode.title.format(language)) for language in LANGUAGES):
            return name
    mode_named(wanted)
    return wanted


def check_resumable(arguments: Namespace) -> None:
    for option in _NEW_GAME_OPTIONS:
        if getattr(arguments, option) is not None:
            raise CommandError(_RESUMED_AS_IT_WAS, option=option)


def settings_of(arguments: Namespace) -> Settings:
    mode, language, aloud = mode_of(arguments), arguments.language, bool(arguments.aloud)
    if not MODES[mode].fixed_roles and arguments.givers is not None:
        raise CommandError(_NO_GIVERS)
    names = _names(arguments.players) if arguments.players else _newcomers(mode, aloud, language)
    givers = 1 if arguments.givers is None else min(arguments.givers, len(names))
    return Settings(
        mode=mode,
        players=_players(names, language),
        givers=tuple(range(givers)),
        aloud=aloud,
        seconds=None if arguments.clock is None else _seconds(arguments.clock),
        shared_keyboard=not aloud or MODES[mode].always_typed,
    )


def _names(given: Sequence[str]) -> list[str]:
    """With commas a name may have spaces; without any, each argument is a name."""
    joined = " ".join(given)
    names = re.split("[,;]", joined) if re.search("[,;]", joined) else given
    return list(filter(None, map(tidy, names)))


def _newcomers(mode: str, aloud: bool, language: str) -> list[str]:
    """Alone, you guess: it is the quickest way to learn."""
    seats, player = mode_named(mode).fewest, _PLAYER.format(language)
    if aloud or not mode_named(mode).bot:
        return [f"{player} {number}" for number in range(1, seats + 1)]
    return [player if seat == 1 else _BOT_WORDS[0] for seat in range(seats)]


def _players(names: Sequence[str], language: str) -> tuple[Player, ...]:
    bots = [seat for seat, name in enumerate(names) if fold(name) in _BOT_WORDS]
    players = [Player(name=name) for name in names]
    for number, seat in enumerate(bots, start=1):
        name = _BOT.format(language) + (f" {number}" if len(bots) > 1 else "")
        players[seat] = Player(name=name, bot=True)
    return tuple(players)


def _seconds(clock: str) -> int:
    found = _CLOCK.fullmatch(clock.strip())
    if not found:
        raise CommandError(_BAD_CLOCK)
    return int(found[1]) * 60 + int(found[2] or 0)
