"""Which spaCy model to use, and how to fetch the default one. Imports no spaCy."""

import json
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from juiz import settings
from juiz.errors import JuizError
from juiz.text import Text

DEFAULT_MODEL = "pt_core_news_lg"
FALLBACK_MODEL = "pt_core_news_md"
PINNED_VERSION = "3.8.0"
NO_MODEL = "none"
_RELEASE = f"{DEFAULT_MODEL}-{PINNED_VERSION}"
DOWNLOAD_URL = (
    f"https://github.com/explosion/spacy-models/releases/download/{_RELEASE}"
    f"/{_RELEASE}-py3-none-any.whl"
)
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
        return _find(DEFAULT_MODEL) or _find(FALLBACK_MODEL)
    if wanted.lower() == NO_MODEL:
        return None
    if model := _find(wanted):
        return model
    raise ModelNotFoundError(wanted)


def _find(name: str) -> ModelPackage | None:
    package = find_spec(name) if name.isidentifier() else None
    folder = Path(package.origin).parent if package and package.origin else Path(name)
    try:
        meta = json.loads((folder / "meta.json").read_bytes())
        model_name, version = f"{meta['lang']}_{meta['name']}", meta["version"]
    except (OSError, ValueError, KeyError):
        return None
    # A model's package keeps the pipeline itself one folder down.
    inner = folder / f"{model_name}-{version}"
    return ModelPackage(model_name, version, inner if inner.is_dir() else folder)


def install_default_model(patience: int) -> bool:
    """Fetch the pinned model from its publisher, giving up after `patience` silent seconds."""
    if (model := _find(DEFAULT_MODEL)) and model.version == PINNED_VERSION:
        return True
    command = [sys.executable, "-m", "pip", "install", "--no-deps", "--retries", "0"]
    command += ["--timeout", str(patience), DOWNLOAD_URL]
    return subprocess.run(command, check=False).returncode == 0
