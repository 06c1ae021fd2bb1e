"""Lookups in the compiled lexicon."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from juiz_lexicon.cache import open_compiled
from juiz_lexicon.concepts import Concept
from juiz_lexicon.facts import Facts
from juiz_lexicon.folding import Key
from juiz_lexicon.grammar import opening
from juiz_lexicon.sounds import Bucket

_NOTHING = Facts()


class Lexicon:
    """The built-in lexicon with any user files on top. Read-only and thread-safe."""

    def __init__(
        self,
        cache_folder: Path,
        user_files: Sequence[Path] = (),
        on_compile: Callable[[], None] | None = None,
    ) -> None:
        self._store, self.version = open_compiled(cache_folder, user_files, on_compile)
        self.size: int = self._store.get("meta", "concepts")
        self.rulings: Mapping[str, Mapping[str, list[str]]] = self._store.get("meta", "rulings")
        self.facts = lru_cache(maxsize=20_000)(self._facts)
        self.concept = lru_cache(maxsize=20_000)(self._concept)
        self.phonetic_bucket = lru_cache(maxsize=1024)(self._phonetic_bucket)

    def _facts(self, key: Key) -> Facts:
        row = self._store.get("keys", key)
        return _NOTHING if row is None else Facts.from_row(row)

    def _concept(self, number: int) -> Concept:
        return Concept(self, number, **self._store.get("concepts", str(number)))

    def _phonetic_bucket(self, name: str) -> Bucket:
        return Bucket(*self._store.get("sounds", name) or ([], []))

    def children(self, number: int) -> Sequence[int]:
        return self._store.get("children", str(number)) or ()

    def longest_phrase(self, first: Key, second: Key) -> int:
        """In words, of the phrases that may start with these two; 0 if there is none."""
        return int(self._store.get("openings", opening(first, second)) or 0)

    def family(self, root: str) -> list[str]:
        return list(self._store.get("families", root) or ())

    def division(self, code: str) -> int | None:
        """The concept for a GeoNames division, or else for its country."""
        number: int | None = self._store.get("divisions", code)
        return self._store.get("divisions", code[:2]) if number is None else number
