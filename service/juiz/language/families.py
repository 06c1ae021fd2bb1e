"""Are two words of one family? Listed families decide; affix rules cover the rest."""

import re
from collections.abc import Container
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from juiz.language.morphology import Lemmas
from juiz.language.thresholds import LONG_STEM, SHORT_STEM, SHORTEST_STEM
from juiz_lexicon.folding import key_of
from juiz_lexicon.grammar import (
    AUGMENTATIVE,
    COMPOUND_PREFIXES,
    OTHER_SUFFIXES,
    PREFIXES,
    SAFE_SUFFIXES,
    WORD_PREFIXES,
)

_LONGEST_SUFFIX = max(map(len, SAFE_SUFFIXES | OTHER_SUFFIXES))
_PREFIXES = tuple(PREFIXES)
_THEME_VOWEL = re.compile("i?[aeo]$")
# Spelling changes that keep a stem's sound: vaca/vaqueiro, feliz/felicidade, limão/limonada.
_STEM_ENDS = [
    (re.compile(f"(?:{pattern})$"), end)
    for pattern, end in (("qu|z", "c"), ("gu|j", "g"), ("ao", "on"), ("m", "n"))
]


class Kinship(NamedTuple):
    related: bool
    certain: bool
    root: str = ""


UNRELATED = Kinship(related=False, certain=True)


class _Stems(NamedTuple):
    whole: frozenset[str]
    """The word's own stem."""
    safe: frozenset[str]
    """What is left without one safe suffix."""
    loose: frozenset[str]
    """What is left without any affixes."""


def kinship(one: Lemmas, other: Lemmas) -> Kinship:
    # Any link by shape puts the start of one word somewhere in the other.
    alike = one.key[:2] in other.key or other.key[:2] in one.key or one.key[0] == other.key[0]
    if not alike and one.roots.keys().isdisjoint(other.roots):
        return UNRELATED
    found = _listed_kinship(one, other) if one.roots and other.roots else _affix_kinship(one, other)
    if not found.related and not found.root and (_contains(one, other) or _contains(other, one)):
        found = Kinship(related=True, certain=False)
    if found == UNRELATED:
        return found
    return UNRELATED if one.lookalikes.intersection(map(key_of, other.bases)) else found


def _contains(longer: Lemmas, shorter: Lemmas) -> bool:
    """Whether it is the other word after a prefix or, unless listed, in the augmentative."""
    word = longer.spelling
    if not longer.roots and shorter.spelling in AUGMENTATIVE.undo(word):
        return True
    long_bases = (base for base in shorter.bases if len(base) > LONG_STEM and not longer.roots)
    wholes = (key_of(form) for form in longer.inflections)
    if any(_is_prefixed(w, k, WORD_PREFIXES) for k, w in product(map(key_of, long_bases), wholes)):
        return True
    if not word.startswith(COMPOUND_PREFIXES):
        return False
    bases = (base for base in shorter.bases if len(base) >= SHORTEST_STEM)
    return any(_is_prefixed(word, base, COMPOUND_PREFIXES) for base in bases)


def _is_prefixed(word: str, base: str, prefixes: Container[str]) -> bool:
    return word.endswith(base) and word.removesuffix(base) in prefixes


def _listed_kinship(one: Lemmas, other: Lemmas) -> Kinship:
    shared = [root for root in one.roots if root in other.roots]
    for root in shared:
        if not one.roots[root] and not other.roots[root]:
            return Kinship(related=True, certain=True, root=root)
    return Kinship(related=False, certain=False, root=shared[0]) if shared else UNRELATED


def _affix_kinship(one: Lemmas, other: Lemmas) -> Kinship:
    """By shape alone. The longer the stem and the safer the suffix, the surer the link."""
    if not set(one.bases).isdisjoint(other.bases):
        return Kinship(related=True, certain=True)
    ours, theirs = _stems(one.bases), _stems(other.bases)
    safe = _longest(ours.whole & theirs.safe, ours.safe & theirs.whole)
    loose = _longest(ours.whole & theirs.loose, ours.loose & theirs.whole)
    siblings = _longest(ours.safe & theirs.safe, ours.whole & theirs.whole)
    if safe >= SHORT_STEM or loose >= LONG_STEM or siblings > LONG_STEM:
        return Kinship(related=True, certain=safe > LONG_STEM)
    if safe or loose == SHORT_STEM or siblings == LONG_STEM:
        return Kinship(related=False, certain=False)
    return UNRELATED


def _longest(*shared: frozenset[str]) -> int:
    return max((len(stem) for stems in shared for stem in stems), default=0)


@lru_cache(maxsize=10_000)
def _stems(bases: tuple[str, ...]) -> _Stems:
    whole, safe, loose = set(), set(), set()
    for key in map(key_of, bases):
        whole.add(_stem(key))
        for rest, is_safe in _without_suffix(key):
            stem = _stem(rest)
            loose.add(stem)
            if is_safe:
                safe.add(stem)
            loose.update(_stem(inner) for inner, _ in _without_suffix(rest + "o") if is_safe)
    for stem in whole | loose:
        if stem.startswith(_PREFIXES):
            # One letter is a prefix only together with a suffix: a-laranj-ado.
            shortest = 1 if stem in loose else 3
            starts = (len(prefix) for prefix in _PREFIXES if stem.startswith(prefix))
            loose.update(stem[start:] for start in starts if start >= shortest)
    return _Stems(frozenset(whole), frozenset(safe), frozenset(loose))


def _without_suffix(key: str) -> list[tuple[str, bool]]:
    return [
        (key[:cut], key[cut:] in SAFE_SUFFIXES)
        for cut in range(max(SHORTEST_STEM, len(key) - _LONGEST_SUFFIX), len(key) - 1)
        if key[cut:] in SAFE_SUFFIXES or key[cut:] in OTHER_SUFFIXES
    ]


@lru_cache(maxsize=10_000)
def _stem(key: str) -> str:
    if len(key) > SHORTEST_STEM and not key.endswith("ao"):
        key = key[:SHORTEST_STEM] + _THEME_VOWEL.sub("", key[SHORTEST_STEM:])
    for pattern, end in _STEM_ENDS:
        key = pattern.sub(end, key)
    return key
