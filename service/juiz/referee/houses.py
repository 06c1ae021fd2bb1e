"""A server's referees: one a house, each following the edits to its lexicon files."""

import logging
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from juiz import settings
from juiz.language.problems import LexiconError
from juiz.referee.referee import Referee
from juiz.referee.requests import InvalidRequestError
from juiz.text import Text, printable
from juiz_lexicon.caches import SharedCaches
from juiz_lexicon.folding import spelling_of
from juiz_lexicon.source import Source, read_source

_SECONDS_BETWEEN_LOOKS = 0.5
_BAD_EDIT = Text(
    "{problem} (ficam valendo as últimas palavras sem erro)",
    "{problem} (the last words without errors stay)",
)

logger = logging.getLogger("juiz")

Stamp = tuple[int, int, int] | None


class _House(NamedTuple):
    source: Source
    common: Referee
    referee: Referee


class Houses:
    """`files` hold words for everyone, and each `NAME.lex` of `folder` those of one house.

    Raises `LexiconError` if the files have errors. A house with errors is logged, and no more.
    """

    def __init__(
        self, referee: Referee, files: Sequence[str] = (), folder: Path | None = None
    ) -> None:
        self._untaught, self._files, self._folder = referee, [*map(Path, files)], folder
        self._stamps = {path: _stamp(path) for path in self._files}
        self._common = referee.with_files(self._files)
        self._houses: dict[str, _House] = {}
        self._caches = SharedCaches()
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self.refresh()

    def referee(self, house: str | None = None) -> Referee:
        """Raises `InvalidRequestError` for an unknown house, without naming the others."""
        if not house:
            return self._common
        name = spelling_of(house)
        if (found := self._houses.get(name)) is None:
            raise InvalidRequestError("house", "unknown_house")
        if found.common is not self._common:
            # On demand, since compiling every house again would delay the edit for all.
            with self._lock:
                found = self._load(name, self._houses.get(name, found).source) or found
        return found.referee

    def watch(self) -> None:
        """Refreshes in the background, until `close`."""
        if self._files or self._folder:
            threading.Thread(target=self._watch, name="houses", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def refresh(self) -> None:
        """Takes in every file that changed since the last look."""
        if [path for path in self._files if self._changed(path)]:
            try:
                self._common = self._untaught.with_files(self._files)
            except LexiconError as error:
                _log(error)
        paths = self._house_files()
        for name, path in paths.items():
            if self._changed(path):
                source = read_source(path)
                with self._lock:
                    self._load(name, source)
        with self._lock:
            self._houses = {name: one for name, one in self._houses.items() if name in paths}
        self._stamps = {path: self._stamps[path] for path in (*self._files, *paths.values())}

    def _watch(self) -> None:
        while not self._closed.wait(_SECONDS_BETWEEN_LOOKS):
            self.refresh()

    def _house_files(self) -> dict[str, Path]:
        """Editors keep their own copies under names that start with a dot."""
        paths = sorted(self._folder.glob("[!.]*.[lL][eE][xX]")) if self._folder else ()
        return {spelling_of(path.stem): path for path in paths}

    def _changed(self, path: Path) -> bool:
        stamp = _stamp(path)
        changed = path not in self._stamps or self._stamps[path] != stamp
        self._stamps[path] = stamp
        return changed

    def _load(self, name: str, source: Source) -> _House | None:
        common = self._common
        try:
            self._houses[name] = _House(source, common, common.with_sources([source], self._caches))
        except LexiconError as error:
            _log(error)
            if (kept := self._houses.get(name)) and kept.source is source:
                self._houses[name] = kept._replace(common=common)
        return self._houses.get(name)


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def _log(error: LexiconError) -> None:
    language = settings.LANGUAGE.get()
    for problem in error.describe(language).splitlines():
        logger.error(_BAD_EDIT.format(language, problem=printable(problem)))
