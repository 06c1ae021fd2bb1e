"""The stage that finds the runs which no list holds, but which may be one name or term."""

import re
from collections.abc import Iterator

from juiz.language import thresholds
from juiz.language.analysis import Analysis, SpanKind, Token
from juiz.language.knowledge import Knowledge
from juiz.language.origins import Origin
from juiz.language.spans import Run, make_span
from juiz.language.tokens import LINE_BREAKS
from juiz_lexicon import grammar
from juiz_lexicon.folding import key_of
from juiz_lexicon.sections import Section

_QUOTED = re.compile(f'["“”„«»]([^"“”„«»{LINE_BREAKS}]+)["“”„«»]')


def find_unlisted(knowledge: Knowledge, analysis: Analysis) -> Analysis:
    runs = [*_quoted(analysis)]
    for start in range(len(analysis.tokens) - 1):
        runs += _shapes(knowledge, analysis, start)
    return analysis._replace(
        unlisted_spans=tuple(make_span(knowledge, analysis, *run) for run in runs)
    )


def _quoted(analysis: Analysis) -> Iterator[Run]:
    """Quotation marks do not turn one foreign word into a name."""
    tokens = analysis.tokens
    for quoted in _QUOTED.finditer(analysis.text):
        inside = [at for at, one in enumerate(tokens) if quoted.start() < one.start < quoted.end()]
        if len(inside) > 1 or (inside and tokens[inside[0]].origin[:2] != (Origin.FOREIGN, True)):
            yield inside[0], inside[-1] + 1, SpanKind.QUOTED


def _shapes(knowledge: Knowledge, analysis: Analysis, start: int) -> Iterator[Run]:
    reach = analysis.reach(start, thresholds.LONGEST_UNLISTED_NAME)
    tokens = analysis.tokens[start:reach]
    for end in range(start + 2, reach + 1):
        if kind := _outside_kind(knowledge, analysis.spelling(start, end)):
            yield start, end, kind
    for length in _name_lengths(knowledge, tokens):
        yield start, start + length, SpanKind.NAME_SHAPE
    if len(tokens) > 2 and _is_term_shape(knowledge, *tokens[:3]):
        yield start, start + 3, SpanKind.TERM_SHAPE
    if len(tokens) > 1 and _may_continue(knowledge, analysis.tokens[start : start + 3]):
        yield start, start + 2, SpanKind.CONTINUATION


def _outside_kind(knowledge: Knowledge, spelling: str) -> SpanKind | None:
    if towns := knowledge.dictionary.towns(key_of(spelling)):
        words = spelling.split(" ")
        plain = all(map(knowledge.vocabulary.is_common_word, words))
        if not plain or key_of(words[0]) in grammar.NAME_TITLES:
            return SpanKind.NAME
        if towns[0].population >= thresholds.WELL_KNOWN_TOWN:
            return SpanKind.NAME_SHAPE
    return SpanKind.COMPOUND if knowledge.vocabulary.forms(spelling) else None


def _name_lengths(knowledge: Knowledge, tokens: tuple[Token, ...]) -> Iterator[int]:
    vocabulary, first = knowledge.vocabulary, tokens[0]
    named = first.origin.source is Origin.NAME
    plain = not named and vocabulary.is_common_word(first.spelling)
    given = knowledge.dictionary.usage(first.key).given_name
    given = given and first.origin.source is not Origin.FOREIGN
    unlisted = named and not vocabulary.names(first.spelling)
    if not (first.key in grammar.NAME_TITLES or given or unlisted):
        return
    for length, token in enumerate(tokens[1:], start=2):
        if token.key in grammar.NAME_PARTICLES:
            continue
        surname = Section.SURNAMES in vocabulary.sections(token.spelling)
        # After a first name that is also a word, a second such word is just a phrase.
        if vocabulary.is_common_word(token.spelling) and (not surname or plain or not given):
            return
        if plain and token.origin.source in (Origin.FOREIGN, Origin.LOAN):
            return
        yield length


def _is_term_shape(knowledge: Knowledge, first: Token, link: Token, last: Token) -> bool:
    is_noun = knowledge.morphology.may_be_noun
    if link.key not in grammar.OF or not is_noun(first.spelling):
        return False
    forms = knowledge.vocabulary.forms(last.spelling)
    return last.origin.source not in (Origin.FOREIGN, Origin.UNKNOWN) and (
        is_noun(last.spelling) or not forms or any(f.proper or f.verb == f.spelling for f in forms)
    )


def _may_continue(knowledge: Knowledge, tokens: tuple[Token, ...]) -> bool:
    is_noun = knowledge.morphology.may_be_noun
    first, second, *others = tokens
    if Origin.NAME in (first.origin.source, second.origin.source):
        return second.spelling not in grammar.FUNCTION_WORDS
    if not is_noun(first.spelling):
        return False
    if second.key in grammar.OF:
        return any(is_noun(token.spelling) for token in others)
    return second.key.endswith(grammar.CLASSIFYING_SUFFIXES) and is_noun(second.spelling)
