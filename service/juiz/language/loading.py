"""Open the lexicon, compiling it if need be."""

import logging
import os
from collections.abc import Iterable
from pathlib import Path

from juiz import settings
from juiz.language.problems import LexiconError
from juiz.text import Text
from juiz_lexicon.lexicon import Lexicon
from juiz_lexicon.problems import SourceError

_COMPILING = Text(
    "Preparando o léxico (só desta vez)...", "Compiling the lexicon (this time only)..."
)

logger = logging.getLogger("juiz")


def open_lexicon(user_files: Iterable[str | os.PathLike[str]] = ()) -> Lexicon:
    """Raises `LexiconError`."""
    try:
        return Lexicon(
            settings.CACHE_FOLDER.get(),
            [Path(file) for file in user_files],
            on_compile=lambda: logger.warning(_COMPILING.format(settings.LANGUAGE.get())),
        )
    except SourceError as error:
        raise LexiconError(error.problems) from None
