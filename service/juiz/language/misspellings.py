"""Tell a slip of the keyboard from a good word that the lexicon merely lacks.

A keyword is called misspelled only when a name of its category lies very close to it, and the
words that differ are far commoner in that name's spelling than in the keyword's.
"""

from collections.abc import Iterator
from itertools import product

from rapidfuzz import process
from rapidfuzz.distance import OSA

from juiz.language.knowledge import Knowledge
from juiz.language.senses import label_of
from juiz.language.spelling import nearest
from juiz.language.thresholds import (
    COMMONER,
    FAR_COMMONER,
    FREQUENT,
    LETTERS_FOR_ONE_EDIT,
    LETTERS_FOR_TWO_SLIPS,
    LETTERS_OF_A_LONG_WORD,
    LONGEST_MISSPELLED_KEYWORD,
)
from juiz_lexicon.categories import Category
from juiz_lexicon.folding import key_of
from juiz_lexicon.sounds import bucket_name, sound_of

# One wrong key can change two sounds.
_SOUND_REACH = 2
_OF_NAMES = (Category.INDIVIDUAL, Category.PLACE, None)


def correction(knowledge: Knowledge, spelling: str, category: Category | None) -> str | None:
    """What was probably meant by a spelling that has no concept."""
    words = spelling.split(" ")
    if len(words) > LONGEST_MISSPELLED_KEYWORD or len(spelling) < LETTERS_FOR_ONE_EDIT:
        return None
    if knowledge.vocabulary.sections(spelling) or all(_is_sure(knowledge, w) for w in words):
        return None
    for typed in (spelling, *knowledge.morphology.singular_phrases(spelling)[:1]):
        for *_, name in sorted(_close_names(knowledge, typed)):
            senses = knowledge.meanings.of(name)
            fitting = any(sense.concept.fits(category) for sense in senses)
            if fitting and _is_likelier(knowledge, typed, name):
                return label_of(name, senses)
    if category in _OF_NAMES or len(words) == 1:
        return None
    mended = [_common_word(knowledge, word) for word in words]
    return " ".join(mended) if mended != words else None


def _is_sure(knowledge: Knowledge, word: str) -> bool:
    vocabulary = knowledge.vocabulary
    return not word.isalpha() or vocabulary.is_word(word) or vocabulary.zipf(word) >= FREQUENT


def _close_names(knowledge: Knowledge, typed: str) -> Iterator[tuple[int, float, str]]:
    """The names that sound the same or are a key away: slips, rarity and spelling."""
    sound, key = sound_of(typed), key_of(typed)
    # A slip in the second letter can change how the first one sounds.
    starts = {sound[0], sound_of(f"{key[0]}a")[0]}
    lengths = range(len(sound) - _SOUND_REACH, len(sound) + _SOUND_REACH + 1)
    for start, length in product(starts, lengths):
        sounds, names = knowledge.lexicon.phonetic_bucket(bucket_name(start, length))
        close = process.extract(
            sound, sounds, scorer=OSA.distance, score_cutoff=_SOUND_REACH, limit=None
        )
        for _, other_sounds, at in close:
            slips = OSA.distance(key, key_of(names[at]))
            two_allowed = len(key) >= LETTERS_FOR_TWO_SLIPS and " " not in key
            if slips <= 1 + (two_allowed or not other_sounds):
                yield slips, -knowledge.vocabulary.zipf(names[at]), names[at]


def _is_likelier(knowledge: Knowledge, typed: str, name: str) -> bool:
    vocabulary = knowledge.vocabulary
    ours, theirs = typed.split(" "), name.split(" ")
    changed = [word for word in ours if key_of(word) not in map(key_of, theirs)]
    meant = [word for word in theirs if key_of(word) not in map(key_of, ours)]
    if not changed or not meant or all(_is_sure(knowledge, word) for word in changed):
        return False
    seen = min(map(vocabulary.zipf, changed))
    gap = min(map(vocabulary.zipf, meant)) - seen
    # An obscure word of the dictionary may be just what the designer means, unless it is a verb's.
    if all(any(not form.verb or form.zipf for form in vocabulary.forms(w)) for w in changed):
        return gap >= FAR_COMMONER and sound_of(typed) == sound_of(name)
    # Among short words, one key is all that sets many apart.
    if seen and len(typed) < LETTERS_OF_A_LONG_WORD and sound_of(typed) != sound_of(name):
        return gap >= FAR_COMMONER
    return gap >= COMMONER or (not seen and len(ours) > 1)


def _common_word(knowledge: Knowledge, word: str) -> str:
    """A common word that is a key away from a long one that nobody writes; or else `word`."""
    vocabulary = knowledge.vocabulary
    if len(word) < LETTERS_OF_A_LONG_WORD or _is_sure(knowledge, word) or vocabulary.forms(word):
        return word
    least = max(FREQUENT, vocabulary.zipf(word) + FAR_COMMONER)
    close = [
        slip.spelling
        for slip in nearest(word, knowledge.dictionary.phonetic_bucket)
        if OSA.distance(key_of(word), key_of(slip.spelling)) == 1
        if vocabulary.zipf(slip.spelling) >= least
    ]
    return max(close, key=vocabulary.zipf, default=word)
