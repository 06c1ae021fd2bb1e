"""`juiz check-cards` and `juiz print-cards`."""

import gc
import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from juiz.cli.common import (
    JSON_HELP,
    Command,
    CommandError,
    Exit,
    cause_of,
    open_referee,
    replace_file,
)
from juiz.errors import JuizError
from juiz.text import Text, printable

if TYPE_CHECKING:
    from juiz.cards.draft import Draft

_FILES = Text(
    "planilha, CSV, JSON ou lista; built-in e built-in-kumppani são os baralhos embutidos, e - "
    "é a entrada padrão",
    "a workbook, CSV, JSON or a list; built-in and built-in-kumppani are the built-in decks, and - "
    "is standard input",
)
_ENCODING = Text(
    "codificação dos textos que não forem UTF-8 nem UTF-16 (padrão: cp1252)",
    "encoding of the text files that are neither UTF-8 nor UTF-16 (default: cp1252)",
)
_AGAINST = Text(
    "outro baralho, ou built-in, onde procurar repetições; pode repetir",
    "another deck, or built-in, in which to look for duplicates; may be repeated",
)
_REPORT = Text("grava o relatório: .html, .xlsx ou .csv", "write the report: .html, .xlsx or .csv")
_SEPARATOR = Text(
    "o do relatório em CSV (padrão: comma); o Excel brasileiro espera semicolon",
    "that of a CSV report (default: comma); Brazilian Excel expects semicolon",
)
_NAME = Text("o nome da coleção (padrão: o do arquivo)", "the set's name (default: the file's)")
_MARK = Text(
    "a sigla da coleção, de até 3 caracteres (padrão: as iniciais)",
    "the set's mark, of up to 3 characters (default: its initials)",
)
_NO_BLANKS = Text("sem as cartas em branco", "leave out the blank cards")
_NO_BACKS = Text("sem os versos", "leave out the backs")
_SAVE_INK = Text("contornos em vez de cor chapada", "outlines in place of solid colour")
_SHIFT_X = Text("move os versos para a direita, de -5 a 5", "move the backs right, from -5 to 5")
_SHIFT_Y = Text("move os versos para baixo, de -5 a 5", "move the backs down, from -5 to 5")
_STRICT = Text("falha também com avisos", "fail on warnings too")
_OUTPUT = Text("o PDF a gravar (padrão: cartas.pdf)", "the PDF to write (default: cartas.pdf)")
_BAD_SUFFIX = Text(
    "{name}: o nome deve terminar em .{suffixes}", "{name}: the name must end in .{suffixes}"
)
_IS_INPUT = Text(
    "{name}: é um dos baralhos lidos; grave com outro nome",
    "{name}: is one of the decks being read; write under another name",
)
_UNREADABLE = Text("{name}: não pôde ser aberto ({cause})", "{name}: cannot be opened ({cause})")
_PAST_LIMIT = Text("--{option}: o limite é {limit}", "--{option}: the limit is {limit}")
_PRINTED = Text(
    "{name}: {cards} {cards:carta|cartas} em {pages} {pages:página|páginas} A4. Imprima em "
    "tamanho real{sides}.",
    "{name}: {cards} {cards:card|cards} on {pages} A4 {pages:page|pages}. Print at actual "
    "size{sides}.",
)
_BOTH_SIDES = Text(
    ", frente e verso, virando pela borda longa", ", on both sides, turning on the long edge"
)
_UNPRINTABLE = Text(
    "juiz: aviso: a fonte das cartas não tem {characters}; veja no PDF o que saiu no lugar",
    "juiz: warning: the cards' typeface lacks {characters}; see in the PDF what stands in",
)


def add_commands(root: Command) -> None:
    summary = Text("confere um baralho antes da impressão", "check a deck before it is printed")
    check = root.command("check-cards", summary, _check)
    check.option("files", _FILES, nargs="+", metavar="FILE")
    check.option("--against", _AGAINST, action="append", default=[], metavar="FILE")
    check.option("--encoding", _ENCODING)
    check.option("--report", _REPORT, type=Path, metavar="FILE")
    check.option(
        "--separator", _SEPARATOR, choices=("comma", "semicolon", ",", ";"), metavar="NAME"
    )
    check.option("--strict", _STRICT, action="store_true")
    check.option("--json", JSON_HELP, action="store_true")
    check.takes_lexicon()

    summary = Text("faz um PDF das cartas, para recortar", "make a PDF of the cards, to cut out")
    printing = root.command("print-cards", summary, _print)
    printing.option("file", _FILES, nargs="?", default="built-in", metavar="FILE")
    printing.option("--output", _OUTPUT, type=Path, default=Path("cartas.pdf"), metavar="FILE")
    printing.option("--encoding", _ENCODING)
    printing.option("--name", _NAME, default="")
    printing.option("--mark", _MARK, default="")
    printing.option("--no-blanks", _NO_BLANKS, action="store_false", dest="blanks")
    printing.option("--no-backs", _NO_BACKS, action="store_false", dest="backs")
    printing.option("--save-ink", _SAVE_INK, action="store_true")
    printing.option("--shift-x", _SHIFT_X, type=millimetres, default=0, metavar="MM")
    printing.option("--shift-y", _SHIFT_Y, type=millimetres, default=0, metavar="MM")


def millimetres(text: str) -> float:
    return float(text.replace(",", "."))


def _check(arguments: Namespace) -> Exit:
    from pydantic_core import to_json

    from juiz.cards.checks.runner import check_deck
    from juiz.cards.reports import MEDIA_TYPES, write_report
    from juiz.cli.card_report import progress_in, show_report

    # A check keeps nearly all that it builds, so frequent collections would only cost time.
    gc.set_threshold(200_000)
    language, target = arguments.language, arguments.report
    if target:
        _check_target(target, list(MEDIA_TYPES), arguments.files + arguments.against)
    drafts, against = _read_all(arguments.files, arguments), _read_all(arguments.against, arguments)
    if not drafts:
        return Exit.FAILED
    referee = open_referee(arguments)
    report = check_deck(referee, drafts, against, language, progress_in(language))
    if target:
        kind = target.suffix[1:].lower()
        _write(target, write_report(kind, report, drafts, language, arguments.separator))
    if arguments.json:
        print(to_json(report, indent=2).decode())
    else:
        show_report(report, language)
    if len(drafts + against) < len(arguments.files + arguments.against):
        return Exit.FAILED
    failed = report.summary.errors or (arguments.strict and report.summary.warnings)
    return Exit.NO if failed else Exit.YES


def _print(arguments: Namespace) -> Exit:
    from pydantic import ValidationError

    from juiz.cards.findings import quote
    from juiz.cards.printing import print_deck
    from juiz.cards.printing.options import PrintOptions

    language, target = arguments.language, arguments.output
    _check_target(target, ["pdf"], [arguments.file])
    try:
        options = PrintOptions.model_validate(vars(arguments))
    except ValidationError as error:
        details = error.errors()[0]
        option, limits = str(details["loc"][0]).replace("_", "-"), details.get("ctx", {})
        raise CommandError(
            _PAST_LIMIT, option=option, limit=max(limits.values(), default="")
        ) from None
    pdf, cards, pages, missing = print_deck([_read(arguments.file, arguments)], language, options)
    _write(target, pdf)
    if missing:
        print(printable(_UNPRINTABLE.format(language, characters=quote(missing))), file=sys.stderr)
    sides = _BOTH_SIDES if options.backs else ""
    print(printable(_PRINTED.format(language, name=target, cards=cards, pages=pages, sides=sides)))
    return Exit.YES


def _write(target: Path, data: bytes) -> None:
    try:
        replace_file(target, data)
    except OSError as error:
        raise CommandError.unwritable(target, error) from error


def _check_target(target: Path, suffixes: list[str], inputs: list[str]) -> None:
    if target.suffix[1:].lower() not in suffixes:
        raise CommandError(_BAD_SUFFIX, name=target, suffixes=", .".join(suffixes))
    if target.exists() and any(Path(name).exists() and target.samefile(name) for name in inputs):
        raise CommandError(_IS_INPUT, name=target)


def _read_all(names: list[str], arguments: Namespace) -> list["Draft"]:
    """A file that cannot be read is named at once, and does not hide the others."""
    drafts = []
    for name in names:
        try:
            drafts.append(_read(name, arguments))
        except JuizError as error:
            print(printable(f"juiz: {error.describe(arguments.language)}"), file=sys.stderr)
    return drafts


def _read(name: str, arguments: Namespace) -> "Draft":
    from juiz.cards.deck import BUILT_IN_FILES, built_in_draft
    from juiz.cards.draft import read_draft
    from juiz.cards.reading.files import MAX_FILE_BYTES

    if name in BUILT_IN_FILES:
        return built_in_draft(name)
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
        return read_draft(data, name, arguments.encoding)
    except OSError as error:
        raise CommandError(_UNREADABLE, name=name, cause=cause_of(error)) from error
