"""A guess that is no word hits if it sounds, or is typed, like an answer that hits."""

from juiz.language.spelling import Slip, nearest, slip
from juiz.referee.findings import Verdict
from juiz.referee.hits import after_typo, best_hit
from juiz.referee.keywords import Keyword
from juiz_lexicon.folding import spelling_of
from juiz_lexicon.grammar import OF

_LONGEST_NAME = 60


def corrections(keyword: Keyword, guess: str) -> list[Slip]:
    """The names that `guess` is closest to. A real word is never a typo."""
    portuguese = keyword.portuguese
    vocabulary = portuguese.vocabulary
    real = vocabulary.is_word(guess)
    if len(guess) > _LONGEST_NAME or (real and not vocabulary.is_rare_name(guess)):
        return []
    names = [option.spelling for option in keyword.options]
    for concept in (sense.concept for option in keyword.options for sense in option.senses):
        names += map(spelling_of, (*concept.names, *concept.other_gender))
    slips = []
    for typed in (guess, *portuguese.morphology.singular_phrases(guess)[:1]):
        slips += [found for name in dict.fromkeys(names) if (found := slip(typed, name))]
        slips += nearest(typed, portuguese.lexicon.shelf)
    slips = [found for found in slips if _changes_no_real_word(keyword, guess, found)]
    fewest = 0 if real else min((found.edits for found in slips), default=0)
    return [found for found in slips if found.edits == fewest]


def typo_hit(keyword: Keyword, guess: str, slips: list[Slip]) -> Verdict | None:
    # An obscure word of the dictionary is more likely a slip, but the table should know.
    obscure = bool(keyword.portuguese.vocabulary.forms(guess))
    for found in slips:
        if hit := best_hit(keyword, found.spelling):
            return after_typo(hit, guess, certain=found.certain and not (obscure and found.edits))
    return None


def _changes_no_real_word(keyword: Keyword, guess: str, found: Slip) -> bool:
    """`bolo de milha` is no typo, though `homem arranha` sounds too much like one."""
    if found.edits == 0 or " " not in guess:
        return True
    meant = set(found.spelling.split(" "))
    changed = [word for word in guess.split(" ") if word not in meant]
    is_common = keyword.portuguese.vocabulary.is_common_word
    return not all(is_common(word) and len(word) > 2 for word in changed) and any(
        len(word) > 2 or word in OF for word in changed
    )
