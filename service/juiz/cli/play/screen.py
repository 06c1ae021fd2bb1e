"""Print a view. The screen belongs to one seat or to everyone, and shows only that view."""

from collections.abc import Iterable, Sequence

from juiz.cli.display import terminal
from juiz.cli.play.commands import PlayerCommand
from juiz.games.values import View
from juiz.text import Language, Text, printable

_RECAP = 12
_ERASE_SCROLLBACK = "\x1b[3J"
_STYLES = {"✔": "bold green", "✘": "red"}


class Screen:
    def __init__(self, language: Language, *, live: bool) -> None:
        self.language = language
        self._live = live
        self._console = terminal()
        self._told: dict[int | None, int] = {}
        self._printed: dict[str, Sequence[str]] = {}

    def write(self, line: str, style: str | None = None) -> None:
        self._console.print(printable(line), style=style, soft_wrap=not self._live)

    def say(self, text: Text, style: str | None = None, /, **blanks: object) -> None:
        self.write(text.format(self.language, **blanks), style)

    def ring(self, text: Text | None = None) -> None:
        """For people who are looking at their paper."""
        self._console.bell()
        if text:
            self.say(text, "bold")

    def wipe(self, view: View) -> None:
        """Secrets go from the scrollback too. What `view` was last told is told again."""
        self._printed.clear()
        if self._live:
            self._console.clear()
            self._console.file.write(_ERASE_SCROLLBACK)
            self._told[view.seat] = view.messages[-1].number - _RECAP

    def tell(self, view: View) -> None:
        """The messages that are new."""
        for message in view.messages:
            if message.number > self._told.get(view.seat, 0):
                style = "yellow" if message.private else _STYLES.get(message.text[0])
                self.write(message.text, style)
                self._told[view.seat] = message.number

    def update(self, part: str, lines: Sequence[str]) -> None:
        """With piped input nothing is redrawn, so a part is printed each time that it changes."""
        if self._printed.get(part) != lines:
            self._printed[part] = lines
            for line in lines:
                self.write(line)

    def list_commands(self, commands: Iterable[PlayerCommand], *, one_key: bool = False) -> None:
        for command in commands:
            word = command.word.format(self.language)
            typed = f"{command.key:<3}" if one_key else f":{command.key}  :{word:<14}"
            self.write(f"  {typed}{command.summary.format(self.language)}")


def numbered(labels: Iterable[str]) -> list[str]:
    return [f"  {number}) {label}" for number, label in enumerate(labels, start=1)]
