"""The `juiz` command."""

import io
import sys
from argparse import Action, ArgumentParser, Namespace
from collections.abc import Sequence

from juiz import settings
from juiz.cli import cards, lexicon, model, play, rulings, serve
from juiz.cli.common import Command, Exit
from juiz.errors import JuizError
from juiz.text import Language, Text, printable
from juiz.version import __version__

_COMMAND_MODULES = (rulings, cards, play, lexicon, serve, model)
_INTERRUPTED = 130

_DESCRIPTION = Text("O juiz de Passa Palavras.", "The referee for Passa Palavras.")
_EXIT_STATUS = Text(
    "Saída: 0 vale, acertou ou sem erros; 1 o contrário; 2 o comando não pôde ser feito.",
    "Exit status: 0 valid, hit or no error; 1 the opposite; 2 the command could not do its job.",
)
_VERSION_HELP = Text("mostra as versões em uso", "show the versions in use")
_VERSIONS = Text(
    "juiz {version}\nléxico {lexicon} ({size} conceitos)\nmodelo {model}",
    "juiz {version}\nlexicon {lexicon} ({size} concepts)\nmodel {model}",
)
_NO_MODEL = Text("nenhum", "none")


class _ShowVersions(Action):
    def __call__(self, parser: ArgumentParser, namespace: Namespace, *_: object) -> None:
        from juiz.referee.referee import Referee

        lexicon, size, model = Referee().versions
        blanks = {"lexicon": lexicon, "size": size, "model": model or _NO_MODEL}
        print(_VERSIONS.format(settings.LANGUAGE.get(), version=__version__, **blanks))
        parser.exit()


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    language = _choose_language(argv)
    try:
        arguments = _parser(language).parse_args(argv)
        return int(arguments.run(arguments))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except (JuizError, OSError) as error:
        message = error.describe(language) if isinstance(error, JuizError) else str(error)
        for line in message.split("\n"):
            print(f"juiz: {printable(line)}", file=sys.stderr)
        return Exit.FAILED


def _choose_language(argv: Sequence[str] | None) -> Language:
    """Before parsing, since help is translated too. Workers inherit it by the environment."""
    early = ArgumentParser(add_help=False, allow_abbrev=False)
    early.add_argument("--language", nargs="?")
    if chosen := early.parse_known_args(argv)[0].language:
        settings.LANGUAGE.set(chosen)
    return settings.LANGUAGE.get()


def _parser(language: Language) -> ArgumentParser:
    parser = ArgumentParser(
        "juiz",
        description=_DESCRIPTION.format(language),
        epilog=_EXIT_STATUS.format(language),
        allow_abbrev=False,
    )
    root = Command(parser, language)
    root.option("--version", _VERSION_HELP, action=_ShowVersions, nargs=0)
    for module in _COMMAND_MODULES:
        module.add_commands(root)
    return parser
