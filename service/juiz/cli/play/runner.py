"""Open or resume a game, keep it saved, and go on to rematches."""

import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import JsonValue

from juiz.cards.deck import BUILT_IN, BUILT_IN_FILES
from juiz.cards.reading.files import MAX_FILE_BYTES
from juiz.cli.common import CommandError, Exit
from juiz.cli.play import messages, options, saves
from juiz.cli.play.ending import wants_rematch
from juiz.cli.play.kumppani.terminal import KumppaniTerminal
from juiz.cli.play.passa.terminal import PassaTerminal
from juiz.cli.play.terminal import SharedTerminal
from juiz.cli.saved_rulings import open_table_referee
from juiz.games.game import Mode
from juiz.games.kumppani.views import KumppaniView
from juiz.games.log import read_log
from juiz.games.modes import mode_named
from juiz.games.passa.views import PassaView
from juiz.games.refusals import RefusedError
from juiz.games.table import Table
from juiz.games.values import Move

_TERMINALS: dict[type, type[PassaTerminal | KumppaniTerminal]] = {
    PassaView: PassaTerminal,
    KumppaniView: KumppaniTerminal,
}


def play(arguments: Namespace) -> Exit:
    table, path = _resumed(arguments) if arguments.resume else _new(arguments)
    terminal = _TERMINALS[type(table.view(None))]
    while GameLoop(terminal(table, arguments.language), path).play():
        table = table.rematch(0.0)
        path = saves.new_game_file(table.setup.settings.mode)
    return Exit.YES


def _new(arguments: Namespace) -> tuple[Table, Path]:
    settings = options.settings_of(arguments)
    deck = _deck(mode_named(settings.mode), arguments.deck or [BUILT_IN], arguments.encoding)
    referee = open_table_referee(arguments)
    table = Table.open(settings, referee, 0.0, deck=deck, seed=arguments.seed)
    return table, saves.new_game_file(settings.mode)


def _deck(mode: Mode, names: list[str], encoding: str | None) -> JsonValue:
    def read(name: str) -> JsonValue:
        if name in BUILT_IN_FILES:
            return mode.read_deck(None, name, encoding)
        with Path(name).open("rb") as file:
            return mode.read_deck(file.read(MAX_FILE_BYTES + 1), name, encoding)

    return mode.join_decks(list(map(read, names)), names[-1])


def _resumed(arguments: Namespace) -> tuple[Table, Path]:
    options.check_resumable(arguments)
    paths = saves.game_files(options.mode_of(arguments) if arguments.mode else None)
    referee = open_table_referee(arguments)
    for path in paths:
        try:
            return Table(read_log(path.read_bytes()), referee), path
        except RefusedError as error:
            if error.code != "broken_log" or path == paths[-1]:
                raise CommandError(messages.IN_FILE, path=path, cause=error.message) from error
            print(messages.PASSED_OVER.format(arguments.language, path=path), file=sys.stderr)
    raise CommandError(messages.NOTHING_TO_RESUME)


class GameLoop:
    """One game, saved after every step."""

    def __init__(self, terminal: SharedTerminal[Any], path: Path) -> None:
        self._terminal = terminal
        self._path = path
        self._saved_entries = 0
        self._can_save = True

    def play(self) -> bool:
        """Whether a rematch follows."""
        terminal = self._terminal
        terminal.begin()
        try:
            while True:
                self._catch_up()
                self._save()
                if not terminal.view(None).outcome:
                    terminal.take_turn()
                    continue
                terminal.show_ending(terminal.table.referee)
                if wants_rematch(terminal):
                    return True
        except (EOFError, KeyboardInterrupt):
            return False
        finally:
            self._close()

    def _catch_up(self) -> None:
        terminal, table = self._terminal, self._terminal.table
        table.advance(terminal.time.now())
        # Piped lines cannot wait for a bot, so its thinking time passes in an instant.
        while not terminal.keyboard.live and (due := table.due()) and due != table.game.deadline():
            terminal.time.skip_to(due)
            table.advance(due)
            terminal.show()

    def _save(self) -> None:
        table = self._terminal.table
        if len(table.entries) == self._saved_entries:
            return
        try:
            saves.save_game(self._path, table.log)
            self._saved_entries, self._can_save = len(table.entries), True
        except OSError as error:
            if self._can_save:
                self._terminal.screen.say(messages.NOT_SAVED, "yellow", error=error)
            self._can_save = False

    def _close(self) -> None:
        terminal = self._terminal
        if terminal.view(None).outcome:
            with suppress(OSError):
                self._path.unlink()
            return
        # The pause puts the clock's reading in the log.
        with suppress(RefusedError):
            terminal.table.request(
                next(iter(terminal.people), 0), Move(type="pause"), terminal.time.now()
            )
        self._save()
        terminal.hide_secrets()
        if self._can_save:
            terminal.screen.say(messages.GAME_SAVED, mode=terminal.table.setup.settings.mode)
