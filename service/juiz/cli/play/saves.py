"""What `juiz play` keeps in the user's data folder: unfinished games and the table's rulings."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from platformdirs import user_data_path

from juiz.cli.common import replace_file
from juiz.games.log import Log
from juiz.games.overrulings import with_overrulings
from juiz.games.values import Overruling


def rulings_file() -> Path:
    return _folder() / "rulings.lex"


def save_rulings(overrulings: Sequence[Overruling]) -> Path:
    path = rulings_file()
    saved = path.read_text(encoding="utf-8-sig") if path.exists() else ""
    _write(path, with_overrulings(saved, overrulings))
    return path


def new_game_file(mode: str) -> Path:
    """Each game has its own, so that starting one loses no other."""
    return _folder() / "games" / f"{mode}-{datetime.now():%Y%m%d-%H%M%S-%f}.json"


def game_files(mode: str | None) -> list[Path]:
    """The latest first."""
    files = (_folder() / "games").glob(f"{mode or '*'}-*.json")
    return sorted(files, key=lambda path: path.stat().st_mtime_ns, reverse=True)


def save_game(path: Path, log: Log) -> None:
    _write(path, log.model_dump_json())


def _folder() -> Path:
    return user_data_path("juiz", appauthor=False)


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # A saved game holds every secret.
    replace_file(path, text.encode(), mode=0o600)
