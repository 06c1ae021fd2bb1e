"""The four lists in which a table's own rulings on a keyword stand."""

from collections.abc import Mapping, Sequence

from juiz_lexicon.folding import spelling_of

Lists = Mapping[str, Sequence[str]]

OPPOSITES = {"accept": "reject", "reject": "accept", "allow": "ban", "ban": "allow"}


def overrule(earlier: Lists, later: Lists) -> dict[str, list[str]]:
    """Both together; where they disagree, the later one."""
    merged = {}
    for name, opposite in OPPOSITES.items():
        overruled = set(map(spelling_of, later.get(opposite, ())))
        kept = [text for text in earlier.get(name, ()) if spelling_of(text) not in overruled]
        merged[name] = [*kept, *later.get(name, ())]
    return merged
