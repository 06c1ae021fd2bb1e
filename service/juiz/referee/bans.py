"""The keyword's bans on a clue: its terms, their families and their translations."""

from collections.abc import Callable

from juiz.language.families import UNRELATED, kinship
from juiz.language.morphology import Lemmas
from juiz.language.origins import NATIVE, Origin
from juiz.language.spelling import slip
from juiz.referee import messages
from juiz.referee.findings import Finding
from juiz.referee.keywords import Keyword
from juiz.referee.rulings import ClueReason
from juiz_lexicon.folding import key_of, spelling_of
from juiz_lexicon.grammar import FOREIGN_INFLECTION, FUNCTION_WORDS

_EVERYDAY = 3.0


def word_bans(keyword: Keyword, typed: str) -> list[Finding]:
    """What the keyword holds against one word, alone or inside a name."""
    if typed in FUNCTION_WORDS and all(term.spelling != typed for term in keyword.terms):
        return []
    return list(filter(None, (_term_or_family(keyword, typed), translation(keyword, typed))))


def _term_or_family(keyword: Keyword, typed: str) -> Finding | None:
    morphology, vocabulary = keyword.portuguese.morphology, keyword.portuguese.vocabulary
    spellings = morphology.spellings(typed)
    # An everyday word as typed may also be another that lost its accents: pele, Pelé.
    as_typed = len(spellings) > 1 and typed in spellings and vocabulary.zipf(typed) >= _EVERYDAY
    if as_typed:
        spellings = tuple(dict.fromkeys((typed, *spellings)))
    for spelling in spellings:
        word = morphology.lemmas(spelling)
        if finding := _term(keyword, typed, word) or _family(keyword, typed, word):
            doubtful = as_typed and spelling != typed
            return finding._replace(doubt=messages.NOTE_ACCENTS) if doubtful else finding
    return None if word.roots or vocabulary.is_word(typed) else _misspelled_term(keyword, typed)


def _term(keyword: Keyword, typed: str, word: Lemmas) -> Finding | None:
    matches = keyword.portuguese.vocabulary.matches
    key = key_of(typed)
    for term in keyword.terms:
        if key == term.key and _is_spelled_as(word, term, matches):
            return Finding(ClueReason.KEYWORD_TERM, messages.IS_TERM, (typed, term.spelling))
        if not word.inflections.isdisjoint(term.inflections):
            return Finding(
                ClueReason.KEYWORD_TERM, messages.IS_FORM_OF_TERM, (typed, term.spelling)
            )
    return None


def _is_spelled_as(word: Lemmas, term: Lemmas, matches: Callable[[str, str], bool]) -> bool:
    """A listed word without accents is itself first; its accented readings are tried after it."""
    itself = word.spelling.isascii() and word.roots
    return word.spelling == term.spelling or (not itself and matches(word.spelling, term.spelling))


def _misspelled_term(keyword: Keyword, typed: str) -> Finding | None:
    """Also a keyword of several words typed as one: guardachuva."""
    origin = keyword.portuguese.origins.of(typed).origin
    if origin is Origin.FOREIGN and translation(keyword, typed):
        return None
    wholes = [option.spelling for option in keyword.options if " " in option.spelling]
    for meant in (*(form for term in keyword.terms for form in sorted(term.inflections)), *wholes):
        for spelling in (typed, *keyword.portuguese.morphology.singulars(typed)):
            found = slip(spelling, meant)
            if found and (origin is Origin.UNKNOWN or not found.edits):
                doubt = None if found.certain else messages.NOTE_MAYBE_NAME
                return Finding(
                    ClueReason.KEYWORD_TERM, messages.IS_FORM_OF_TERM, (typed, meant), doubt
                )
    return None


def _family(keyword: Keyword, typed: str, word: Lemmas) -> Finding | None:
    doubtful = None
    for term in keyword.relatives:
        found = kinship(keyword.portuguese.lexicon, word, term)
        if found == UNRELATED:
            continue
        evidence = (typed, *{found.root} - {"", word.spelling, term.spelling}, term.spelling)
        if found.certain:
            return Finding(ClueReason.DERIVED, messages.IS_DERIVED, evidence)
        if found.related or not doubtful:
            reason = ClueReason.DERIVED if found.related else None
            doubtful = Finding(reason, messages.IS_DERIVED, evidence, messages.NOTE_MAYBE_FAMILY)
    return doubtful


def translation(keyword: Keyword, typed: str) -> Finding | None:
    """Whether a word or phrase is a term, or a word of its family, in another language."""
    lexicon, origins = keyword.portuguese.lexicon, keyword.portuguese.origins
    key = key_of(typed)
    forms = (key, *FOREIGN_INFLECTION.undo(key))
    numbers = [number for form in forms for number in lexicon.facts(form).translates]
    if not numbers or origins.is_plainly_native(typed):
        return None
    chain = _translated_term(keyword, numbers)
    if not chain:
        return None
    text = messages.IS_TRANSLATION if len(chain) == 1 else messages.TRANSLATES_FAMILY
    doubt = messages.NOTE_MAYBE_NATIVE if " " not in typed and origins.of(typed) == NATIVE else None
    return Finding(ClueReason.TRANSLATION, text, (typed, *chain), doubt)


def _translated_term(keyword: Keyword, concepts: list[int]) -> tuple[str, ...]:
    """From the name of one of the concepts to the keyword's term that it is, or is kin to."""
    for number in concepts:
        if number in keyword.concepts:
            return (keyword.concepts[number],)
    for number in concepts:
        name = spelling_of(keyword.portuguese.lexicon.concept(number).name)
        word = keyword.portuguese.morphology.lemmas(name)
        kin = _term(keyword, name, word) or _family(keyword, name, word)
        if kin and kin.reason and not kin.doubt:
            return tuple(dict.fromkeys((name, kin.evidence[-1])))
    return ()
