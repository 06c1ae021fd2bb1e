"""The lexicon file in which `juiz play` and `juiz referee` keep the table's own rulings."""

from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_data_path

from juiz.cli.common import CommandError, lexicon_files, replace_file
from juiz.referee.referee import Referee
from juiz.text import Text
from juiz_lexicon.decoding import decode_text

if TYPE_CHECKING:
    from juiz.games.values import Overruling

_NOT_A_LEXICON = Text(
    "{path}: não é um arquivo de léxico (.lex)", "{path}: is not a lexicon file (.lex)"
)


def rulings_file() -> Path:
    return user_data_path("juiz", appauthor=False) / "rulings.lex"


def open_table_referee(arguments: Namespace) -> Referee:
    """One that holds to what was saved."""
    saved = [rulings_file()] if rulings_file().exists() else []
    return Referee(lexicon_files=[*lexicon_files(arguments), *saved])


def save_rulings(overrulings: Iterable["Overruling"], path: Path | None = None) -> Path:
    """Adds them to the file, which keeps its other lines and its permissions."""
    from juiz.games.overrulings import with_overrulings

    if path is None:
        path = rulings_file()
        path.parent.mkdir(parents=True, exist_ok=True)
    saved = decode_text(path.read_bytes()) if path.exists() else ""
    if saved is None or path.suffix.lower() != ".lex":
        raise CommandError(_NOT_A_LEXICON, path=path)
    mode = path.stat().st_mode if path.exists() else 0o666
    replace_file(path, with_overrulings(saved, overrulings).encode(), mode)
    return path
