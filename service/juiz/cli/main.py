"""The `juiz` command."""

import re
import sys
from argparse import Action, ArgumentParser, Namespace
from collections.abc import Sequence

from juiz import settings
from juiz.cli import cards, lexicon, model, names, play, process, rulings, serve
from juiz.cli.common import Command, Exit, describe_error
from juiz.cli.usage import Parser
from juiz.errors import JuizError
from juiz.text import Language, Text, printable
from juiz.version import __version__

_COMMAND_MODULES = (rulings, cards, play, lexicon, serve, model)
_LETTERS_OPTIONS = ("-l", *names.spellings("--letters", "en"))
_ONE_LETTER = re.compile(r"[^\W\d][,;]?")

_DESCRIPTION = Text("O juiz de Passa Palavras.", "The referee for Passa Palavras.")
_EXIT_STATUS = Text(
    "Saída: 0 vale, acertou ou sem erros; 1 o contrário; 2 o comando não pôde ser feito. "
    "Comandos e opções valem também em inglês: veja juiz --language en --help.",
    "Exit status: 0 valid, hit or no error; 1 the opposite; 2 the command could not do its job. "
    "Commands and options work in Portuguese too: see juiz --language pt --help.",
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
    process.prepare_streams()
    words = _with_letters_joined(sys.argv[1:] if argv is None else argv)
    language = _choose_language(words)
    try:
        try:
            arguments = _parse(words, language)
            return int(arguments.run(arguments))
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return process.INTERRUPTED
    except BrokenPipeError:
        process.discard_output()
        return process.BROKEN_PIPE
    except (JuizError, OSError) as error:
        for line in describe_error(error, language).split("\n"):
            print(f"juiz: {printable(line)}", file=sys.stderr)
        return Exit.FAILED


def _with_letters_joined(argv: Sequence[str]) -> list[str]:
    """`--letters m l` is one value. With `nargs="+"`, it would swallow a keyword after it."""
    words = list(argv)
    for at, word in enumerate(words):
        if word in _LETTERS_OPTIONS and (letters := _spaced_letters(words[at + 1 :])):
            words[at + 1 : at + 1 + len(letters)] = [" ".join(letters)]
    return words


def _spaced_letters(words: list[str]) -> list[str]:
    count = next((at for at, one in enumerate(words) if not _ONE_LETTER.fullmatch(one)), len(words))
    if count == 2 and words[2:] and not words[2].startswith("-"):
        from juiz_lexicon.grammar import ARTICLES

        # `--letters P o padeiro`
        count -= words[1].lower() in ARTICLES
    return words[:count]


def _choose_language(words: list[str]) -> Language:
    """Before parsing, since help is translated too. Workers inherit it by the environment."""
    early = Parser(prog="juiz")
    early.add_argument(*names.spellings("--language", "en"), nargs="?")
    if chosen := early.parse_known_args(words)[0].language:
        settings.LANGUAGE.set(chosen)
    return settings.LANGUAGE.get()


def _parse(words: list[str], language: Language) -> Namespace:
    parser = build_parser(language)
    if not words:
        parser.exit(Exit.FAILED, parser.format_help())
    if words[0] in names.spellings("help", language):
        words = [*words[1:], "--help"]
    arguments, extras = parser.parse_known_args(words)
    if extras:
        arguments.parser.refuse_extras(extras)
    return arguments


def build_parser(language: Language) -> Parser:
    parser = Parser(
        prog="juiz", description=_DESCRIPTION.format(language), epilog=_EXIT_STATUS.format(language)
    )
    root = Command(parser, language)
    root.option("--version", _VERSION_HELP, action=_ShowVersions, nargs=0)
    for module in _COMMAND_MODULES:
        module.add_commands(root)
    return parser
