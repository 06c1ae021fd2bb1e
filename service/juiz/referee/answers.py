"""Are two players' answers the same? Every step treats its two sides alike."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from juiz.language.analysis import Analysis
from juiz.language.links import Link, links_by_meaning, links_by_shape
from juiz.language.numbers import Amount, read_amount
from juiz.language.numerals import numbers_in
from juiz.language.phrase import Phrase
from juiz.language.senses import Variation, usual_senses
from juiz.language.spelling import keys_apart, match_typo
from juiz.language.thresholds import LONGEST_COMPARED_ANSWER
from juiz.referee.guess_rules import exact, gender, near, number, synonym
from juiz.referee.rulings import MatchReason
from juiz.referee.verdict import Verdict
from juiz.text import Text
from juiz_lexicon import grammar
from juiz_lexicon.sections import Section
from juiz_lexicon.sounds import sound_of

# By (same, certain).
_OPENINGS = {
    (True, True): Text("Respostas iguais: {why}", "The same answer: {why}"),
    (True, False): Text("Parecem iguais: {why}", "Probably the same: {why}"),
    (False, True): Text("Respostas diferentes: {why}", "Different answers: {why}"),
    (False, False): Text("Parecem diferentes: {why}", "Probably different: {why}"),
}
_WHY = {
    MatchReason.EXACT: Text("{a} e {b} dizem o mesmo.", "{a} and {b} say the same."),
    MatchReason.TYPO: Text("{a} e {b} só mudam na grafia.", "{a} and {b} differ only in spelling."),
    MatchReason.NUMERAL: Text("{a} e {b} são o mesmo número.", "{a} and {b} are the same number."),
    MatchReason.NUMBER: Text(
        "{a} e {b} só mudam de singular para plural.",
        "{a} and {b} differ only as singular and plural.",
    ),
    MatchReason.GENDER: Text("{a} e {b} mudam de gênero.", "{a} and {b} differ in gender."),
    MatchReason.SYNONYM: Text("{a} é o mesmo que {b}.", "{a} is the same as {b}."),
    MatchReason.MORE_SPECIFIC: Text(
        "entre {a} e {b}, uma é mais específica que a outra.",
        "of {a} and {b}, one is more specific than the other.",
    ),
    MatchReason.UNRELATED: Text("{a} não é {b}.", "{a} is not {b}."),
}
_SAMENESS = {
    MatchReason.EXACT: exact.covers,
    MatchReason.NUMBER: number.covers,
    MatchReason.GENDER: gender.covers,
    MatchReason.SYNONYM: synonym.covers,
}
_RANK = {reason: rank for rank, reason in enumerate(MatchReason)}


class Match(NamedTuple):
    same: bool
    reason: MatchReason
    certain: bool = True


def judge_answers(a: Analysis, b: Analysis) -> Verdict:
    # In a fixed order, so that no tie can be broken differently for (b, a).
    same, reason, certain = _match(*sorted((a, b), key=Analysis.spelling))
    message = _OPENINGS[same, certain].bind(why=_WHY[reason].bind(a=a.quoted(), b=b.quoted()))
    return Verdict(same, certain, reason, message, evidence=(a.spelling(), b.spelling()))


def _match(a: Analysis, b: Analysis) -> Match:
    one, other = a.answers[0], b.answers[0]
    ours, theirs = read_amount(a.text), read_amount(b.text)
    if ours and theirs:
        return _amounts(ours, theirs, one, other)
    if same := _same(one, other):
        return same
    one, other = _bare(_without_chat(a)), _bare(_without_chat(b))
    return _same(one, other) or _in_parts(one, other) or _different(one, other)


def _amounts(ours: Amount, theirs: Amount, one: Phrase, other: Phrase) -> Match:
    if ours.value != theirs.value:
        return Match(False, MatchReason.UNRELATED)
    if one == other:
        return Match(True, MatchReason.EXACT)
    if not ours.unit or not theirs.unit:
        # "um" alone is a number, but before a noun it is an article.
        article = any(p.words[1:] and p.words[0].spelling in grammar.ARTICLES for p in (one, other))
        reason = MatchReason.UNRELATED if article and ours != theirs else MatchReason.NUMERAL
        return Match(reason is MatchReason.NUMERAL, reason, certain=ours == theirs)
    units = _bare(one.respelled(ours.unit)), _bare(other.respelled(theirs.unit))
    same = _same(*units) or _in_parts(*units)
    if same and same.reason is MatchReason.EXACT:
        return same._replace(reason=MatchReason.NUMERAL)
    return same or _different(*units)


def _without_chat(text: Analysis) -> Phrase:
    return next((answer for answer in text.answers if answer.meanings), text.answers[-1])


def _bare(answer: Phrase) -> Phrase:
    """Without what only leads in: "na minha casa" is "casa"."""
    while not answer.names and " " in answer.spelling:
        if answer.key.partition(" ")[0] not in grammar.ANSWER_LEAD_INS:
            break
        answer = answer.part(1)
    return answer


def _same(one: Phrase, other: Phrase) -> Match | None:
    if one.is_spelled(other.spelling) or other.is_spelled(one.spelling):
        renumbered = one.key != other.key and numbers_in(one.key)
        return Match(True, MatchReason.NUMERAL if renumbered else MatchReason.EXACT)
    found = [*_by_meaning(one, other), *_by_shape(one, other), *_by_shape(other, one)]
    if (
        not found
        and _are_given_names(one, other)
        and sound_of(one.spelling) == sound_of(other.spelling)
    ):
        return Match(True, MatchReason.TYPO, certain=False)
    found = found or [*_by_typo(one, other), *_by_typo(other, one)]
    return min(found, key=lambda match: (not match.certain, _RANK[match.reason]), default=None)


def _by_rules(links: Iterable[Link]) -> Iterator[Match]:
    for link in links:
        if not gender.are_two_people(link):
            reason = next(reason for reason, covers in _SAMENESS.items() if covers(link))
            yield Match(True, reason, link.certain)


def _by_meaning(one: Phrase, other: Phrase) -> Iterator[Match]:
    usual = [*usual_senses(one.meanings), *usual_senses(other.meanings)]
    links = links_by_meaning(one.meanings, other.meanings)
    return _by_rules(link for link in links if any(m in usual for m in link.meanings or ()))


def _by_shape(one: Phrase, other: Phrase) -> Iterator[Match]:
    """Number always counts; other endings only where no concept says what the words mean."""
    unknown = not one.meanings and not other.meanings and not _are_given_names(one, other)
    return _by_rules(
        link
        for link in links_by_shape(one, other)
        if link.variation is Variation.NUMBER or (unknown and len(set(link.variations)) > 1)
    )


def _are_given_names(*answers: Phrase) -> bool:
    """Bruno and Bruna are two people, whatever their endings suggest."""
    return all(answer.is_given_name and not answer.is_common_word for answer in answers)


def _by_typo(typed: Phrase, other: Phrase) -> Iterator[Match]:
    if _is_real(typed) or len(typed.words) > LONGEST_COMPARED_ANSWER:
        return
    plain = all(map(_is_real, typed.words))
    if (typo := match_typo(typed.spelling, other.spelling)) and not (plain and typo.edits):
        yield Match(True, MatchReason.TYPO, typo.certain)
    elif not plain:
        for typo in typed.nearest_names:
            for same in _by_meaning(typed.respelled(typo.spelling), other):
                reason = max(same.reason, MatchReason.TYPO, key=_RANK.__getitem__)
                yield Match(True, reason, same.certain and typo.certain)


def _is_real(word: Phrase) -> bool:
    """A foreign spelling of a Portuguese word is as good as a typo of it: futbol."""
    return (word.is_word and word.sections != {Section.FOREIGN}) or word.is_given_name


def _in_parts(one: Phrase, other: Phrase) -> Match | None:
    """Word by word ("andar de bike"), or item by item in any order ("feijão e arroz")."""
    ours, theirs = _content(one), _content(other)
    if len(ours) != len(theirs) or not 0 < len(ours) <= LONGEST_COMPARED_ANSWER:
        return None
    listing = all(grammar.ALTERNATIVES.intersection(p.spelling.split(" ")) for p in (one, other))
    idioms = [one.is_listed_phrase, other.is_listed_phrase]
    for order in (theirs, theirs[::-1]) if listing else (theirs,):
        pairs = [_same(*pair) for pair in zip(ours, order, strict=True)]
        matches = list(filter(None, pairs))
        if len(matches) == len(pairs):
            reason = max((pair.reason for pair in matches), key=_RANK.__getitem__)
            reworded = reason in (MatchReason.SYNONYM, MatchReason.GENDER)
            if reworded and all(idioms):
                return None
            certain = all(pair.certain for pair in matches) and not (reworded and any(idioms))
            return Match(True, reason, certain)
    return None


def _different(one: Phrase, other: Phrase) -> Match:
    disputed = near.are_used_alike(one, other)
    pairs = [(ours.concept, theirs.concept) for ours in one.meanings for theirs in other.meanings]
    if any(ours.path_to(theirs) or theirs.path_to(ours) for ours, theirs in pairs):
        return Match(False, MatchReason.MORE_SPECIFIC, not disputed)
    if links := links_by_meaning(one.meanings, other.meanings):
        gendered = any(map(gender.are_two_people, links))
        return Match(False, MatchReason.GENDER if gendered else MatchReason.UNRELATED, gendered)
    shorter, longer = sorted((_content(one), _content(other)), key=len)
    if shorter and len(shorter) < len(longer) and set(shorter) <= set(longer):
        # "filme de terror" is a kind of "filme", but "jogar futebol" may be just "futebol".
        kind = longer[: len(shorter)] == shorter
        return Match(False, MatchReason.MORE_SPECIFIC if kind else MatchReason.UNRELATED, kind)
    ours, theirs = numbers_in(one.key), numbers_in(other.key)
    # One letter inside a name may be its other spelling (Filipe), and at its end another name.
    respelled = keys_apart(one.spelling, other.spelling) == 1 and one.key[-1] == other.key[-1]
    named = one.is_given_name and other.is_given_name and not respelled
    known = named or (ours and theirs and ours != theirs) or (_is_known(one) and _is_known(other))
    return Match(False, MatchReason.UNRELATED, bool(known) and not disputed)


def _is_known(answer: Phrase) -> bool:
    """Well enough for the lack of a link to mean that there is none."""
    return bool(answer.meanings or read_amount(answer.spelling)) or all(
        word.meanings for word in _content(answer)
    )


def _content(answer: Phrase) -> list[Phrase]:
    dropped = grammar.ANSWER_LEAD_INS | grammar.CONJUNCTIONS
    return [word for word in answer.words if word.key not in dropped]
