"""The keyword's terms and their families are banned in other languages too."""

from collections.abc import Iterator

from juiz.language.analysis import Span, SpanKind, Token, Translation
from juiz.language.keywords import Keyword
from juiz.language.origins import NATIVE, Origin
from juiz.language.phrase import Phrase
from juiz.language.thresholds import SHORTEST_STEM
from juiz.referee.clue_rule import ClueCase, ClueRule, Finding, remark
from juiz.referee.clue_rules.derivation import in_family
from juiz.referee.rule import Example
from juiz.text import Text

_IS_TRANSLATION = Text(
    "“{word}” é “{term}” em outra língua.", "“{word}” is “{term}” in another language."
)
_TRANSLATES_FAMILY = Text(
    "“{word}” é a tradução de uma palavra da família de “{term}”.",
    "“{word}” translates a word of the same family as “{term}”.",
)
_MAYBE_NATIVE = Text("“{word}” também existe em português.", "“{word}” exists in Portuguese too.")
_MAYBE_LOOSE = Text(
    "“{word}” é um nome, e só de longe traduz “{term}”.",
    "“{word}” is a name, and translates “{term}” only loosely.",
)
_MAYBE_INSIDE = Text(
    "“{word}” parece trazer dentro de si “{term}” em outra língua.",
    "“{word}” seems to hold “{term}” in another language.",
)
# Inside one of these, a word that Portuguese has too is Portuguese: Papai Noel.
_LISTED = (SpanKind.NAME, SpanKind.TITLE, SpanKind.TERM)


def check(case: ClueCase, span: Span) -> Iterator[Finding]:
    for token in case.bannable(span):
        # A name that Portuguese shares with another language is no translation: Áries.
        foreign = tuple(one for one in token.translations if one.lemmas.key != token.key)
        if foreign and (chain := _chain(case.keyword, foreign)):
            if token.origin == NATIVE and span.kind in _LISTED:
                continue
            yield _finding(token.spelling, chain, _doubt(token))
        elif token.origin.source in (Origin.NAME, Origin.LOAN):
            yield from _in_compound(case.keyword, span.phrase.respelled(token.key))
    whole = span.translations if span.kind is not SpanKind.ALLOWED else ()
    if whole and (chain := _chain(case.keyword, whole)):
        yield _finding(span.phrase.spelling, chain, None)


def _in_compound(keyword: Keyword, word: Phrase) -> Iterator[Finding]:
    """A name or a loan that is made of two foreign words: Batman, milkshake."""
    key = word.spelling
    for concept, term in keyword.named_concepts.values():
        for part in (name[3:].lower() for name in concept.translations if name[3:].lower() in key):
            rest = key.removeprefix(part) if key.startswith(part) else key.removesuffix(part)
            if (
                min(len(part), len(rest)) >= SHORTEST_STEM
                and rest != key
                and word.respelled(rest).foreign_senses
            ):
                yield remark(_MAYBE_INSIDE, word.spelling, part, term, certain=False)
                return


def _doubt(token: Token) -> Text | None:
    """A name is a translation beyond doubt only if it is the usual one: Apple, but not Outback."""
    if token.origin == NATIVE:
        return _MAYBE_NATIVE
    usual = (one.concept.is_usual_translation(token.key) for one in token.translations)
    return _MAYBE_LOOSE if token.origin.source is Origin.NAME and not any(usual) else None


def _finding(typed: str, chain: tuple[str, ...], doubt: Text | None) -> Finding:
    return Finding(_TRANSLATES_FAMILY if chain[1:] else _IS_TRANSLATION, (typed, *chain), doubt)


def _chain(keyword: Keyword, translations: tuple[Translation, ...]) -> tuple[str, ...]:
    """From the name of what is translated to the keyword's term that it is, or is kin to."""
    for concept, _ in translations:
        if named := keyword.named_concepts.get(concept.number):
            return (named[1],)
    for _, name in translations:
        terms = [
            t.spelling for t in keyword.terms if not name.inflections.isdisjoint(t.inflections)
        ]
        if not terms and (kin := in_family(keyword, name.spelling, name)) and not kin.doubt:
            terms = [kin.evidence[-1]]
        if terms:
            return tuple(dict.fromkeys((name.spelling, terms[0])))
    return ()


RULE = ClueRule(
    reason="translation",
    statement=Text(
        "Traduções da palavra-chave não podem ser dica.",
        "Translations of the keyword may not be clues.",
    ),
    check=check,
    fires_on=[Example("Rato", "mouse"), Example("Jogo de tabuleiro", "jugar")],
    spares=[Example("Copo", "vaso"), Example("Cadeira", "dog")],
)
