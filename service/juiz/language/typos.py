"""What a guess that is no word may be a typo of."""

from juiz.language import thresholds
from juiz.language.keywords import Keyword
from juiz.language.origins import Origin
from juiz.language.phrase import Phrase
from juiz.language.spelling import TypoMatch, match_typo
from juiz_lexicon.folding import spelling_of
from juiz_lexicon.grammar import OF


def corrections(guess: Phrase, keyword: Keyword) -> list[TypoMatch]:
    """The names that it is closest to, the keyword's own included. A real word is never a typo."""
    if len(guess.spelling) > thresholds.LONGEST_TYPO_LETTERS:
        return []
    if any(meaning.concept.listed for meaning in guess.meanings):
        return []
    real = guess.is_word
    if real and not guess.is_obscure:
        return []
    names = [option.spelling for option in keyword.options]
    for concept in keyword.concepts:
        names += map(spelling_of, (*concept.names, *concept.other_gender))
    typos: list[TypoMatch] = []
    for typed in (guess, *map(guess.respelled, guess.singulars[:1])):
        typos += filter(None, (match_typo(typed.spelling, name) for name in dict.fromkeys(names)))
        typos += typed.nearest_names
    typos = [typo for typo in typos if _changes_no_real_word(guess, typo)]
    # A foreign word, or a name, must at least sound the same: roll is no rock.
    plain = (" " not in guess.spelling and guess.origin[:2] == (Origin.FOREIGN, True)) or (
        real and guess.forms[0].proper
    )
    fewest = 0 if plain else min((typo.edits for typo in typos), default=0)
    return [typo for typo in typos if typo.edits == fewest]


def _changes_no_real_word(guess: Phrase, typo: TypoMatch) -> bool:
    """`bolo de milha` is no typo, though `homem arranha` sounds too much like one."""
    if typo.edits == 0 or " " not in guess.spelling:
        return True
    meant = set(typo.spelling.split(" "))
    changed = [word for word in guess.words if word.spelling not in meant]
    return not all(word.is_common_word and len(word.spelling) > 2 for word in changed) and any(
        len(word.spelling) > 2 or word.spelling in OF for word in changed
    )
