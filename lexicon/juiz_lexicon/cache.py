"""Compile the built-in lexicon on first use and keep the result in a cache folder."""

import gc
import hashlib
import logging
import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from juiz_lexicon.source import DATA_FOLDER, built_in_files
from juiz_lexicon.store import Store, pack

_KEPT_FILES = 3

logger = logging.getLogger(__name__)


def open_compiled(folder: Path, on_compile: Callable[[], None] | None = None) -> tuple[Store, str]:
    """The compiled lexicon and its version. Raises `SourceError` if a file has errors."""
    version = _fingerprint()
    # The name carries a checksum, so a damaged file is passed over and written anew.
    with suppress(OSError):
        for path in folder.glob(f"lexicon-{version}-*.sqlite"):
            if path.name == _file_name(version, path.read_bytes()):
                return Store.open(path), version
    if on_compile:
        on_compile()
    with _collector_paused():
        packed = _compile()
    try:
        return Store.open(_save(packed, folder / _file_name(version, packed))), version
    except OSError as error:
        logger.warning("Cannot cache the lexicon (%s); set JUIZ_CACHE_DIR to start faster.", error)
        return Store.in_memory(packed), version


def _fingerprint() -> str:
    """Of the data and of the code that compiles it."""
    digest = hashlib.sha256()
    code = sorted(Path(__file__).parent.glob("*.py"))
    for path in (*code, DATA_FOLDER / "grammar.toml", *built_in_files()):
        digest.update(path.read_bytes())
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


def _compile() -> bytes:
    from juiz_lexicon.compiler import compile_graph
    from juiz_lexicon.linking import link_built_in

    return pack(compile_graph(link_built_in()))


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
