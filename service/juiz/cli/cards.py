"""`juiz check-cards` and `juiz print-cards`."""

import gc
import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from juiz.cli.common import JSON_HELP, Command, CommandError, Exit, open_referee
from juiz.errors import JuizError
from juiz.text import Text, printable

if TYPE_CHECKING:
    from juiz.cards.draft import Draft

_FILES = Text(
    "CSV, TSV, XLSX, JSON ou lista; built-in e built-in-kumppani são os baralhos embutidos, e - "
    "é a entrada padrão",
    "CSV, TSV, XLSX, JSON or a list; built-in and built-in-kumppani are the built-in decks, and - "
    "is standard input",
)
_ENCODING = Text(
    "codificação dos textos, se não for UTF-8; a do Excel no Windows é cp1252",
    "encoding of text files, if not UTF-8; that of Excel on Windows is cp1252",
)
_AGAINST = Text(
    "outro baralho, ou built-in, onde procurar repetições; pode repetir",
    "another deck, or built-in, in which to look for duplicates; may be repeated",
)
_REPORT = Text("grava o relatório: .html, .xlsx ou .csv", "write the report: .html, .xlsx or .csv")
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
_PRINTED = Text(
    "{name}: {cards} cartas em {pages} páginas A4. Imprima em tamanho real, frente e verso, "
    "virando pela borda longa.",
    "{name}: {cards} cards on {pages} A4 pages. Print at actual size, on both sides, turning on "
    "the long edge.",
)


def add_commands(root: Command) -> None:
    summary = Text("confere um baralho antes da impressão", "check a deck before it is printed")
    check = root.command("check-cards", summary, _check)
    check.option("files", _FILES, nargs="+", metavar="FILE")
    check.option("--against", _AGAINST, action="append", default=[], metavar="FILE")
    check.option("--encoding", _ENCODING)
    check.option("--report", _REPORT, type=Path, metavar="FILE")
    check.option("--strict", _STRICT, action="store_true")
    check.option("--json", JSON_HELP, action="store_true")
    check.takes_lexicon()

    summary = Text("faz um PDF das cartas, para recortar", "make a PDF of the cards, to cut out")
    printing = root.command("print-cards", summary, _print)
    printing.option("file", _FILES, nargs="?", default="built-in", metavar="FILE")
    printing.option("--output", _OUTPUT, type=Path, default=Path("cartas.pdf"), metavar="FILE")
    printing.option("--encoding", _ENCODING)


def _check(arguments: Namespace) -> Exit:
    from pydantic_core import to_json

    from juiz.cards.checks.runner import check_deck
    from juiz.cards.reports import FORMATS
    from juiz.cli.card_report import progress_in, show_report

    # A check keeps nearly all that it builds, so frequent collections would only cost time.
    gc.set_threshold(200_000)
    language, target = arguments.language, arguments.report
    if target:
        _check_target(target, list(FORMATS), arguments.files + arguments.against)
    drafts, against = _read_all(arguments.files, arguments), _read_all(arguments.against, arguments)
    if not drafts:
        return Exit.FAILED
    referee = open_referee(arguments)
    report = check_deck(referee, drafts, against, language, progress_in(language))
    if target:
        target.write_bytes(FORMATS[target.suffix[1:].lower()].write(report, language))
    if arguments.json:
        print(to_json(report, indent=2).decode())
    else:
        show_report(report, language)
    if len(drafts + against) < len(arguments.files + arguments.against):
        return Exit.FAILED
    failed = report.summary.errors or (arguments.strict and report.summary.warnings)
    return Exit.NO if failed else Exit.YES


def _print(arguments: Namespace) -> Exit:
    from juiz.cards.printing import print_deck

    language, target = arguments.language, arguments.output
    _check_target(target, ["pdf"], [arguments.file])
    pdf, cards, pages = print_deck(_read(arguments.file, arguments), language)
    target.write_bytes(pdf)
    print(printable(_PRINTED.format(language, name=target, cards=cards, pages=pages)))
    return Exit.YES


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
        raise CommandError(_UNREADABLE, name=name, cause=error.strerror) from error
