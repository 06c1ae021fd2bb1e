"""How one answer stands to one option of the keyword: the same, more specific, more general."""

from collections.abc import Iterator, Sequence

from juiz.language.meanings import GENDERED
from juiz.language.senses import Meaning, Step, Variant, step_between
from juiz.referee import messages
from juiz.referee.findings import Verdict
from juiz.referee.keywords import Keyword, Option
from juiz.referee.rulings import GuessReason
from juiz_lexicon.folding import key_of

_SAME = {
    Step.EXACT: (GuessReason.EXACT, messages.EXACT),
    Step.TYPO: (GuessReason.TYPO, messages.TYPO),
    Step.NUMBER: (GuessReason.NUMBER, messages.NUMBER),
    Step.GENDER: (GuessReason.GENDER, messages.GENDER),
    Step.SYNONYM: (GuessReason.SYNONYM, messages.SYNONYM),
}
_RANK = {reason: rank for rank, reason in enumerate(GuessReason)}


def same(step: Step, guess: str, option: Option, *, certain: bool = True) -> Verdict:
    return Verdict(True, *_SAME[step], (guess, option.label), certain)


def after_typo(verdict: Verdict, typed: str, *, certain: bool) -> Verdict:
    """The verdict for the corrected text, as one for what was typed."""
    if verdict.reason is GuessReason.EXACT:
        verdict = verdict._replace(reason=GuessReason.TYPO, text=messages.TYPO)
        return verdict._replace(evidence=(typed, verdict.evidence[-1]), certain=certain)
    return verdict._replace(
        evidence=(typed, *verdict.evidence), certain=certain and verdict.certain
    )


def best_hit(keyword: Keyword, guess: str) -> Verdict | None:
    """The surest and plainest way in which `guess` hits."""
    meanings = keyword.portuguese.meanings.of(guess)
    hits = [hit for option in keyword.options for hit in _hits(keyword, option, guess, meanings)]
    return min(hits, key=lambda hit: (not hit.certain, _RANK[hit.reason]), default=None)


def more_general(keyword: Keyword, guess: str) -> Verdict | None:
    portuguese = keyword.portuguese
    for option in keyword.options:
        for meaning in portuguese.meanings.of(guess):
            for sense in option.senses:
                if path := portuguese.meanings.path(sense.concept, meaning.concept):
                    chain = (guess, *(step.name for step in path[-2::-1]), option.label)
                    return Verdict(False, GuessReason.MORE_GENERAL, messages.MORE_GENERAL, chain)
        if not option.senses and key_of(option.spelling).startswith(key_of(guess) + " "):
            chain = (guess, option.label)
            certain = portuguese.vocabulary.is_common_word(guess)
            return Verdict(False, GuessReason.MORE_GENERAL, messages.MORE_GENERAL, chain, certain)
    return None


def _hits(
    keyword: Keyword, option: Option, guess: str, meanings: Sequence[Meaning]
) -> Iterator[Verdict]:
    portuguese = keyword.portuguese
    if portuguese.vocabulary.spell_alike(guess, option.spelling):
        yield same(Step.EXACT, guess, option)
        return
    if not option.senses:
        yield from _by_form(keyword, option, guess, meanings)
    for sense in option.senses:
        for meaning in meanings:
            if meaning.concept == sense.concept:
                yield same(step_between(meaning, sense), guess, option, certain=meaning.certain)
            elif path := portuguese.meanings.path(meaning.concept, sense.concept):
                if path[0].number in meaning.concept.places:
                    text = messages.INSIDE
                else:
                    text = messages.INSTANCE if meaning.name.proper else messages.KIND
                chain = (guess, *(step.name for step in path[:-1]), option.label)
                yield Verdict(True, GuessReason.MORE_SPECIFIC, text, chain, meaning.certain)


def _by_form(
    keyword: Keyword, option: Option, guess: str, meanings: Sequence[Meaning]
) -> Iterator[Verdict]:
    """For a keyword without a concept, only the shape of the two words can tell."""
    variants = keyword.portuguese.meanings.variants
    ours = [Variant(guess, Step.EXACT), *variants(guess)]
    theirs = [Variant(option.spelling, Step.EXACT), *variants(option.spelling)]
    for one in ours:
        for other in theirs:
            step = max(one.step, other.step)
            if other.step is Step.SYNONYM or (meanings and step is not Step.NUMBER):
                continue
            if step is Step.GENDER and keyword.category not in (*GENDERED, None):
                continue
            if keyword.portuguese.vocabulary.spell_alike(one.spelling, other.spelling):
                unsure = step is Step.GENDER and keyword.category is None
                yield same(step, guess, option, certain=one.certain and not unsure)
