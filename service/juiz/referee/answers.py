"""Are two players' answers the same? Every step treats its two sides alike."""

from collections.abc import Iterator
from typing import NamedTuple

from juiz.language.numbers import Amount, in_digits, read_amount
from juiz.language.phrases import Sentence
from juiz.language.portuguese import Portuguese
from juiz.language.senses import Meaning, Step, Variant, step_between, usual_senses
from juiz.language.spelling import nearest, slip
from juiz.referee import messages
from juiz.referee.rulings import MatchReason, MatchRuling
from juiz.text import Language
from juiz_lexicon import grammar
from juiz_lexicon.categories import Category
from juiz_lexicon.folding import key_of

_MOST_WORDS = 12
_REASONS = {
    Step.EXACT: MatchReason.EXACT,
    Step.TYPO: MatchReason.TYPO,
    Step.NUMBER: MatchReason.NUMBER,
    Step.GENDER: MatchReason.GENDER,
    Step.SYNONYM: MatchReason.SYNONYM,
}
_RANK = {reason: rank for rank, reason in enumerate(MatchReason)}


class Match(NamedTuple):
    same: bool
    reason: MatchReason
    certain: bool = True


def rule_on_answers(
    portuguese: Portuguese, a: Sentence, b: Sentence, language: Language
) -> MatchRuling:
    # In a fixed order, so that no tie can be broken differently for (b, a).
    match = _Matcher(portuguese).match(*sorted((a.text, b.text), key=portuguese.spelling))
    why = messages.MATCH_REASONS[match.reason].format(language, a=a.quoted(), b=b.quoted())
    message = messages.MATCH_OPENINGS[match.same, match.certain].format(language, why=why)
    if not match.certain:
        message += " " + messages.TABLE_DECIDES.format(language)
    evidence = (portuguese.spelling(a.text), portuguese.spelling(b.text))
    return MatchRuling(match.same, match.certain, match.reason, message, evidence)


class _Matcher:
    def __init__(self, portuguese: Portuguese) -> None:
        self._portuguese = portuguese
        self._vocabulary = portuguese.vocabulary
        self._meanings = portuguese.meanings

    def match(self, a: str, b: str) -> Match:
        one, other = self._portuguese.spelling(a), self._portuguese.spelling(b)
        ours, theirs = read_amount(a), read_amount(b)
        if ours and theirs:
            return self._amounts(ours, theirs, (one, other))
        if same := self._same(one, other):
            return same
        one, other = self._bare(one), self._bare(other)
        return self._same(one, other) or self._in_parts(one, other) or self._different(one, other)

    def _amounts(self, ours: Amount, theirs: Amount, spelled: tuple[str, str]) -> Match:
        if ours.value != theirs.value:
            return Match(False, MatchReason.UNRELATED)
        if spelled[0] == spelled[1]:
            return Match(True, MatchReason.EXACT)
        if not ours.unit or not theirs.unit:
            # "um" alone is a number, but before a noun it is an article.
            article = any(s.partition(" ")[0] in grammar.ARTICLES and " " in s for s in spelled)
            reason = MatchReason.UNRELATED if article and ours != theirs else MatchReason.NUMERAL
            return Match(reason is MatchReason.NUMERAL, reason, certain=ours == theirs)
        units = self._bare(ours.unit), self._bare(theirs.unit)
        same = self._same(*units) or self._in_parts(*units)
        if same and same.reason is MatchReason.EXACT:
            return same._replace(reason=MatchReason.NUMERAL)
        return same or self._different(*units)

    def _bare(self, spelling: str) -> str:
        """Without what only leads in: "na minha casa" is "casa"."""
        while not self._vocabulary.names(spelling):
            first, _, rest = spelling.partition(" ")
            if not rest or key_of(first) not in grammar.ANSWER_LEAD_INS:
                break
            spelling = rest
        return spelling

    def _same(self, one: str, other: str) -> Match | None:
        if self._vocabulary.spell_alike(one, other) or self._vocabulary.spell_alike(other, one):
            return Match(True, MatchReason.EXACT)
        found = [*self._by_meaning(one, other), *self._by_form(one, other)]
        found = found or [*self._by_typo(one, other), *self._by_typo(other, one)]
        return min(found, key=lambda m: (not m.certain, _RANK[m.reason]), default=None)

    def _by_meaning(self, one: str, other: str) -> Iterator[Match]:
        ours, theirs = self._meanings.of(one), self._meanings.of(other)
        usual = [*usual_senses(ours), *usual_senses(theirs)]
        for meaning in ours:
            for sense in theirs:
                shared = meaning.concept == sense.concept and (meaning in usual or sense in usual)
                if shared and not _are_two_people(meaning, sense):
                    reason = _REASONS[step_between(meaning, sense)]
                    yield Match(True, reason, meaning.certain and sense.certain)

    def _by_form(self, one: str, other: str) -> Iterator[Match]:
        """Number always counts; other endings only where no concept says what the words mean."""
        unknown = not self._meanings.of(one) and not self._meanings.of(other)
        ours = [Variant(one, Step.EXACT), *self._meanings.variants(one)]
        theirs = [Variant(other, Step.EXACT), *self._meanings.variants(other)]
        for form in ours:
            for twin in theirs:
                step = max(form.step, twin.step)
                alike = self._vocabulary.spell_alike(form.spelling, twin.spelling)
                alike = alike or self._vocabulary.spell_alike(twin.spelling, form.spelling)
                if alike and (
                    step is Step.NUMBER or (unknown and min(form.step, twin.step) < step)
                ):
                    yield Match(True, _REASONS[step], form.certain and twin.certain)

    def _by_typo(self, typed: str, other: str) -> Iterator[Match]:
        words = typed.split(" ")
        if self._vocabulary.is_word(typed) or len(words) > _MOST_WORDS:
            return
        plain = all(map(self._vocabulary.is_word, words))
        if (found := slip(typed, other)) and not (plain and found.edits):
            yield Match(True, MatchReason.TYPO, found.certain)
        elif not plain:
            for found in nearest(typed, self._portuguese.lexicon.shelf):
                for same in self._by_meaning(found.spelling, other):
                    reason = max(same.reason, MatchReason.TYPO, key=_RANK.__getitem__)
                    yield Match(True, reason, same.certain and found.certain)

    def _in_parts(self, one: str, other: str) -> Match | None:
        """Word by word ("andar de bike"), or item by item in any order ("feijão e arroz")."""
        ours, theirs = _content(one), _content(other)
        if len(ours) != len(theirs) or not 0 < len(ours) <= _MOST_WORDS:
            return None
        listing = all(not grammar.ALTERNATIVES.isdisjoint(text.split(" ")) for text in (one, other))
        idioms = [self._portuguese.phrases.kind_of(text) for text in (one, other)]
        for order in (theirs, theirs[::-1]) if listing else (theirs,):
            pairs = [self._same_word(*pair) for pair in zip(ours, order, strict=True)]
            matches = list(filter(None, pairs))
            if len(matches) == len(pairs):
                reason = max((pair.reason for pair in matches), key=_RANK.__getitem__)
                reworded = reason in (MatchReason.SYNONYM, MatchReason.GENDER)
                if reworded and all(idioms):
                    return None
                certain = all(pair.certain for pair in matches) and not (reworded and any(idioms))
                return Match(True, reason, certain)
        return None

    def _same_word(self, one: str, other: str) -> Match | None:
        if one[0].isdigit() != other[0].isdigit() and in_digits(one) == in_digits(other):
            return Match(True, MatchReason.NUMERAL)
        return self._same(one, other)

    def _different(self, one: str, other: str) -> Match:
        ours, theirs = self._meanings.of(one), self._meanings.of(other)
        pairs = [(meaning.concept, sense.concept) for meaning in ours for sense in theirs]
        if any(self._meanings.path(*pair) or self._meanings.path(*pair[::-1]) for pair in pairs):
            return Match(False, MatchReason.MORE_SPECIFIC)
        if any(concept == twin for concept, twin in pairs):
            gendered = any(_are_two_people(m, s) for m in ours for s in theirs)
            return Match(False, MatchReason.GENDER if gendered else MatchReason.UNRELATED, gendered)
        shorter, longer = sorted((_content(one), _content(other)), key=len)
        if shorter and len(shorter) < len(longer) and set(shorter) <= set(longer):
            # "filme de terror" is a kind of "filme", but "jogar futebol" may be just "futebol".
            kind = longer[: len(shorter)] == shorter
            return Match(False, MatchReason.MORE_SPECIFIC if kind else MatchReason.UNRELATED, kind)
        return Match(False, MatchReason.UNRELATED, self._is_known(one) and self._is_known(other))

    def _is_known(self, answer: str) -> bool:
        """Well enough for the lack of a link to mean that there is none."""
        return bool(self._meanings.of(answer) or read_amount(answer)) or all(
            self._meanings.of(word) for word in _content(answer)
        )


def _are_two_people(one: Meaning, other: Meaning) -> bool:
    """`pai` and `mãe` are two answers, while `cantor` and `cantora` are one."""
    genders = {
        meaning.name.other_gender != (meaning.step is Step.GENDER) for meaning in (one, other)
    }
    people = one.concept == other.concept and one.concept.category == Category.INDIVIDUAL
    return people and len(genders) == 2


def _content(spelling: str) -> list[str]:
    dropped = grammar.ANSWER_LEAD_INS | grammar.CONJUNCTIONS
    return [word for word in spelling.split(" ") if key_of(word) not in dropped]
