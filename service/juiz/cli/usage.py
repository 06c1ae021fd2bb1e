"""argparse, with its help and its errors in the user's language."""

import re
from argparse import ArgumentParser, HelpFormatter
from difflib import get_close_matches
from typing import Any, NoReturn

from juiz import settings
from juiz.text import Text, printable

_USAGE = Text("uso: ", "usage: ")
_MORE = Text("Mais em: {command} --ajuda", "See also: {command} --help")
_NO_COMMAND = Text("“{word}” não é um comando", "“{word}” is not a command")
_NO_OPTION = Text("{word} não é uma opção de {command}", "{word} is not an option of {command}")
_LEFT_OVER = Text(
    "sobrou “{words}”; ponha entre aspas o que tiver várias palavras",
    "“{words}” is left over; put quotes around whatever has several words",
)
_PERHAPS = Text("{cause}; seria {meant}?", "{cause}; did you mean {meant}?")
# argparse has no Portuguese and no codes for its errors, so they are known by their wording.
_ERRORS = {
    "the following arguments are required: (?P<names>.*)": Text("falta {names}", "missing {names}"),
    "argument (?P<name>.*?): expected .*": Text("falta o valor de {name}", "{name} needs a value"),
    "argument (?P<name>.*?): ignored explicit argument .*": Text(
        "{name} não leva valor", "{name} takes no value"
    ),
    r"argument (?P<name>.*?): invalid choice: .* \(choose from (?P<choices>.*)\)": Text(
        "{name} deve ser um destes: {choices}", "{name} must be one of: {choices}"
    ),
    r"argument (?P<name>.*?): invalid \w+ value: .(?P<value>.*).": Text(
        "{name} pede um número, e não “{value}”", "{name} takes a number, not “{value}”"
    ),
    "argument (?P<name>.*?): (?P<cause>.*)": Text("{name}: {cause}", "{name}: {cause}"),
}


class _Formatter(HelpFormatter):
    def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: str | None = None) -> None:
        heading = _USAGE.format(settings.LANGUAGE.get()) if prefix is None else prefix
        super().add_usage(usage, actions, groups, heading)


class Parser(ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options, formatter_class=_Formatter, add_help=False, allow_abbrev=False)
        self.option_names: list[str] = []
        self.commands: dict[str, Parser] = {}
        """By every spelling."""

    def error(self, message: str) -> NoReturn:
        if self.commands and (found := re.search("invalid choice: .(.*?).[ ,]+[(m]", message)):
            self._refuse_word(_NO_COMMAND, found[1], list(self.commands))
        for pattern, text in _ERRORS.items():
            if found := re.fullmatch(pattern, message, re.DOTALL):
                self._refuse(text.format(settings.LANGUAGE.get(), **found.groupdict()))
        self._refuse(message)

    def refuse_extras(self, extras: list[str]) -> NoReturn:
        for word in extras:
            if word.startswith("-"):
                self._refuse_word(_NO_OPTION, word.partition("=")[0], self.option_names)
        self._refuse(_LEFT_OVER.format(settings.LANGUAGE.get(), words=" ".join(extras)))

    def _refuse_word(self, text: Text, word: str, known: list[str]) -> NoReturn:
        language = settings.LANGUAGE.get()
        cause = text.format(language, word=word, command=self.prog)
        for meant in get_close_matches(word.lower(), known, n=1, cutoff=0.7):
            cause = _PERHAPS.format(language, cause=cause, meant=meant)
        self._refuse(cause)

    def _refuse(self, cause: str) -> NoReturn:
        more = _MORE.format(settings.LANGUAGE.get(), command=self.prog)
        self.exit(2, f"{self.format_usage()}juiz: {printable(cause)}\n{more}\n")
