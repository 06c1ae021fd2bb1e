"""`juiz model install`."""

import os
import sys
from argparse import Namespace
from functools import partial

from juiz.cli.common import Command, Exit, between
from juiz.cli.process import unwinding_on_signals
from juiz.text import Text, printable

_LONGEST_WAIT = 86_400

_DOWNLOADING = Text(
    "Baixando {name} {version}, de {size} MB, para {folder}. É opcional: Ctrl-C desiste.",
    "Downloading {name} {version}, of {size} MB, to {folder}. It is optional: Ctrl-C gives up.",
)
_INSTALLED = Text("{name} está instalado.", "{name} is installed.")


def add_commands(root: Command) -> None:
    model = root.command("model", Text("cuida do modelo do spaCy", "manage the spaCy model"))
    summary = Text("baixa e instala pt_core_news_lg", "download and install pt_core_news_lg")
    install = model.command("install", summary, _install)
    install.option(
        "--timeout",
        Text("desiste após tantos segundos sem resposta", "give up after so many silent seconds"),
        type=between(1, _LONGEST_WAIT),
        default=30,
        metavar="SECONDS",
    )


def _install(arguments: Namespace) -> Exit:
    from juiz.language.model_download import RELEASE
    from juiz.language.model_files import DEFAULT_MODEL, find_model

    installed = find_model(DEFAULT_MODEL)
    if not installed or installed.version != RELEASE.version:
        _download(arguments)
    print(_INSTALLED.format(arguments.language, name=DEFAULT_MODEL))
    return Exit.YES


def _download(arguments: Namespace) -> None:
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    from juiz.language.model_download import RELEASE, install
    from juiz.language.model_files import DEFAULT_MODEL, download_folders

    environment, own = download_folders()
    folder = environment if os.access(sys.prefix, os.W_OK) else own
    blanks = {"version": RELEASE.version, "size": round(RELEASE.size / 1e6), "folder": folder}
    notice = _DOWNLOADING.format(arguments.language, name=DEFAULT_MODEL, **blanks)
    print(printable(notice), file=sys.stderr)
    columns = BarColumn(), DownloadColumn(), TimeRemainingColumn()
    with unwinding_on_signals(), Progress(*columns, console=Console(stderr=True)) as progress:
        advance = partial(progress.advance, progress.add_task("", total=RELEASE.size))
        install(RELEASE, folder, arguments.timeout, advance)
