"""Tell a slip of the keyboard from a good word that the lexicon merely lacks.

A keyword is suspect only for a word that no dictionary, list or body of text vouches for, and is
called misspelled only when something likelier lies very close to it.
"""

from juiz.cards.readings import fits
from juiz.language.origins import Origin
from juiz.language.portuguese import Portuguese
from juiz.language.spelling import Slip, nearest
from juiz.referee.keywords import Option
from juiz_lexicon.categories import Category
from juiz_lexicon.folding import key_of

_MOST_WORDS = 6
# Zipf values. Text has misspellings too, but far less often than the right word.
_FAMILIAR = 2.0
_COMMON = 3.0
_MUCH_COMMONER = 1.0
_OF_NAMES = (Category.INDIVIDUAL, Category.PLACE, None)


def correction(portuguese: Portuguese, spelling: str, category: Category | None) -> str | None:
    """What was probably meant by a spelling that has no concept."""
    words = spelling.split(" ")
    if len(words) > _MOST_WORDS or portuguese.vocabulary.sections(spelling):
        return None
    suspects = [word for word in words if _is_suspect(portuguese, word)]
    if not suspects:
        return None
    for typed in (spelling, *portuguese.morphology.singular_phrases(spelling)[:1]):
        for slip in nearest(typed, portuguese.lexicon.shelf):
            senses = portuguese.meanings.of(slip.spelling)
            fitting = any(fits(portuguese, sense.concept, category) for sense in senses)
            if fitting and _is_likelier(portuguese, typed, slip, suspects):
                return Option(slip.spelling, senses).label
    if category in _OF_NAMES:
        return None
    mended = [_common_word(portuguese, word) if word in suspects else word for word in words]
    return " ".join(mended) if mended != words else None


def _is_suspect(portuguese: Portuguese, word: str) -> bool:
    vocabulary = portuguese.vocabulary
    if not word.isalpha() or vocabulary.is_word(word) or vocabulary.zipf(word) >= _COMMON:
        return False
    standing = portuguese.origins.of(word)
    return not vocabulary.forms(word) and (standing.origin is Origin.UNKNOWN or not standing.certain)


def _is_likelier(portuguese: Portuguese, typed: str, slip: Slip, suspects: list[str]) -> bool:
    """Whether a name of the lexicon is a better bet than what was typed."""
    ours, theirs = typed.split(" "), slip.spelling.split(" ")
    if not slip.certain or (slip.edits > 1 and len(ours) == 1 and len(typed) < 12):
        return False
    if slip.edits == 0 or len(ours) > 1:
        kept = set(map(key_of, theirs))
        return slip.edits == 0 or all(word in suspects or key_of(word) in kept for word in ours)
    zipf = portuguese.vocabulary.zipf
    return min(map(zipf, theirs)) >= max(_FAMILIAR, zipf(typed) + _MUCH_COMMONER)


def _common_word(portuguese: Portuguese, word: str) -> str:
    """A common word that sounds the same, or is a key away from a long one; or else `word`."""
    zipf = portuguese.vocabulary.zipf
    close = [
        slip.spelling
        for slip in nearest(word, portuguese.dictionary.shelf)
        if len(word) >= (8 if slip.edits else 5) and slip.edits < 2
        if zipf(slip.spelling) >= max(_COMMON, zipf(word) + _MUCH_COMMONER)
    ]
    return max(close, key=zipf, default=word)
