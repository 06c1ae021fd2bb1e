"""Fetch the default model. Its wheel is only unpacked, since uv and pipx give juiz no pip."""

import hashlib
import shutil
from collections.abc import Callable
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.request import urlopen
from zipfile import ZipFile

from juiz.errors import JuizError
from juiz.language.model_files import DEFAULT_MODEL
from juiz.text import Text


class Release(NamedTuple):
    version: str
    url: str
    size: int
    sha256: str


RELEASE = Release(
    "3.8.0",
    "https://github.com/explosion/spacy-models/releases/download/pt_core_news_lg-3.8.0"
    "/pt_core_news_lg-3.8.0-py3-none-any.whl",
    568_207_147,
    "2561c9a72a938d37141e9694e1a36d25061a44ce7e4f3bad2d3fa3bb836191af",
)
_CHUNK_BYTES = 1 << 16

_NOT_FETCHED = Text(
    "não foi possível baixar {name}: {cause}\n"
    "O juiz funciona sem ele; JUIZ_MODEL aponta para outro modelo.",
    "could not download {name}: {cause}\n"
    "The referee rules without it; JUIZ_MODEL names another model.",
)
_CUT_SHORT = Text("a conexão caiu antes do fim", "the connection dropped before the end")
_NOT_GENUINE = Text(
    "o arquivo recebido não tem o SHA-256 publicado, e foi descartado",
    "the file received lacks the published SHA-256, and was discarded",
)


class DownloadError(JuizError):
    def __init__(self, cause: object) -> None:
        super().__init__("no_download", _NOT_FETCHED.bind(name=DEFAULT_MODEL, cause=cause))


def install(release: Release, folder: Path, patience: int, advance: Callable[[int], None]) -> None:
    """Whole or not at all. It gives up after `patience` silent seconds."""
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix="unfinished-", dir=folder) as aside:
        wheel = Path(aside, "model.whl")
        _download(release, wheel, patience, advance)
        with ZipFile(wheel) as archive:
            archive.extractall(aside)
        shutil.rmtree(folder / DEFAULT_MODEL, ignore_errors=True)
        Path(aside, DEFAULT_MODEL).rename(folder / DEFAULT_MODEL)


def _download(release: Release, to: Path, patience: int, advance: Callable[[int], None]) -> None:
    digest, received = hashlib.sha256(), 0
    try:
        with urlopen(release.url, timeout=patience) as reply, to.open("wb") as file:
            while received <= release.size and (chunk := reply.read(_CHUNK_BYTES)):
                received += file.write(chunk)
                digest.update(chunk)
                advance(len(chunk))
            cut_short = received < release.size and reply.length
    except (OSError, HTTPException) as error:
        raise DownloadError(error) from error
    if digest.hexdigest() != release.sha256:
        raise DownloadError(_CUT_SHORT if cut_short else _NOT_GENUINE)
