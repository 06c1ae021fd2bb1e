"""What every command shares: its options, its exit status and its referee."""

import errno
import os
from argparse import SUPPRESS, ArgumentTypeError, Namespace
from collections.abc import Callable
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any

from juiz import settings
from juiz.cli import names
from juiz.cli.usage import Parser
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
_HELP = Text("mostra esta ajuda", "show this help")
_ARGUMENTS = Text("argumentos", "arguments")
_OPTIONS = Text("opções", "options")
_COMMANDS = Text("comandos", "commands")
_OUT_OF_RANGE = Text("deve ficar em {least}..{most}", "must be within {least}..{most}")
_UNWRITABLE = Text("{name}: não pôde ser gravado ({cause})", "{name}: cannot be written ({cause})")
_SYSTEM_CAUSES: dict[int | None, Text] = {
    errno.ENOENT: Text("o arquivo ou a pasta não existe", "no such file or folder"),
    errno.EACCES: Text("falta permissão", "permission denied"),
    errno.EISDIR: Text("é uma pasta", "it is a folder"),
    errno.ENOSPC: Text("o disco está cheio", "the disk is full"),
    errno.EROFS: Text("o disco é só de leitura", "the disk is read-only"),
}
JSON_HELP = Text("imprime a resposta da rota HTTP", "print what the HTTP route replies")


class Exit(IntEnum):
    YES = 0
    NO = 1
    FAILED = 2


class CommandError(JuizError):
    """The command cannot do its job."""

    def __init__(self, cause: Text, /, **blanks: object) -> None:
        super().__init__("failed", cause.bind(**blanks))

    @classmethod
    def unwritable(cls, name: object, error: OSError) -> "CommandError":
        return cls(_UNWRITABLE, name=name, cause=cause_of(error))


def cause_of(error: OSError) -> Text:
    as_given = error.strerror or str(error)
    return _SYSTEM_CAUSES.get(error.errno, Text(as_given, as_given))


def describe_error(error: JuizError | OSError, language: Language) -> str:
    if isinstance(error, OSError):
        cause = cause_of(error).side(language)
        return f"{error.filename}: {cause}" if error.filename else cause
    if field := getattr(error, "field", None):
        return f"{names.shown(field, language)}: {error.message.format(language)}"
    return error.describe(language)


class Command:
    """One command's parser. It takes the names of both languages, and shows the user's."""

    def __init__(self, parser: Parser, language: Language) -> None:
        self._parser = parser
        self._language = language
        self._subcommands: Any = None
        self._arguments = parser.add_argument_group(_ARGUMENTS.format(language))
        self._options = parser.add_argument_group(_OPTIONS.format(language))
        self.option("--help", _HELP, short="-h", action="help")
        # Accepted before and after a command's name; `main` reads it before parsing.
        self.option(
            "--language",
            _LANGUAGE,
            choices=LANGUAGES,
            type=str.lower,
            default=SUPPRESS,
            metavar="|".join(LANGUAGES),
        )

    def command(
        self, name: str, summary: Text, run: Callable[[Namespace], Exit] | None = None
    ) -> "Command":
        if self._subcommands is None:
            self._subcommands = self._parser.add_subparsers(
                title=_COMMANDS.format(self._language),
                metavar=self._placeholder("command"),
                required=True,
            )
        said, spellings = summary.format(self._language), names.spellings(name, self._language)
        parser = self._subcommands.add_parser(
            spellings[0], aliases=spellings[1:], help=said, description=said
        )
        parser.set_defaults(run=run, language=self._language, parser=parser)
        self._parser.commands |= dict.fromkeys(spellings, parser)
        return Command(parser, self._language)

    def option(self, name: str, summary: Text, *, short: str = "", **settings: Any) -> None:
        """A name with no dashes is a positional argument."""
        said, bare = summary.format(self._language), name.removeprefix("--")
        if settings.get("action", "append") == "append":
            settings["metavar"] = self._placeholder(settings.get("metavar", bare))
        if name == bare:
            self._arguments.add_argument(name, help=said, **settings)
            return
        settings.setdefault("dest", bare.replace("-", "_"))
        shown, *others = spellings = names.spellings(name, self._language)
        self._parser.option_names += spellings
        self._options.add_argument(*filter(None, (short, shown)), help=said, **settings)
        settings["default"] = SUPPRESS
        for other in others:
            self._options.add_argument(other, help=SUPPRESS, **settings)

    def _placeholder(self, name: str) -> str:
        return name if "|" in name else names.shown(name.lower(), self._language).upper()

    def takes_lexicon(self) -> None:
        self.option("--lexicon", _LEXICON, action="append", default=[], metavar="FILE")


def between(least: int, most: int) -> Callable[[str], int]:
    """The `type` of an option that takes a whole number."""

    def number(text: str) -> int:
        if not least <= int(text) <= most:
            cause = _OUT_OF_RANGE.format(settings.LANGUAGE.get(), least=least, most=most)
            raise ArgumentTypeError(cause)
        return int(text)

    return number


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
