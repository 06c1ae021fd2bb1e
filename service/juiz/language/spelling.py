"""When two spellings are one word, and when one is a slip for the other."""

import re
from collections.abc import Callable
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from juiz_lexicon.folding import key_of
from juiz_lexicon.grammar import FORMER_SPELLINGS
from juiz_lexicon.sounds import shelf_of, sound_of

Shelves = Callable[[str], tuple[list[str], list[str]]]

# Accents that differ between Brazil and Portugal, or that the 1990 accord dropped.
_CLOSED_IN_BRAZIL = re.compile(r"é(?=[mn]|s?\b)|ó(?=[mn])")
_DROPPED = re.compile(r"ü|[éó](?=i\w*[aeo])|ô(?=o)|ê(?=em)")
_CLOSE = str.maketrans("éó", "êô")
_DIGITS = re.compile(r"\d+")
_UNPRONOUNCEABLE = re.compile(r"^[^aeiouy]+$|[^aeiouy]{5}|^[^aeiouy]{4}")


class Slip(NamedTuple):
    """`spelling` is what the typist may have meant."""

    edits: int
    spelling: str
    certain: bool


def agrees(typed: str, written: str) -> bool:
    """For spellings with one key: accents may be left out, but a typed one is believed."""
    if typed == written or typed.isascii():
        return True
    pairs = zip(_unify(typed), _unify(written), strict=False)
    return all(ours == theirs or ours.isascii() for ours, theirs in pairs)


def _unify(spelling: str) -> str:
    if spelling in FORMER_SPELLINGS:
        return key_of(spelling)
    spelling = _DROPPED.sub(lambda accent: key_of(accent[0]), spelling)
    return _CLOSED_IN_BRAZIL.sub(lambda accent: accent[0].translate(_CLOSE), spelling)


def is_pronounceable(key: str) -> bool:
    return not _UNPRONOUNCEABLE.search(key)


def _allowed_edits(length: int) -> int:
    return 0 if length < 4 else 1 if length < 8 else 2


def slip(typed: str, meant: str) -> Slip | None:
    """Whether `typed` sounds like `meant`, or is a key or two away from it."""
    if abs(len(typed) - len(meant)) > 4 or _DIGITS.findall(typed) != _DIGITS.findall(meant):
        return None
    typed_key, meant_key = key_of(typed), key_of(meant)
    edits = min(OSA.distance(sound_of(typed), sound_of(meant)), OSA.distance(typed_key, meant_key))
    shuffled = edits == 2 and len(meant) >= 6 and sorted(typed_key) == sorted(meant_key)
    if edits > _allowed_edits(len(meant)) and not shuffled:
        return None
    return Slip(edits, meant, certain=shuffled or len(meant) >= 5 * edits)


def nearest(typed: str, shelves: Shelves) -> list[Slip]:
    """The shelved spellings that `typed` is closest to, if it is a slip for any."""
    sound = sound_of(typed)
    reach = _allowed_edits(len(sound) + 1)
    slips = []
    for length in range(len(sound) - reach, len(sound) + reach + 1):
        sounds, spellings = shelves(shelf_of(sound, length))
        close = process.extract(sound, sounds, scorer=OSA.distance, score_cutoff=reach, limit=4)
        slips += [found for _, _, at in close if (found := slip(typed, spellings[at]))]
    fewest = min((found.edits for found in slips), default=0)
    return [found for found in slips if found.edits == fewest]
