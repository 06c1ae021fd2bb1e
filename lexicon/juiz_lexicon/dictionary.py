"""Lookups in the outside data: Portuguese forms, frequencies, given names and towns."""

import re
from collections.abc import Sequence
from enum import IntFlag
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from juiz_lexicon.folding import Key
from juiz_lexicon.sounds import Bucket
from juiz_lexicon.store import Store

DICTIONARY_FILE = Path(__file__).parent / "dictionary.sqlite"
MUTE_CONSONANT = re.compile("(?<=[aeiouáéíóúâêô])[cp](?=[tçc].)")


class Trait(IntFlag):
    NOMINAL = 1
    """Can be read as something other than a verb."""
    PROPER = 2


class Form(NamedTuple):
    """A Portuguese word. Frequencies are Zipf values: 3 is once in a million words."""

    spelling: str
    zipf: float
    verb: str
    traits: int
    other_verbs: Sequence[str] = ()
    """Those that it is a less likely form of: casa, casar."""

    @property
    def verbs(self) -> tuple[str, ...]:
        return (self.verb, *self.other_verbs) if self.verb else tuple(self.other_verbs)

    @property
    def nominal(self) -> bool:
        return self.traits == Trait.NOMINAL

    @property
    def proper(self) -> bool:
        return self.traits == Trait.PROPER


class Usage(NamedTuple):
    """All that the outside data says of one key."""

    forms: tuple[Form, ...] = ()
    zipf: float = 0
    """In Portuguese text, where names, loans and misspellings occur too."""
    foreign_zipf: float = 0
    foreign_language: str = ""
    given_name: bool = False


class Town(NamedTuple):
    population: int
    name: str
    division: str
    """A GeoNames code such as `BR.15`."""


_UNUSED = Usage()


class Dictionary:
    def __init__(self) -> None:
        if not DICTIONARY_FILE.exists():
            raise FileNotFoundError(f"{DICTIONARY_FILE} is missing: install juiz with pip")
        self._store = Store.open(DICTIONARY_FILE)
        self.usage = lru_cache(maxsize=20_000)(self._usage)
        self.phonetic_bucket = lru_cache(maxsize=1024)(self._phonetic_bucket)

    def _usage(self, key: Key) -> Usage:
        row = self._store.get("words", key)
        if row is None:
            return _UNUSED
        return Usage(tuple(map(Form._make, row[0])), row[1], row[2], row[3], bool(row[4]))

    def _phonetic_bucket(self, name: str) -> Bucket:
        return Bucket(*self._store.get("sounds", name) or ([], []))

    def towns(self, key: Key) -> list[Town]:
        """The largest first."""
        return list(map(Town._make, self._store.get("towns", key) or ()))

    def respelling(self, key: Key) -> str | None:
        """Today's spelling of a word written with a mute consonant."""
        return self._store.get("respellings", key) if MUTE_CONSONANT.search(key) else None
