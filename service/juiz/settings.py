"""Every `JUIZ_*` environment variable. They are read on use, so that workers inherit changes."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from juiz.text import Language

Value = TypeVar("Value")


class Setting(Generic[Value]):
    def __init__(self, variable: str, parse: Callable[[str], Value]) -> None:
        self.variable, self._parse = variable, parse

    def get(self) -> Value:
        return self._parse(os.environ.get(self.variable, ""))

    def set(self, text: str) -> None:
        """For this process, and the workers that it starts."""
        os.environ[self.variable] = text


def _language(text: str) -> Language:
    return "en" if text.lower().startswith("en") else "pt"


def _paths(text: str) -> list[str]:
    return list(filter(None, text.split(os.pathsep)))


def _cache_folder(text: str) -> Path:
    if text:
        return Path(text)
    from platformdirs import user_cache_path

    return user_cache_path("juiz", appauthor=False)


LANGUAGE = Setting("JUIZ_LANGUAGE", _language)
LEXICON_FILES = Setting("JUIZ_LEXICON", _paths)
HOUSES = Setting("JUIZ_HOUSES", lambda text: Path(text) if text else None)
MODEL = Setting("JUIZ_MODEL", str)
CACHE_FOLDER = Setting("JUIZ_CACHE_DIR", _cache_folder)
CORS_ORIGINS = Setting("JUIZ_CORS_ORIGINS", lambda text: text.replace(",", " ").split())
DATABASE_URL = Setting("JUIZ_DATABASE_URL", str)
PUBLIC_URL = Setting("JUIZ_PUBLIC_URL", str)
