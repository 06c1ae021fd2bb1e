"""Tell a slip of the keyboard from a good word that the lexicon merely lacks.

A keyword is called misspelled only when a name of its category lies very close to it, and the
words that differ are far commoner in that name's spelling than in the keyword's.
"""

from collections.abc import Iterator
from itertools import product

from rapidfuzz import process
from rapidfuzz.distance import OSA

from juiz.cards.checks.analyzed_entry import fits
from juiz.language.portuguese import Portuguese
from juiz.language.spelling import nearest
from juiz.referee.keywords import Option
from juiz_lexicon.categories import Category
from juiz_lexicon.folding import key_of
from juiz_lexicon.sounds import shelf_of, sound_of

_MOST_WORDS = 6
_SHORTEST, _LONG, _ROOM_FOR_TWO_SLIPS = 4, 7, 11
# One wrong key can change two sounds.
_SOUND_REACH = 2
# Zipf values. Text has misspellings too, but far less often than the right word.
_COMMON = 3.0
_COMMONER, _FAR_COMMONER = 1.0, 2.0
_OF_NAMES = (Category.INDIVIDUAL, Category.PLACE, None)


def correction(portuguese: Portuguese, spelling: str, category: Category | None) -> str | None:
    """What was probably meant by a spelling that has no concept."""
    words = spelling.split(" ")
    if len(words) > _MOST_WORDS or len(spelling) < _SHORTEST:
        return None
    if portuguese.vocabulary.sections(spelling) or all(_is_sure(portuguese, w) for w in words):
        return None
    for typed in (spelling, *portuguese.morphology.singular_phrases(spelling)[:1]):
        for *_, name in sorted(_close_names(portuguese, typed)):
            senses = portuguese.meanings.of(name)
            fitting = any(fits(portuguese, sense.concept, category) for sense in senses)
            if fitting and _is_likelier(portuguese, typed, name):
                return Option(name, senses).label
    if category in _OF_NAMES or len(words) == 1:
        return None
    mended = [_common_word(portuguese, word) for word in words]
    return " ".join(mended) if mended != words else None


def _is_sure(portuguese: Portuguese, word: str) -> bool:
    vocabulary = portuguese.vocabulary
    return not word.isalpha() or vocabulary.is_word(word) or vocabulary.zipf(word) >= _COMMON


def _close_names(portuguese: Portuguese, typed: str) -> Iterator[tuple[int, float, str]]:
    """The names that sound the same or are a key away: slips, rarity and spelling."""
    sound, key = sound_of(typed), key_of(typed)
    # A slip in the second letter can change how the first one sounds.
    starts = {sound[0], sound_of(f"{key[0]}a")[0]}
    lengths = range(len(sound) - _SOUND_REACH, len(sound) + _SOUND_REACH + 1)
    for start, length in product(starts, lengths):
        sounds, names = portuguese.lexicon.shelf(shelf_of(start, length))
        close = process.extract(
            sound, sounds, scorer=OSA.distance, score_cutoff=_SOUND_REACH, limit=None
        )
        for _, other_sounds, at in close:
            slips = OSA.distance(key, key_of(names[at]))
            two_allowed = len(key) >= _ROOM_FOR_TWO_SLIPS and " " not in key
            if slips <= 1 + (two_allowed or not other_sounds):
                yield slips, -portuguese.vocabulary.zipf(names[at]), names[at]


def _is_likelier(portuguese: Portuguese, typed: str, name: str) -> bool:
    vocabulary = portuguese.vocabulary
    ours, theirs = typed.split(" "), name.split(" ")
    changed = [word for word in ours if key_of(word) not in map(key_of, theirs)]
    meant = [word for word in theirs if key_of(word) not in map(key_of, ours)]
    if not changed or not meant or all(_is_sure(portuguese, word) for word in changed):
        return False
    seen = min(map(vocabulary.zipf, changed))
    gap = min(map(vocabulary.zipf, meant)) - seen
    # An obscure word of the dictionary may be just what the designer means.
    if all(vocabulary.forms(word) for word in changed):
        return gap >= _FAR_COMMONER and sound_of(typed) == sound_of(name)
    # Among short words, one key is all that sets many apart.
    if seen and len(typed) < _LONG and sound_of(typed) != sound_of(name):
        return gap >= _FAR_COMMONER
    return gap >= _COMMONER or (not seen and len(ours) > 1)


def _common_word(portuguese: Portuguese, word: str) -> str:
    """A common word that is a key away from a long one that nobody writes; or else `word`."""
    vocabulary = portuguese.vocabulary
    if len(word) < _LONG or _is_sure(portuguese, word) or vocabulary.forms(word):
        return word
    least = max(_COMMON, vocabulary.zipf(word) + _FAR_COMMONER)
    close = [
        slip.spelling
        for slip in nearest(word, portuguese.dictionary.shelf)
        if OSA.distance(key_of(word), key_of(slip.spelling)) == 1
        if vocabulary.zipf(slip.spelling) >= least
    ]
    return max(close, key=vocabulary.zipf, default=word)
