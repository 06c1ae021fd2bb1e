"""Lookups in the compiled lexicon, through the layers that users lay over it."""

from collections.abc import Mapping, Sequence
from typing import Any

from juiz_lexicon.caches import Caches
from juiz_lexicon.concepts import Concept
from juiz_lexicon.facts import Facts
from juiz_lexicon.folding import Key
from juiz_lexicon.grammar import opening
from juiz_lexicon.sounds import Bucket
from juiz_lexicon.store import Lookup

_NOTHING = Facts()


class Lexicon:
    """One layer of tables, and those below it. Read-only and thread-safe.

    A row of a layer hides that of the layer below, except in `children`, `hinted` and `sounds`,
    whose long rows add up. `cached` is for whatever depends on this layer's words.
    """

    def __init__(
        self,
        own: Lookup,
        version: str,
        below: "Lexicon | None" = None,
        caches: Caches | None = None,
    ) -> None:
        self._own, self.version, self._below = own, version, below
        self.cached = (caches or Caches()).wrap
        self.size: int = own("meta", "concepts")
        self.rulings: Mapping[str, Mapping[str, list[str]]] = own("meta", "rulings")
        self.facts = self.cached(self._facts, 20_000)
        self.concept = self.cached(self._concept, 20_000)
        self.phonetic_bucket = self.cached(self._phonetic_bucket, 1024)

    def row(self, table: str, key: str) -> Any:
        row = self._own(table, key)
        return self._below.row(table, key) if row is None and self._below else row

    def _facts(self, key: Key) -> Facts:
        if (row := self._own("keys", key)) is not None:
            return Facts.from_row(row)
        return self._below.facts(key) if self._below else _NOTHING

    def _concept(self, number: int) -> Concept:
        return Concept(self, number, **self.row("concepts", str(number)))

    def _phonetic_bucket(self, name: str) -> Bucket:
        lower = self._below.phonetic_bucket(name) if self._below else Bucket([], [])
        own = self._own("sounds", name)
        return Bucket(lower.sounds + own[0], lower.spellings + own[1]) if own else lower

    def _added_up(self, table: str, key: str) -> list[int]:
        lower = self._below._added_up(table, key) if self._below else []
        return lower + (self._own(table, key) or [])

    def children(self, number: int) -> Sequence[int]:
        """With any that a layer has since moved elsewhere."""
        return self._added_up("children", str(number))

    def hinted(self, stem: str) -> Sequence[int]:
        """The concepts that were given a hint with this stem, in any layer."""
        return self._added_up("hinted", stem)

    def longest_phrase(self, first: Key, second: Key) -> int:
        """In words, of the phrases that may start with these two; 0 if there is none."""
        return int(self.row("openings", opening(first, second)) or 0)

    def family(self, root: str) -> list[str]:
        return list(self.row("families", root) or ())

    def division(self, code: str) -> int | None:
        """The concept for a GeoNames division, or else for its country."""
        number: int | None = self.row("divisions", code)
        return self.row("divisions", code[:2]) if number is None else number
