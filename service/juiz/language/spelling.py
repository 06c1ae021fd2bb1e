"""When two spellings are one word, and when one is a typo of the other."""

import re
from collections.abc import Callable
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from juiz.language import thresholds
from juiz.language.numerals import numbers_in
from juiz_lexicon.folding import key_of
from juiz_lexicon.grammar import FORMER_SPELLINGS
from juiz_lexicon.sounds import Bucket, bucket_name, sound_of

Buckets = Callable[[str], Bucket]

# Accents that differ between Brazil and Portugal, or that the 1990 accord dropped.
_CLOSED_IN_BRAZIL = re.compile(r"é(?=[mn]|s?\b)|ó(?=[mn])")
_DROPPED = re.compile(r"ü|[éó](?=i\w*[aeo])|ô(?=o)|ê(?=em)")
_CLOSE = str.maketrans("éó", "êô")
_DIGITS = re.compile(r"\d+")
_NOT_PORTUGUESE = re.compile(
    r"[kwy]|([^rs])\1|[^cln]h|sch|tz|ck|[^aeiou][^aeiou]$|[^aeiolmrsz]$|^s[^aeiou]|(?<![aeo])i$"
)
_UNPRONOUNCEABLE = re.compile(r"^[^aeiouy]+$|[^aeiouy]{5}|^[^aeiouy]{4}")


class TypoMatch(NamedTuple):
    """`spelling` is what the typist may have meant."""

    edits: int
    spelling: str
    certain: bool


def accents_compatible(typed: str, written: str) -> bool:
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


def is_foreign_looking(key: str) -> bool:
    """Whether it is spelled as no Portuguese word, real or made up, would be."""
    return bool(_NOT_PORTUGUESE.search(key))


def _allowed_edits(length: int) -> int:
    return (length >= thresholds.LETTERS_FOR_ONE_EDIT) + (
        length >= thresholds.LETTERS_FOR_TWO_EDITS
    )


def keys_apart(one: str, other: str) -> int:
    """In slips of the finger, whatever their accents."""
    return OSA.distance(key_of(one), key_of(other))


def match_typo(typed: str, meant: str) -> TypoMatch | None:
    """Whether `typed` sounds like `meant`, or is a key or two away from it."""
    if abs(len(typed) - len(meant)) > 4 or _DIGITS.findall(typed) != _DIGITS.findall(meant):
        return None
    typed_key, meant_key = key_of(typed), key_of(meant)
    edits = min(OSA.distance(sound_of(typed), sound_of(meant)), OSA.distance(typed_key, meant_key))
    shuffled = edits == 2 and len(meant) >= thresholds.LETTERS_FOR_A_SHUFFLE
    shuffled = shuffled and sorted(typed_key) == sorted(meant_key)
    if edits > _allowed_edits(len(meant)) and not shuffled:
        return None
    ours, theirs = numbers_in(typed_key), numbers_in(meant_key)
    if ours and theirs and ours != theirs:
        return None
    return TypoMatch(
        edits, meant, certain=shuffled or len(meant) >= thresholds.LETTERS_PER_CERTAIN_EDIT * edits
    )


def nearest(typed: str, buckets: Buckets) -> list[TypoMatch]:
    """The spellings in `buckets` that `typed` is closest to, if it is a typo of any."""
    sound = sound_of(typed)
    reach = _allowed_edits(len(sound) + 1)
    matches = []
    for length in range(len(sound) - reach, len(sound) + reach + 1):
        sounds, spellings = buckets(bucket_name(sound, length))
        close = process.extract(sound, sounds, scorer=OSA.distance, score_cutoff=reach, limit=4)
        matches += [found for _, _, at in close if (found := match_typo(typed, spellings[at]))]
    fewest = min((found.edits for found in matches), default=0)
    return [found for found in matches if found.edits == fewest]
