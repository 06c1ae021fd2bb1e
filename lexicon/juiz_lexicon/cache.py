"""Compile the lexicon on first use and keep the result in a cache folder."""

import gc
import hashlib
import logging
import os
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from juiz_lexicon.problems import SourceError
from juiz_lexicon.source import DATA_FOLDER, MAX_FILE_MIB, built_in_files
from juiz_lexicon.store import Store, pack

_KEPT_FILES = 6

logger = logging.getLogger(__name__)


def open_compiled(
    folder: Path, user_files: Sequence[Path], on_compile: Callable[[], None] | None = None
) -> tuple[Store, str]:
    """The compiled lexicon and its version. Raises `SourceError` if a file has errors."""
    version = _fingerprint(user_files)
    # The name carries a checksum, so a damaged file is passed over and written anew.
    with suppress(OSError):
        for path in folder.glob(f"lexicon-{version}-*.sqlite"):
            if path.name == _file_name(version, path.read_bytes()):
                return Store.open(path), version
    if on_compile:
        on_compile()
    with _collector_paused():
        packed = _compile(user_files)
    try:
        return Store.open(_save(packed, folder / _file_name(version, packed))), version
    except OSError as error:
        logger.warning("Cannot cache the lexicon (%s); set JUIZ_CACHE_DIR to start faster.", error)
        return Store.in_memory(packed), version


def _fingerprint(user_files: Sequence[Path]) -> str:
    """Of the data and of the code that compiles it."""
    digest = hashlib.sha256()
    code = sorted(Path(__file__).parent.glob("*.py"))
    for path in (*code, DATA_FOLDER / "grammar.toml", *built_in_files()):
        digest.update(path.read_bytes())
    for path in user_files:
        digest.update(b"\0")
        try:
            with path.open("rb") as file:
                digest.update(file.read(MAX_FILE_MIB * 2**20 + 1))
        except OSError:
            # A version that no cache has, so that compiling reports the file.
            digest.update(os.urandom(8))
    return digest.hexdigest()[:12]


def _file_name(version: str, packed: bytes) -> str:
    return f"lexicon-{version}-{zlib.crc32(packed):08x}.sqlite"


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Compiling makes millions of objects and no garbage; each collection would walk them all."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def _compile(user_files: Sequence[Path]) -> bytes:
    from juiz_lexicon.compiler import compile_graph
    from juiz_lexicon.linking import link_files

    graph = link_files(user_files)
    if errors := [problem for problem in graph.problems if problem.is_error]:
        raise SourceError(errors)
    return pack(compile_graph(graph))


def _save(packed: bytes, path: Path) -> Path:
    """Written aside and renamed, so that another process never opens half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(f".{os.urandom(6).hex()}.part")
    try:
        unfinished.write_bytes(packed)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
    with suppress(OSError):
        for stale in sorted(path.parent.glob("lexicon-*"), key=os.path.getmtime)[:-_KEPT_FILES]:
            stale.unlink()
    return path
