"""Every `JUIZ_*` environment variable. They are read on use, so that workers inherit changes."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from juiz.errors import JuizError
from juiz.text import Language, Text

Value = TypeVar("Value")

_USUAL_PORTS = {"http": ":80", "https": ":443"}
_BAD_SETTING = Text(
    "{variable}: “{text}” não serve; use algo como {example}",
    "{variable}: “{text}” will not do; use something like {example}",
)


class Setting(Generic[Value]):
    def __init__(self, variable: str, parse: Callable[[str], Value], example: str = "") -> None:
        self.variable, self._parse, self._example = variable, parse, example

    def get(self) -> Value:
        text = os.environ.get(self.variable, "")
        try:
            return self._parse(text)
        except ValueError:
            said = _BAD_SETTING.bind(variable=self.variable, text=text, example=self._example)
            raise JuizError("bad_setting", said) from None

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


def _address(text: str) -> str:
    if text and not re.match(r"[a-zA-Z][\w+.-]*://[^/]", text):
        raise ValueError
    return text


def _origin(text: str) -> str:
    """As a browser sends it: in lower case, with no path and no usual port."""
    if text in ("*", "null"):
        return text
    scheme, _, host, *_ = _address(text).lower().split("/")
    return f"{scheme}//{host.removesuffix(_USUAL_PORTS.get(scheme[:-1], ''))}"


def _origins(text: str) -> list[str]:
    return list(map(_origin, text.replace(",", " ").split()))


def _switch(text: str) -> bool:
    return text.lower() not in ("", "0", "false", "no", "off")


def _factor(text: str) -> float:
    if not 0 < (factor := float(text or 1)) <= 1000:
        raise ValueError
    return factor


LANGUAGE = Setting("JUIZ_LANGUAGE", _language)
LEXICON_FILES = Setting("JUIZ_LEXICON", _paths)
HOUSES = Setting("JUIZ_HOUSES", lambda text: Path(text) if text else None)
MODEL = Setting("JUIZ_MODEL", str)
CACHE_FOLDER = Setting("JUIZ_CACHE_DIR", _cache_folder)
CORS_ORIGINS = Setting("JUIZ_CORS_ORIGINS", _origins, "https://example.org")
DATABASE_URL = Setting("JUIZ_DATABASE_URL", str)
PUBLIC_URL = Setting("JUIZ_PUBLIC_URL", _address, "https://example.org/juiz")
LOG_REQUESTS = Setting("JUIZ_LOG_REQUESTS", _switch)
WORK_FACTOR = Setting("JUIZ_WORK_FACTOR", _factor, "4")
