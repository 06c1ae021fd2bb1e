"""No word of the keyword's family may be a clue. Shared letters are not a family."""

from collections.abc import Iterator

from juiz.language import thresholds
from juiz.language.analysis import Span, Token
from juiz.language.families import UNRELATED, kinship
from juiz.language.keywords import Keyword
from juiz.language.morphology import Lemmas
from juiz.language.origins import Origin
from juiz.language.phrase import Phrase
from juiz.referee.clue_rule import ClueCase, ClueRule, Finding, remark
from juiz.referee.clue_rules.keyword_term import MAYBE_ANOTHER_WORD, as_term
from juiz.referee.rule import Example
from juiz.text import Text
from juiz_lexicon.grammar import COMPOUND_PREFIXES, WORD_PREFIXES

_IS_DERIVED = Text(
    "“{word}” é da mesma família de “{term}”.", "“{word}” is of the same family as “{term}”."
)
_ONLY_LOOKS_ALIKE = Text(
    "“{word}” só se parece com “{term}”: não é da mesma família.",
    "“{word}” only looks like “{term}”: it is not of the same family.",
)
_MAYBE_FAMILY = Text(
    "nem toda mesa veria “{word}” e “{term}” como uma só família.",
    "not every table would see “{word}” and “{term}” as one family.",
)
_PREFIXES = tuple(sorted({*COMPOUND_PREFIXES, *WORD_PREFIXES}))


def check(case: ClueCase, span: Span) -> Iterator[Finding]:
    for token in case.bannable(span):
        # Portuguese affixes say nothing of another language's word, however alike: lantern.
        if token.translations and token.origin.source is Origin.FOREIGN:
            continue
        for lemmas, unlikely in token.readings:
            if found := in_family(case.keyword, token.spelling, lemmas):
                term = as_term(case.keyword, token, span.phrase.respelled(token.spelling))
                if not term or (term.doubt and not found.doubt):
                    yield found._replace(doubt=MAYBE_ANOTHER_WORD) if unlikely else found
                break
        else:
            prefixed = _after_prefix(case.keyword, span.phrase.respelled(token.spelling))
            yield from [prefixed] if prefixed else _lookalikes(case.keyword, token)


def _after_prefix(keyword: Keyword, word: Phrase) -> Finding | None:
    """An unlisted word may be a prefix and one of the family: transoceânico."""
    if word.spelling.startswith(_PREFIXES) and not word.lemmas.roots:
        for prefix in filter(word.spelling.startswith, _PREFIXES):
            rest = word.respelled(word.spelling.removeprefix(prefix))
            if len(rest.spelling) > thresholds.LONG_STEM and rest.lemmas.roots:
                found = in_family(keyword, word.spelling, rest.lemmas)
                if found and not found.doubt:
                    return found._replace(doubt=_MAYBE_FAMILY)
    return None


def _lookalikes(keyword: Keyword, token: Token) -> Iterator[Finding]:
    """Someone at the table will object to `casaco` for `casa`, so say why it stands."""
    for term in keyword.terms:
        start = term.key[: thresholds.LOOKALIKE_LETTERS]
        if len(start) >= thresholds.SHORTEST_STEM and token.key.startswith(start):
            yield remark(_ONLY_LOOKS_ALIKE, token.spelling, term.spelling)


def in_family(keyword: Keyword, typed: str, word: Lemmas) -> Finding | None:
    doubtful = None
    for term in keyword.relatives:
        link = kinship(word, term)
        if link == UNRELATED:
            continue
        evidence = (typed, *{link.root} - {"", word.spelling, term.spelling}, term.spelling)
        # Someone's first name has little to do with the word that it once was: Ariano, Áries.
        if link.certain and (
            term.spelling not in keyword.given_names or term.spelling in word.bases
        ):
            return Finding(_IS_DERIVED, evidence)
        if link.related or not doubtful:
            doubtful = Finding(_IS_DERIVED, evidence, _MAYBE_FAMILY, violation=link.related)
    return doubtful


RULE = ClueRule(
    reason="derived",
    statement=Text(
        "Palavras derivadas da palavra-chave não podem ser dica.",
        "Words derived from the keyword may not be clues.",
    ),
    check=check,
    fires_on=[Example("Pão", "padaria"), Example("Pedreiro", "pedra"), Example("Casa", "casaco")],
    spares=[Example("Boi", "vaca"), Example("Pão", "pães")],
)
