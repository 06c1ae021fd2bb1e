"""The public `Referee`: checks a request, has its texts analysed and applies the rules."""

import logging
import os
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import cache
from pathlib import Path
from typing import NamedTuple

from juiz import settings
from juiz.budget import checkpoint
from juiz.language.analysis import Analysis
from juiz.language.analyzer import Analyzer
from juiz.language.keywords import Keyword
from juiz.language.loading import open_lexicon
from juiz.language.model_files import choose_model, wanted_model
from juiz.language.phrase import Phrase
from juiz.language.problems import LexiconError
from juiz.referee.answers import judge_answers
from juiz.referee.associations import associations
from juiz.referee.clue_rule import ClueCase
from juiz.referee.clues import judge_clues
from juiz.referee.guesses import judge_guess
from juiz.referee.house import HouseList, HouseRulings
from juiz.referee.requests import (
    MAX_TEXT_LENGTH,
    InvalidRequestError,
    check_length,
    check_texts,
    parse_category,
    parse_language,
    parse_letters,
)
from juiz.referee.rulings import ClueRuling, GuessRuling, MatchRuling
from juiz.referee.verdict import Verdict
from juiz.referee.wording import word_clue, word_guess, word_match
from juiz.text import Text
from juiz_lexicon.caches import Caches
from juiz_lexicon.categories import Category
from juiz_lexicon.concepts import Concept
from juiz_lexicon.folding import fold
from juiz_lexicon.problems import Problem
from juiz_lexicon.source import Source, parse_source, read_source
from juiz_lexicon.standing import overrule

Texts = Sequence[str] | None

_NO_MODEL = Text(
    "Sem modelo do spaCy; o juiz funciona assim mesmo. Para instalá-lo: juiz model install",
    "No spaCy model; the referee rules without one. To get it: juiz model install",
)
_TABLE_DECIDES = Text(
    "{ruling} Na dúvida, a mesa decide.", "{ruling} If in doubt, the table decides."
)
_TWO_READINGS = Text(
    "{ruling} A palavra-chave pode ser “{one}” ou “{other}”; informe a categoria.",
    "{ruling} The keyword may be “{one}” or “{other}”; give its category.",
)
_NO_HOUSE_RULINGS = HouseRulings()

logger = logging.getLogger("juiz")


class Versions(NamedTuple):
    lexicon: str
    concepts: int
    model: str | None


class Referee:
    """Rules on clues, guesses and answers. Build one and share it: it is thread-safe.

    `lexicon_files` add to the built-in lexicon (default: `JUIZ_LEXICON`). `model` is a spaCy
    package, a folder or `"none"` (default: `JUIZ_MODEL`, then lg, then md, then none).
    Only `validate_clue`, `judge_guess` and `match_answers` are public; the rest serve juiz itself.
    """

    def __init__(
        self,
        *,
        lexicon_files: Iterable[str | os.PathLike[str]] | None = None,
        model: str | None = None,
    ) -> None:
        package = choose_model(model)
        if package is None and not wanted_model(model):
            _say_how_to_get_a_model()
        files = settings.LEXICON_FILES.get() if lexicon_files is None else lexicon_files
        self._model = str(package) if package else None
        self._analyzer = Analyzer(open_lexicon(), package)
        self._analyzer = self.with_files(map(Path, files))._analyzer

    @property
    def versions(self) -> Versions:
        return Versions(self._analyzer.lexicon_version, self._analyzer.lexicon_size, self._model)

    def with_files(self, files: Iterable[Path]) -> "Referee":
        """A referee that knows their words too. Raises `LexiconError`."""
        return self.with_sources([*map(read_source, files)])

    def taught(self, text: str, name: str) -> "Referee":
        """One that knows these lines too, for a deck or a table. Raises `LexiconError`."""
        return self.with_sources([parse_source(text, name)]) if text else self

    def with_sources(self, sources: Sequence[Source], caches: Caches | None = None) -> "Referee":
        """Raises `LexiconError`."""
        if not sources:
            return self
        referee = copy(self)
        referee._analyzer = self._analyzer.taught(sources, caches)
        return referee

    def review(self, text: str, name: str) -> list[Problem]:
        """The errors of these lines or, if they have none, the harm that they would do."""
        return self.review_sources([parse_source(text, name)])

    def review_sources(self, sources: Sequence[Source]) -> list[Problem]:
        from juiz.referee.review import misspelled_names, review

        warnings = [one for source in sources for one in source.problems if not one.is_error]
        warnings += misspelled_names(self, sources)
        try:
            return sorted([*warnings, *review(self, self.with_sources(sources), sources)])
        except LexiconError as error:
            return sorted([*warnings, *error.problems])

    def validate_clue(
        self,
        *,
        keyword: str,
        clue: str,
        letters: str | Sequence[str] | None = None,
        category: str | None = None,
        chosen: str | None = None,
        accept: Texts = None,
        reject: Texts = None,
        allow: Texts = None,
        ban: Texts = None,
        language: str | None = None,
    ) -> ClueRuling:
        """Rule on one clue or several in a row; without `letters`, on their words alone.

        Raises `InvalidRequestError`.
        """
        spoken = parse_language(language)
        lists = (accept, reject, allow, ban)
        return word_clue(self.rule_on_clue(keyword, clue, letters, category, chosen, lists), spoken)

    def judge_guess(
        self,
        *,
        keyword: str,
        guess: str,
        category: str | None = None,
        chosen: str | None = None,
        accept: Texts = None,
        reject: Texts = None,
        allow: Texts = None,
        ban: Texts = None,
        language: str | None = None,
    ) -> GuessRuling:
        """Rule on one guess. Raises `InvalidRequestError`."""
        spoken = parse_language(language)
        lists = (accept, reject, allow, ban)
        return word_guess(self.rule_on_guess(keyword, guess, category, chosen, lists), spoken)

    def match_answers(self, *, a: str, b: str, language: str | None = None) -> MatchRuling:
        """Rule on whether two answers are the same. Raises `InvalidRequestError`."""
        spoken = parse_language(language)
        return word_match(self.rule_on_answers(a, b), spoken)

    def suggest_clues(
        self,
        *,
        keyword: str,
        letters: str | Sequence[str] | None = None,
        category: str | None = None,
        chosen: str | None = None,
    ) -> Iterator[str]:
        """Certainly legal clues, the most telling first. Raises `InvalidRequestError`."""
        drawn, reading = parse_letters(letters), self._readings(keyword, category, chosen)[0]

        def is_legal(clue: str) -> bool:
            initial = fold(clue)[0].upper()
            if len(clue) > MAX_TEXT_LENGTH or (
                drawn and initial.isalpha() and initial not in drawn
            ):
                return False
            verdict = self.rule_on_clue(keyword, clue, drawn or None, category, chosen)
            return verdict.upheld and verdict.certain

        return filter(is_legal, associations(reading))

    def rule_on_clue(
        self,
        keyword: str,
        clue: str,
        letters: str | Sequence[str] | None = None,
        category: str | None = None,
        chosen: str | None = None,
        lists: Sequence[Texts] = (None,) * 4,
    ) -> Verdict:
        """`lists` are the table's `accept`, `reject`, `allow` and `ban`."""
        readings, drawn = self._readings(keyword, category, chosen), parse_letters(letters)
        analysis = _not_empty("clue", self._analyzer.clue(check_length("clue", clue)))
        house = self._house(chosen or keyword, lists)
        runs = house.allow.runs_in(analysis), house.ban.runs_in(analysis)
        cases = [ClueCase(analysis, reading, drawn, *runs) for reading in readings]
        return _across_readings(readings, [judge_clues(self._analyzer, case) for case in cases])

    def rule_on_guess(
        self,
        keyword: str,
        guess: str,
        category: str | None = None,
        chosen: str | None = None,
        lists: Sequence[Texts] = (None,) * 4,
    ) -> Verdict:
        readings = self._readings(keyword, category, chosen)
        analysis, house = self._answer("guess", guess), self._house(chosen or keyword, lists)
        return _across_readings(readings, [judge_guess(analysis, one, house) for one in readings])

    def rule_on_answers(self, a: str, b: str) -> Verdict:
        return _left_to_table(judge_answers(self._answer("a", a), self._answer("b", b)))

    def describe_keyword(self, keyword: str, category: str | None = None) -> Keyword:
        """Its likeliest reading. Raises `InvalidRequestError`."""
        return self._readings(keyword, category, None)[0]

    def describe_answer(self, text: str) -> tuple[Phrase, ...]:
        """The text, then what is left as each lead-in goes. Raises `InvalidRequestError`."""
        return self._answer("word", text).answers

    def describe_word(self, text: str) -> Phrase:
        """The text as it stands, with no lead-in taken off."""
        return self._analyzer.phrase(text)

    def fits_category(self, text: str, category: Category) -> bool | None:
        """Whether a card of the category may show it; None if it has no concept."""
        readings = self._analyzer.keyword(text, category, None)
        concepts = readings[0].concepts if readings and readings[0].options else []
        return any(concept.fits(category) for concept in concepts) if concepts else None

    def concepts(self) -> Iterator[Concept]:
        return self._analyzer.concepts()

    def load_model(self) -> None:
        """Now, and not at the first ruling that needs it."""
        self._analyzer.load_model()

    def _readings(
        self, keyword: str, category: str | None, chosen: str | None
    ) -> Sequence[Keyword]:
        checkpoint()
        readings = self._analyzer.keyword(
            check_length("keyword", keyword),
            parse_category(category),
            chosen and check_length("chosen", chosen),
        )
        if not readings:
            raise InvalidRequestError("keyword", "empty")
        return readings

    def _answer(self, field: str, text: str) -> Analysis:
        checkpoint()
        return _not_empty(field, self._analyzer.guess(check_length(field, text)))

    def _house(self, keyword: str, lists: Sequence[Texts]) -> HouseRulings:
        """The request's house rulings, over the standing ones of the lexicon files."""
        standing = self._analyzer.standing_rulings(keyword)
        if not standing and not any(lists):
            return _NO_HOUSE_RULINGS
        given = dict(zip(HouseRulings._fields, lists, strict=True))
        merged = overrule(standing, {name: check_texts(name, given[name]) for name in given})
        return HouseRulings(*(HouseList(map(self._analyzer.phrase, merged[n])) for n in given))


def _not_empty(field: str, analysis: Analysis) -> Analysis:
    if not analysis.tokens:
        raise InvalidRequestError(field, "empty")
    return analysis


def _left_to_table(verdict: Verdict) -> Verdict:
    if verdict.certain:
        return verdict
    return verdict._replace(message=_TABLE_DECIDES.bind(ruling=verdict.message))


def _across_readings(readings: Sequence[Keyword], verdicts: list[Verdict]) -> Verdict:
    """The likeliest reading's verdict, uncertain if another reading would decide otherwise."""
    first = _left_to_table(verdicts[0])
    for reading, verdict in zip(readings, verdicts, strict=True):
        if verdict.upheld != first.upheld:
            one, other = readings[0].options[0].label, reading.options[0].label
            message = _TWO_READINGS.bind(ruling=first.message, one=one, other=other)
            return first._replace(certain=False, message=message)
    return first


@cache
def _say_how_to_get_a_model() -> None:
    logger.warning(_NO_MODEL.format(settings.LANGUAGE.get()))
