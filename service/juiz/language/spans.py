"""The stage that finds the known names and terms, and the words that grammar joins."""

from collections.abc import Iterator

from juiz.language import thresholds
from juiz.language.analysis import Analysis, Boundary, Span, SpanKind
from juiz.language.knowledge import Knowledge
from juiz.language.numbers import spoken_initials
from juiz.language.numerals import ROMAN
from juiz.language.origins import Origin
from juiz.language.phrase import Phrase
from juiz.language.senses import PhraseKind
from juiz.language.tokens import translations_of
from juiz_lexicon import grammar
from juiz_lexicon.folding import key_of

Run = tuple[int, int, SpanKind]


def find_known(knowledge: Knowledge, analysis: Analysis) -> Analysis:
    tokens = analysis.tokens
    runs: list[Run] = []
    for start in range(len(tokens) - 1):
        runs += _listed(knowledge, analysis, start)
        if end := _joined_end(knowledge, analysis, start):
            runs.append((start, end, SpanKind.JOINED))
    runs += [
        (start - 1, end, SpanKind.JOINED)
        for start, end, _ in runs
        if tokens[start].boundary is Boundary.SPACE
        and tokens[start - 1].key in grammar.FREE_PREFIXES
    ]
    words = [(at, at + 1, SpanKind.WORD) for at in range(len(tokens))]
    return analysis._replace(
        spans=tuple(make_span(knowledge, analysis, *run) for run in words + runs)
    )


def make_span(
    knowledge: Knowledge, analysis: Analysis, start: int, end: int, kind: SpanKind
) -> Span:
    phrase = Phrase(analysis.spelling(start, end), knowledge)
    translations = translations_of(phrase) if end > start + 1 else ()
    return Span(start, end, kind, phrase, _initials(analysis, start, end), translations)


def _initials(analysis: Analysis, start: int, end: int) -> str:
    """One letter, but for Roman numerals and the few numbers that have two names."""
    key: str = analysis.tokens[start].key
    if not key[0].isdigit():
        said = spoken_initials(str(ROMAN[key])) if key in ROMAN and len(key) > 1 else ""
        return (key[0] + said).upper()
    # 1.500 is said as one number; 2,5 starts as 2 does.
    for at in range(start + 1, end):
        if analysis.gap(at) != "." or len(analysis.tokens[at].key) != 3:
            break
        key += analysis.tokens[at].key
    return spoken_initials(key).upper()


def _listed(knowledge: Knowledge, analysis: Analysis, start: int) -> Iterator[Run]:
    """A name may hold a comma or a colon; a term may not."""
    first, second = analysis.tokens[start : start + 2]
    longest = knowledge.lexicon.longest_phrase(first.key, second.key)
    unbroken = analysis.reach(start, longest)
    for end in range(start + 2, analysis.reach(start, longest, Boundary.PAUSE) + 1):
        spelling = analysis.spelling(start, end)
        kind = knowledge.meanings.listed_as(spelling)
        if kind and (end <= unbroken or kind is not PhraseKind.TERM):
            yield start, end, SpanKind[kind.name]
        elif end <= unbroken and _is_foreign(knowledge, spelling):
            yield start, end, SpanKind.FOREIGN


def _is_foreign(knowledge: Knowledge, spelling: str) -> bool:
    facts = knowledge.lexicon.facts(key_of(spelling))
    known = facts.translates or facts.listings
    return bool(known) and not knowledge.origins.is_plainly_native(spelling)


def _joined_end(knowledge: Knowledge, analysis: Analysis, start: int) -> int:
    if end := _number_end(analysis, start) or _acronym_end(knowledge, analysis, start):
        return end
    first, second = analysis.tokens[start : start + 2]
    if first.key in grammar.FREE_PREFIXES:
        joined = second.spelling not in grammar.FUNCTION_WORDS
        joined = joined and second.origin.source not in (Origin.FOREIGN, Origin.UNKNOWN)
    elif second.key in grammar.PRONOUNS or second.key in grammar.FINAL_PRONOUNS:
        # Before "lo" and "la" an infinitive loses its r: comê-lo.
        clipped = second.key[0] == "l" and not first.spelling.isascii()
        forms = knowledge.vocabulary.forms(first.key + "r" if clipped else first.spelling)
        joined = any(form.verb for form in forms) and (
            second.key in grammar.PRONOUNS or analysis.reach(start, 3) == start + 2
        )
    elif _is_any_form(first.key, grammar.COLOURS):
        joined = _is_any_form(second.key, grammar.SHADES)
    else:
        # A compound that is spelled solid: auto escola.
        words = knowledge.vocabulary.facts(first.key + second.key).names
        words = words or knowledge.vocabulary.facts(first.key + second.key[0] + second.key).names
        joined = min(len(first.key), len(second.key)) > 2 and any(not one.proper for one in words)
    return start + 2 if joined and second.boundary is Boundary.SPACE else 0


def _is_any_form(key: str, masculines: frozenset[str]) -> bool:
    singular = key.removesuffix("s")
    return not masculines.isdisjoint((singular, *grammar.FEMININE.undo(singular)))


def _number_end(analysis: Analysis, start: int) -> int:
    """Of one that is written with separators: 1.500."""
    tokens, end = analysis.tokens, start + 1
    while end < len(tokens) and tokens[end - 1].key.isdigit() and tokens[end].key.isdigit():
        if analysis.gap(end) not in (".", ","):
            break
        end += 1
    return end if end > start + 1 else 0


def _acronym_end(knowledge: Knowledge, analysis: Analysis, start: int) -> int:
    """Of a known one that is written with dots: O.N.U."""
    letters = ""
    for token in analysis.tokens[start : start + thresholds.LONGEST_ACRONYM]:
        if len(token.key) > 1 or (letters and analysis.gap(start + len(letters)).strip() != "."):
            break
        letters += token.key
    return start + len(letters) if len(letters) > 1 and knowledge.vocabulary.is_word(letters) else 0
