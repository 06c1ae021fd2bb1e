"""Spell a word the way a Brazilian says it, so that misspellings meet their word."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from juiz_lexicon.folding import key_of

# Capitals stand for finished sounds that later rules must leave alone.
_RULES = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        (r"ph", "f"),
        (r"[cs]c?h", "X"),
        (r"lh", "li"),
        (r"nh", "ni"),
        (r"h", ""),
        (r"y|ee(?=[^ ])", "i"),
        (r"oo(?=[^ ])|w", "u"),
        (r"[sx]?c(?=[ei])|z", "s"),
        (r"qu(?=[ei])|[cq]", "k"),
        (r"g(?=[ei])", "j"),
        (r"gu(?=[ei])", "g"),
        (r"([a-z])\1+", r"\1"),
        (r"m(?![aeiou])", "n"),
        (r"l(?![aeiou])|o(?=s?\b)", "u"),
        (r"e(?=s?\b)", "i"),
        (r"(?<=o)u(?=[a-zX])|(?<=e)i(?=[rXxj])| ", ""),
    )
]


@lru_cache(maxsize=10_000)
def sound_of(spelling: str) -> str:
    """`rinosseronte` and `rinoceronte` give one result. Spaces are dropped."""
    text: str = key_of(spelling.replace("ç", "s"))
    for pattern, sound in _RULES:
        text = pattern.sub(sound, text)
    return text.lower() or key_of(spelling)


class Bucket(NamedTuple):
    """Sounds of one first letter and length, so that a search reads few; and their spellings."""

    sounds: list[str]
    spellings: list[str]


def bucket_name(sound: str, length: int) -> str:
    return f"{sound[0]}{length}"


def phonetic_buckets(spellings: Iterable[str]) -> dict[str, Bucket]:
    buckets: dict[str, Bucket] = defaultdict(lambda: Bucket([], []))
    for spelling in spellings:
        sound = sound_of(spelling)
        bucket = buckets[bucket_name(sound, len(sound))]
        bucket.sounds.append(sound)
        bucket.spellings.append(spelling)
    return buckets
