"""Where lines and keys come from, and the time that passes meanwhile."""

import asyncio
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from prompt_toolkit import PromptSession
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from juiz.text import printable

_REDRAW_SECONDS = 0.25


class GameTime:
    """Seconds that pass only while the players can play."""

    def __init__(self, start: float) -> None:
        self._zero = time.monotonic() - start
        self._held: float | None = None

    def now(self) -> float:
        return time.monotonic() - self._zero if self._held is None else self._held

    def skip_to(self, moment: float) -> None:
        self._zero -= max(0.0, moment - self.now())

    @contextmanager
    def held(self) -> Iterator[None]:
        outer = self._held
        self._held = moment = self.now()
        try:
            yield
        finally:
            self._zero, self._held = time.monotonic() - moment, outer


class Keyboard:
    """Raises `EOFError` and `KeyboardInterrupt` as `input` does."""

    def __init__(self) -> None:
        self.live = sys.stdin.isatty() and sys.stdout.isatty()
        self.draft = ""
        """What was typed so far when a read timed out. The next read starts from it."""

    def read(
        self,
        prompt: str,
        *,
        above: Callable[[], tuple[list[str], list[str]]] = lambda: ([], []),
        timeout: float | None = None,
        one_key: bool = False,
        secret: bool = False,
    ) -> str | None:
        """None if `timeout` came first. `above` gives the status and hints, as they change."""
        if not self.live:
            line = printable(input()).strip()
            print(printable(prompt) + ("•••" if secret else line))
            return line

        def message() -> StyleAndTextTuples:
            status, hints = above()
            lines: StyleAndTextTuples = [("reverse", f" {line} \n") for line in status]
            lines += [("", f"{printable(hint)}\n") for hint in hints]
            return [*lines, ("bold", printable(prompt))]

        session: PromptSession[str | None] = PromptSession(
            message,
            key_bindings=_any_key() if one_key else None,
            refresh_interval=_REDRAW_SECONDS,
            erase_when_done=True,
            reserve_space_for_menu=0,
        )

        def give_up() -> None:
            if not session.app.is_done:
                session.app.exit(result=None)

        def set_alarm() -> None:
            if timeout is not None:
                asyncio.get_running_loop().call_later(timeout, give_up)

        typed = session.prompt(default=self.draft, pre_run=set_alarm)
        self.draft = session.default_buffer.text if typed is None else ""
        return None if typed is None else printable(typed).strip()


def _any_key() -> KeyBindings:
    bindings = KeyBindings()

    @bindings.add("<any>")
    def _(event: KeyPressEvent) -> None:
        if len(event.data) == 1:
            event.app.exit(result=event.data)

    return bindings
