"""What `juiz play` keeps in the user's data folder: its unfinished games."""

from datetime import datetime
from pathlib import Path

from platformdirs import user_data_path

from juiz.cli.common import replace_file
from juiz.games.log import Log


def new_game_file(mode: str) -> Path:
    """Each game has its own, so that starting one loses no other."""
    return _folder() / "games" / f"{mode}-{datetime.now():%Y%m%d-%H%M%S-%f}.json"


def game_files(mode: str | None) -> list[Path]:
    """The latest first."""
    files = (_folder() / "games").glob(f"{mode or '*'}-*.json")
    return sorted(files, key=lambda path: path.stat().st_mtime_ns, reverse=True)


def save_game(path: Path, log: Log) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # It holds every secret.
    replace_file(path, log.model_dump_json().encode(), mode=0o600)


def _folder() -> Path:
    return user_data_path("juiz", appauthor=False)
