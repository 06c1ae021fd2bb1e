"""An evening of play: open or resume a game, keep it saved, and go on to rematches."""

from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from juiz.cards.reading.files import MAX_FILE_BYTES
from juiz.cli.common import CommandError, Exit, lexicon_files
from juiz.cli.play import options, saves, words
from juiz.cli.play.desk import Desk
from juiz.cli.play.ending import show_ending, wants_rematch
from juiz.cli.play.kumppani.turns import KumppaniTurns
from juiz.cli.play.turns import Turns
from juiz.games.log import read_log
from juiz.games.modes import mode_named
from juiz.games.passa.moves import Do
from juiz.games.refusals import RefusedError
from juiz.games.table import Table
from juiz.games.values import Move
from juiz.referee.referee import Referee


def play(arguments: Namespace) -> Exit:
    table, referee, path = _resumed(arguments) if arguments.resume else _new(arguments)
    while _Sitting(Desk(table, arguments.language), referee, path).play():
        table = table.rematch(0.0)
        path = saves.new_game_file(table.setup.settings.mode)
    return Exit.YES


def _new(arguments: Namespace) -> tuple[Table, Referee, Path]:
    settings = options.settings_of(arguments)
    data = None
    if arguments.deck is not None:
        with Path(arguments.deck).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    deck = mode_named(settings.mode).read_deck(data, arguments.deck or "", arguments.encoding)
    referee = _referee(arguments)
    table = Table.open(settings, referee, 0.0, deck=deck, seed=arguments.seed)
    return table, referee, saves.new_game_file(settings.mode)


def _resumed(arguments: Namespace) -> tuple[Table, Referee, Path]:
    options.check_resumable(arguments)
    path = saves.latest_game_file(options.mode_of(arguments) if arguments.mode else None)
    if path is None:
        raise CommandError(words.NOTHING_TO_RESUME)
    try:
        log, referee = read_log(path.read_bytes()), _referee(arguments)
        return Table(log, referee), referee, path
    except RefusedError as error:
        raise CommandError(words.IN_FILE, path=path, cause=error.message) from error


def _referee(arguments: Namespace) -> Referee:
    saved = [saves.rulings_file()] if saves.rulings_file().exists() else []
    return Referee(lexicon_files=[*lexicon_files(arguments), *saved])


class _Sitting:
    """One game, saved after every step."""

    def __init__(self, desk: Desk, referee: Referee, path: Path) -> None:
        self._desk = desk
        self._referee = referee
        self._path = path
        self._saved_entries = 0
        self._can_save = True

    def play(self) -> bool:
        """Whether a rematch follows."""
        desk = self._desk
        kumppani = KumppaniTurns(desk) if desk.table.setup.settings.mode == "kumppani" else None
        turns = kumppani or Turns(desk)
        turns.begin()
        try:
            while True:
                self._catch_up()
                self._save()
                if not desk.view(None).outcome:
                    turns.take_one()
                    continue
                if kumppani:
                    kumppani.show_ending()
                else:
                    show_ending(desk, self._referee)
                if wants_rematch(desk):
                    return True
        except (EOFError, KeyboardInterrupt):
            return False
        finally:
            self._put_away()

    def _catch_up(self) -> None:
        desk, table = self._desk, self._desk.table
        table.advance(desk.time.now())
        # Piped lines cannot wait for a bot, so its thinking time passes in an instant.
        while not desk.keyboard.live and (due := table.due()) and due != table.game.deadline():
            desk.time.skip_to(due)
            table.advance(due)
            desk.show()

    def _save(self) -> None:
        table = self._desk.table
        if len(table.entries) == self._saved_entries:
            return
        try:
            saves.save_game(self._path, table.log)
            self._saved_entries, self._can_save = len(table.entries), True
        except OSError as error:
            if self._can_save:
                self._desk.screen.say(words.NOT_SAVED, "yellow", error=error)
            self._can_save = False

    def _put_away(self) -> None:
        desk = self._desk
        if desk.view(None).outcome:
            with suppress(OSError):
                self._path.unlink()
            return
        # The pause puts the clock's reading in the log.
        with suppress(RefusedError):
            desk.table.request(next(iter(desk.people), 0), Move(type=Do.PAUSE), desk.time.now())
        self._save()
        desk.hand_to(None)
        if self._can_save:
            desk.screen.say(words.GAME_SAVED, mode=desk.table.setup.settings.mode)
