"""Which spaCy model to use. Imports no spaCy."""

import json
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from juiz import settings
from juiz.errors import JuizError
from juiz.text import Text

DEFAULT_MODEL = "pt_core_news_lg"
FALLBACK_MODEL = "pt_core_news_md"
NO_MODEL = "none"
_NOT_INSTALLED = Text(
    "o modelo “{name}” (JUIZ_MODEL) não está instalado; rode juiz model install ou use "
    "JUIZ_MODEL=none",
    "the model “{name}” (JUIZ_MODEL) is not installed; run juiz model install or set "
    "JUIZ_MODEL=none",
)


class ModelNotFoundError(JuizError, LookupError):
    """The model that was asked for by name is not installed."""

    def __init__(self, name: str) -> None:
        super().__init__("no_model", _NOT_INSTALLED.bind(name=name))
        self.name = name


class ModelPackage(NamedTuple):
    name: str
    version: str
    folder: Path

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


def wanted_model(asked: str | None = None) -> str:
    return asked or settings.MODEL.get()


def choose_model(asked: str | None = None) -> ModelPackage | None:
    """The one asked for or named by `JUIZ_MODEL`, else lg, else md, else none."""
    wanted = wanted_model(asked)
    if not wanted:
        return find_model(DEFAULT_MODEL) or find_model(FALLBACK_MODEL)
    if wanted.lower() == NO_MODEL:
        return None
    if model := find_model(wanted):
        return model
    raise ModelNotFoundError(wanted)


def download_folders() -> tuple[Path, Path]:
    """Where `juiz model install` puts it: the environment or, if that is read-only, the user's."""
    from platformdirs import user_data_path

    return Path(sys.prefix, "share", "juiz"), user_data_path("juiz", appauthor=False) / "models"


def find_model(name: str) -> ModelPackage | None:
    """A download, else a Python package, else a folder."""
    folders = [Path(name)]
    if name.isidentifier():
        if (package := find_spec(name)) and package.origin:
            folders = [Path(package.origin).parent]
        folders = [*(folder / name for folder in download_folders()), *folders]
    return next(filter(None, map(_model_in, folders)), None)


def _model_in(folder: Path) -> ModelPackage | None:
    try:
        meta = json.loads((folder / "meta.json").read_bytes())
        model_name, version = f"{meta['lang']}_{meta['name']}", meta["version"]
    except (OSError, ValueError, KeyError):
        return None
    # A model's package keeps the pipeline itself one folder down.
    inner = folder / f"{model_name}-{version}"
    return ModelPackage(model_name, version, inner if inner.is_dir() else folder)
