"""The standard streams and the signals of the `juiz` process."""

import codecs
import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from juiz_lexicon.decoding import WINDOWS_ENCODING

# What a shell reports for a command that a signal ended: 128 and the signal's number.
_SIGNALLED = 128
INTERRUPTED = _SIGNALLED + signal.SIGINT
BROKEN_PIPE = 141
# Windows has no SIGHUP.
_ENDING_SIGNALS = [one for one in signal.Signals if one.name in ("SIGTERM", "SIGHUP")]


def prepare_streams() -> None:
    """Pipes and files get UTF-8, whatever the system's code page. A closed stream is empty."""
    codecs.register_error("windows", _read_as_windows)
    for name, mode, encoding, errors in (
        ("stdin", "r", "utf-8-sig", "windows"),
        ("stdout", "w", "utf-8", "replace"),
        ("stderr", "w", "utf-8", "replace"),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115 - for the process's life
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper) and stream.isatty():
            stream.reconfigure(errors="replace")
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors=errors)


def _read_as_windows(error: UnicodeError) -> tuple[str, int]:
    """Piped bytes that are not UTF-8 were most likely saved by Notepad or Excel."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode(WINDOWS_ENCODING, "replace"), error.end


def discard_output() -> None:
    """Once its reader has left. Python would otherwise fail to flush it at exit, and say so."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def unwinding_on_signals() -> Iterator[None]:
    """A request to end runs the `finally` blocks, which restore the terminal and save or tidy."""

    def stop(number: int, _: object) -> NoReturn:
        raise SystemExit(_SIGNALLED + number)

    # One that is ignored, as under nohup, stays so.
    heeded = [one for one in _ENDING_SIGNALS if signal.getsignal(one) is signal.SIG_DFL]
    for one in heeded:
        signal.signal(one, stop)
    try:
        yield
    finally:
        for one in heeded:
            signal.signal(one, signal.SIG_DFL)
