"""What every command shares: its options, its exit status and its referee."""

import os
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any

from juiz import settings
from juiz.errors import JuizError
from juiz.text import LANGUAGES, Language, Text

if TYPE_CHECKING:
    from juiz.referee.referee import Referee

_LANGUAGE = Text(
    "idioma das mensagens (ou JUIZ_LANGUAGE)", "language of messages (or JUIZ_LANGUAGE)"
)
_LEXICON = Text(
    "seu arquivo de léxico; pode repetir (ou JUIZ_LEXICON)",
    "a lexicon file of yours; may be repeated (or JUIZ_LEXICON)",
)
JSON_HELP = Text("imprime a resposta da rota HTTP", "print what the HTTP route replies")


class Exit(IntEnum):
    YES = 0
    NO = 1
    FAILED = 2


class CommandError(JuizError):
    """The command cannot do its job."""

    def __init__(self, cause: Text, /, **blanks: object) -> None:
        super().__init__("failed", cause.bind(**blanks))


class Command:
    """One command's parser, with its help in the user's language."""

    def __init__(self, parser: ArgumentParser, language: Language) -> None:
        self.parser = parser
        self._language = language
        self._subcommands: Any = None
        # Accepted before and after a command's name; `main` reads it before parsing.
        self.option("--language", _LANGUAGE, choices=LANGUAGES, type=str.lower, default=SUPPRESS)

    def command(
        self, name: str, summary: Text, run: Callable[[Namespace], Exit] | None = None
    ) -> "Command":
        if self._subcommands is None:
            self._subcommands = self.parser.add_subparsers(metavar="COMMAND", required=True)
        said = summary.format(self._language)
        parser = self._subcommands.add_parser(name, help=said, description=said, allow_abbrev=False)
        parser.set_defaults(run=run, language=self._language)
        return Command(parser, self._language)

    def option(self, name: str, summary: Text, **settings: Any) -> None:
        self.parser.add_argument(name, help=summary.format(self._language), **settings)

    def takes_lexicon(self) -> None:
        self.option("--lexicon", _LEXICON, action="append", default=[], metavar="FILE")


def lexicon_files(arguments: Namespace) -> list[str]:
    """Those of `JUIZ_LEXICON`, then those of `--lexicon`."""
    return [*settings.LEXICON_FILES.get(), *arguments.lexicon]


def open_referee(arguments: Namespace) -> "Referee":
    from juiz.referee.referee import Referee

    return Referee(lexicon_files=lexicon_files(arguments))


def replace_file(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Aside and then renamed, so that a crash or a full disk leaves the last whole version."""
    path = path.resolve()
    unfinished = path.with_suffix(f".{os.getpid()}.part")
    try:
        unfinished.touch(mode)
        unfinished.write_bytes(data)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def print_json(reply: Any) -> None:
    """Prints a dataclass or plain data. Terminal controls in it come out escaped."""
    import json
    from dataclasses import asdict

    text = json.dumps(reply, ensure_ascii=False, indent=2, default=asdict)
    print("".join(c if c.isprintable() or c == "\n" else json.dumps(c)[1:-1] for c in text))
