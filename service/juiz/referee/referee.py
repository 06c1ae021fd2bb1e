"""The public `Referee`: checks a request, reads its keyword and applies the rules."""

import logging
import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import TypeVar

from juiz import settings
from juiz.language.loading import open_lexicon
from juiz.language.models import choose_model, wanted_model
from juiz.language.phrases import Sentence
from juiz.language.pipeline import Pipeline
from juiz.language.portuguese import Portuguese
from juiz.referee import guesses, messages
from juiz.referee.answers import rule_on_answers
from juiz.referee.clues import rule_on_clues
from juiz.referee.cutting import Cutter
from juiz.referee.findings import Verdict
from juiz.referee.house import HouseList, HouseSpans
from juiz.referee.keywords import Keyword, read_keyword
from juiz.referee.requests import (
    InvalidRequestError,
    check_length,
    check_texts,
    parse_category,
    parse_language,
    parse_letters,
)
from juiz.referee.rulings import ClueRuling, GuessReason, GuessRuling, MatchRuling
from juiz.text import Language, Text
from juiz_lexicon.folding import fold

Ruling = TypeVar("Ruling", ClueRuling, GuessRuling)
Texts = Sequence[str] | None

_NO_MODEL = Text(
    "Sem modelo do spaCy; o juiz funciona assim mesmo. Para instalá-lo: juiz model install",
    "No spaCy model; the referee rules without one. To get it: juiz model install",
)

logger = logging.getLogger("juiz")


class Referee:
    """Rules on clues, guesses and answers. Build one and share it: it is thread-safe.

    `lexicon_files` add to the built-in lexicon (default: `JUIZ_LEXICON`). `model` is a spaCy
    package, a folder or `"none"` (default: `JUIZ_MODEL`, then lg, then md, then none).
    """

    def __init__(
        self,
        *,
        lexicon_files: Iterable[str | os.PathLike[str]] | None = None,
        model: str | None = None,
    ) -> None:
        chosen_model = choose_model(model)
        if chosen_model is None and not wanted_model(model):
            _say_how_to_get_a_model()
        if lexicon_files is None:
            lexicon_files = settings.LEXICON_FILES.get()
        lexicon = open_lexicon(lexicon_files)
        # Shared with the rest of this package, but not part of the public interface.
        self.portuguese = Portuguese(lexicon)
        self.pipeline = Pipeline(self.portuguese, chosen_model)
        self._read_keyword = lru_cache(maxsize=8192)(read_keyword)
        self._no_house_list = HouseList(self.portuguese, ())

    def validate_clue(
        self,
        *,
        keyword: str,
        letters: str | Sequence[str],
        clue: str,
        category: str | None = None,
        chosen: str | None = None,
        accept: Texts = None,
        reject: Texts = None,
        allow: Texts = None,
        ban: Texts = None,
        language: str | None = None,
    ) -> ClueRuling:
        """Rule on one clue or several in a row. Raises `InvalidRequestError`."""
        spoken = parse_language(language)
        readings = self.read_keyword(keyword, category, chosen)
        drawn = parse_letters(letters)
        sentence = self._sentence("clue", clue)
        house = self._house(chosen or keyword, accept=accept, reject=reject, allow=allow, ban=ban)
        cutter = Cutter(self.portuguese, self.pipeline, sentence, drawn)
        spans = HouseSpans(house["allow"].spans(sentence), house["ban"].spans(sentence))
        pieces = cutter.cut(spans.allowed)
        rulings = [rule_on_clues(one, sentence, pieces, spans, drawn, spoken) for one in readings]
        return _across_readings(readings, rulings, [ruling.valid for ruling in rulings], spoken)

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
        readings = self.read_keyword(keyword, category, chosen)
        sentence = self._sentence("guess", guess)
        spelling, said = sentence.spelling(0, len(sentence.words)), sentence.quoted()
        house = self._house(chosen or keyword, accept=accept, reject=reject, allow=allow, ban=ban)
        for name, text in (("reject", messages.REJECTED), ("accept", messages.ACCEPTED)):
            if house[name].holds(spelling):
                verdict = Verdict(name == "accept", GuessReason.HOUSE_RULING, text, (spelling,))
                return guesses.put_into_words(verdict, said, spoken)
        verdicts = [guesses.judge(reading, spelling) for reading in readings]
        rulings = [guesses.put_into_words(verdict, said, spoken) for verdict in verdicts]
        return _across_readings(readings, rulings, [ruling.hit for ruling in rulings], spoken)

    def match_answers(self, *, a: str, b: str, language: str | None = None) -> MatchRuling:
        """Rule on whether two answers are the same. Raises `InvalidRequestError`."""
        spoken = parse_language(language)
        one, other = self._sentence("a", a), self._sentence("b", b)
        return rule_on_answers(self.portuguese, one, other, spoken)

    def read_keyword(
        self, keyword: str, category: str | None = None, chosen: str | None = None
    ) -> tuple[Keyword, ...]:
        """The readings of a keyword, the likeliest first. Not part of the public interface."""
        return self._read_keyword(
            self.portuguese,
            check_length("keyword", keyword),
            parse_category(category),
            chosen and check_length("chosen", chosen),
        )

    def _sentence(self, field: str, text: str) -> Sentence:
        sentence = self.portuguese.sentence(check_length(field, text))
        if not sentence.words:
            raise InvalidRequestError(field, "empty")
        return sentence

    def _house(self, keyword: str, **lists: Texts) -> dict[str, HouseList]:
        """The request's house rulings, with the standing ones of the lexicon files."""
        rulings = self.portuguese.lexicon.rulings
        standing = rulings.get(fold(keyword), {}) if rulings else {}
        return {
            name: HouseList(self.portuguese, [*check_texts(name, texts), *standing.get(name, ())])
            if texts or standing
            else self._no_house_list
            for name, texts in lists.items()
        }


def _across_readings(
    readings: Sequence[Keyword], rulings: list[Ruling], decisions: list[bool], language: Language
) -> Ruling:
    """The likeliest reading's ruling, uncertain if another reading would decide otherwise."""
    if len(set(decisions)) == 1:
        return rulings[0]
    one, other = (readings[at].options[0].label for at in (0, decisions.index(not decisions[0])))
    doubt = messages.TWO_READINGS.format(language, one=one, other=other)
    return replace(rulings[0], certain=False, message=f"{rulings[0].message} {doubt}")


@cache
def _say_how_to_get_a_model() -> None:
    logger.warning(_NO_MODEL.format(settings.LANGUAGE.get()))
