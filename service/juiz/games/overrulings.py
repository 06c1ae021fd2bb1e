"""Write a table's overrulings as the `[rulings]` lines of a lexicon file."""

from collections.abc import Iterable

from juiz.games.values import Overruling
from juiz_lexicon.folding import spelling_of
from juiz_lexicon.source import FORMAT_VERSION
from juiz_lexicon.standing import OPPOSITES

_SECTION = "[rulings]"


def with_overrulings(lexicon: str, overrulings: Iterable[Overruling]) -> str:
    """A lexicon file's text with these added. Each replaces its opposite, saved earlier."""
    lines = lexicon.splitlines() or [f"format: {FORMAT_VERSION}"]
    if [line for line in lines if line.lstrip().startswith("[")][-1:] != [_SECTION]:
        lines += ["", _SECTION]
    for one in overrulings:
        replaced = (_line(one, one.field), _line(one, OPPOSITES[one.field]))
        lines = [*(line for line in lines if line not in replaced), replaced[0]]
    return "\n".join(lines) + "\n"


def _line(overruling: Overruling, field: str) -> str:
    # A spelling has no punctuation, so nothing that a player typed reads as the format's own.
    return f"{spelling_of(overruling.keyword)} | {field}: {spelling_of(overruling.text)}"
