"""Open the built-in lexicon, compiling it if need be, and lay users' words over it."""

import logging
from collections.abc import Sequence

from juiz import settings
from juiz.language.problems import LexiconError
from juiz.text import Text
from juiz_lexicon.cache import open_compiled
from juiz_lexicon.caches import Caches
from juiz_lexicon.lexicon import Lexicon
from juiz_lexicon.problems import SourceError
from juiz_lexicon.source import Source

_COMPILING = Text(
    "Preparando o léxico (só desta vez)...", "Compiling the lexicon (this time only)..."
)

logger = logging.getLogger("juiz")


def open_lexicon() -> Lexicon:
    """Raises `LexiconError`."""
    try:
        store, version = open_compiled(
            settings.CACHE_FOLDER.get(),
            on_compile=lambda: logger.warning(_COMPILING.format(settings.LANGUAGE.get())),
        )
    except SourceError as error:
        raise LexiconError(error.problems) from None
    return Lexicon(store.get, version)


def teach(lexicon: Lexicon, sources: Sequence[Source], caches: Caches | None) -> Lexicon:
    """Raises `LexiconError`."""
    from juiz_lexicon.layers import add_layer

    try:
        return add_layer(lexicon, sources, caches)
    except SourceError as error:
        raise LexiconError(error.problems) from None
