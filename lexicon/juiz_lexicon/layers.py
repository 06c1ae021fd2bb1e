"""Lay users' words over a lexicon. Only the rows that they change are compiled."""

import hashlib
from collections.abc import Sequence

from juiz_lexicon.caches import Caches
from juiz_lexicon.compiler import compile_graph
from juiz_lexicon.lexicon import Lexicon
from juiz_lexicon.linking import link
from juiz_lexicon.source import Source
from juiz_lexicon.store import Rows


def add_layer(below: Lexicon, sources: Sequence[Source], caches: Caches | None) -> Lexicon:
    """Later sources win. Raises `SourceError` if one has errors."""
    graph = link([[source] for source in sources], below.row)
    rows = Rows(compile_graph(graph, below.row))
    version = hashlib.sha256(f"{below.version}{rows.encoded}".encode()).hexdigest()
    return Lexicon(rows.get, version[: len(below.version)], below, caches)
