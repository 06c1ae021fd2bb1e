"""The stage that finds the runs which no list holds, but which may be one name, title or term."""

import re
from collections.abc import Iterator, Sequence

from juiz.language import thresholds
from juiz.language.analysis import Analysis, SpanKind, Token
from juiz.language.knowledge import Knowledge
from juiz.language.origins import Origin
from juiz.language.spans import Run, make_span
from juiz.language.tokens import LINE_BREAKS
from juiz.language.word_classes import PERSONAL, WordClass, word_classes
from juiz_lexicon import grammar
from juiz_lexicon.folding import key_of

_QUOTED = re.compile(f'["“”„«»]([^"“”„«»{LINE_BREAKS}]+)["“”„«»]')
_NOMINAL = WordClass.NOUN | WordClass.ADJECTIVE


def find_word_classes(knowledge: Knowledge, analysis: Analysis) -> Analysis:
    classes = {one: word_classes(knowledge, one) for one in {t.spelling for t in analysis.tokens}}
    tokens = (token._replace(classes=classes[token.spelling]) for token in analysis.tokens)
    return analysis._replace(tokens=tuple(tokens))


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
    tokens = analysis.tokens[start : analysis.reach(start, thresholds.LONGEST_TITLE)]
    short = tokens[: thresholds.LONGEST_UNLISTED_NAME]
    for end in range(start + 2, start + len(short) + 1):
        if kind := _outside_kind(knowledge, analysis.spelling(start, end)):
            yield start, end, kind
    for length in _name_lengths(knowledge, short):
        yield start, start + length, SpanKind.NAME_SHAPE
    if len(tokens) > 2 and _is_term_shape(*tokens[:3]):
        yield start, start + 3, SpanKind.TERM_SHAPE
    possible = (size for size in range(len(tokens), 1, -1) if _could_be_one(tokens[:size]))
    if length := next(possible, 0):
        yield start, start + length, SpanKind.POSSIBLE


def _outside_kind(knowledge: Knowledge, spelling: str) -> SpanKind | None:
    """By the gazetteer, or by the dictionary's compounds in either gender: vermelho-clara."""
    if towns := knowledge.dictionary.towns(key_of(spelling)):
        words = spelling.split(" ")
        plain = all(map(knowledge.vocabulary.is_common_word, words))
        if not plain or key_of(words[0]) in grammar.NAME_TITLES:
            return SpanKind.NAME
        if towns[0].population >= thresholds.WELL_KNOWN_TOWN:
            return SpanKind.NAME_SHAPE
    singulars = (spelling, *grammar.singulars(spelling))
    forms = (*singulars, *(form for one in singulars for form in grammar.FEMININE.undo(one)))
    listed = (knowledge.vocabulary.forms(one) or knowledge.vocabulary.names(one) for one in forms)
    return (
        SpanKind.COMPOUND
        if any(listed) and not knowledge.meanings.is_description(spelling)
        else None
    )


def _name_lengths(knowledge: Knowledge, tokens: Sequence[Token]) -> Iterator[int]:
    """A title, a given name or an unknown name, and then words that are no plain ones."""
    first = tokens[0]
    plain = WordClass.UNCOMMON not in first.classes
    given = WordClass.GIVEN_NAME in first.classes and first.origin[:2] != (Origin.FOREIGN, True)
    unlisted = first.origin.source is Origin.NAME and not knowledge.vocabulary.names(first.spelling)
    if not (first.key in grammar.NAME_TITLES or given or unlisted):
        return
    for length, token in enumerate(tokens[1:], start=2):
        if token.key in grammar.NAME_PARTICLES:
            continue
        # After a first name that is also a word, a second such word is just a phrase.
        if WordClass.UNCOMMON not in token.classes and (plain or not token.classes & PERSONAL):
            return
        if plain and token.origin.source in (Origin.FOREIGN, Origin.LOAN):
            return
        yield length


def _is_term_shape(first: Token, link: Token, last: Token) -> bool:
    """A noun, "de" and a noun, a name or an infinitive."""
    if link.key not in grammar.OF or WordClass.NOUN not in first.classes:
        return False
    if last.origin.source in (Origin.FOREIGN, Origin.UNKNOWN):
        return False
    infinitive = WordClass.VERB in last.classes and last.key.endswith("r")
    return infinitive or bool(last.classes & (WordClass.NOUN | WordClass.UNCOMMON))


def _could_be_one(tokens: Sequence[Token]) -> bool:
    """Anything could, but two words of a clause, or a list of unconnected ones."""
    classes = [token.classes for token in tokens]
    first, *later = classes
    if classes[-1] is WordClass.FUNCTION and WordClass.UNCOMMON not in first:
        return False
    if any(one & (WordClass.FUNCTION | WordClass.UNCOMMON) for one in classes):
        return True
    person = first & (_NOMINAL | PERSONAL) and all(one & PERSONAL for one in later)
    if person or tokens[0].key in grammar.NAME_TITLES:
        return True
    if len(tokens) == 2:
        return all(one & _NOMINAL for one in classes)
    clause = any(not one & _NOMINAL for one in classes) and any(
        WordClass.VERB in one for one in classes
    )
    headed = tokens[0].key in grammar.NAME_HEADS
    return clause or headed or all(_may_describe(tokens[0], one) for one in tokens[1:])


def _may_describe(noun: Token, word: Token) -> bool:
    """Whether it can be an adjective that agrees with the noun, as far as their endings show."""
    numbers = {token.key.endswith("s") for token in (noun, word)}
    genders = {token.key.removesuffix("s")[-1] for token in (noun, word)}
    return WordClass.ADJECTIVE in word.classes and len(numbers) == 1 and genders != {"a", "o"}
