"""The way into this package: it runs the pipeline, and remembers recent words."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import reduce
from typing import TypeVar

from juiz.language import model, pipeline
from juiz.language.analysis import Analysis, Boundary, Span, SpanKind, Token
from juiz.language.keywords import Keyword, read_keyword
from juiz.language.knowledge import Knowledge
from juiz.language.loading import teach
from juiz.language.model_files import ModelPackage
from juiz.language.notation import parse_notation
from juiz.language.phrase import Phrase
from juiz.language.spans import make_span
from juiz.language.tokens import tokenize
from juiz_lexicon.caches import Caches
from juiz_lexicon.categories import Category
from juiz_lexicon.concepts import Concept
from juiz_lexicon.folding import fold, key_of
from juiz_lexicon.lexicon import Lexicon
from juiz_lexicon.source import Source
from juiz_lexicon.standing import overrule

Value = TypeVar("Value", Analysis, Token)


class Analyzer:
    def __init__(self, lexicon: Lexicon, package: ModelPackage | None) -> None:
        self._knowledge = Knowledge(lexicon, package)
        self._word = lexicon.cached(self._analyze_word, 20_000)
        self.keyword = lexicon.cached(self._read_keyword, 16_000)
        self.lexicon_version, self.lexicon_size = lexicon.version, lexicon.size

    def taught(self, sources: Sequence[Source], caches: Caches | None) -> "Analyzer":
        """With their words on top. Raises `LexiconError`."""
        knowledge = self._knowledge
        return Analyzer(teach(knowledge.lexicon, sources, caches), knowledge.model)

    def guess(self, text: str) -> Analysis:
        return self._run(pipeline.GUESS, tokenize(self._knowledge, text))

    def clue(self, text: str) -> Analysis:
        tokens = tokenize(self._knowledge, text).tokens
        words = [Token(t.start, t.end, t.boundary, *self._word(t.spelling)[3:]) for t in tokens]
        return self._run(pipeline.CLUE, Analysis(text, tuple(words)))

    def with_unlisted_spans(self, analysis: Analysis) -> Analysis:
        return self._run(pipeline.UNLISTED, analysis)

    def with_model(self, analysis: Analysis) -> Analysis:
        return self._run(pipeline.MODEL, analysis) if self._knowledge.model else analysis

    def load_model(self) -> None:
        if self._knowledge.model:
            model.load(self._knowledge.model)

    def span(self, analysis: Analysis, start: int, end: int, kind: SpanKind) -> Span:
        return make_span(self._knowledge, analysis, start, end, kind)

    def phrase(self, text: str) -> Phrase:
        return Phrase(self._knowledge.vocabulary.spelling(text), self._knowledge)

    def concepts(self) -> Iterator[Concept]:
        lexicon = self._knowledge.lexicon
        return map(lexicon.concept, range(lexicon.size))

    def standing_rulings(self, keyword: str) -> Mapping[str, Sequence[str]]:
        """The house lists that lexicon files give for a keyword."""
        rulings = self._knowledge.lexicon.rulings
        if not rulings:
            return {}
        # A ruling on an option holds for its card, and one on the card as written comes last.
        keys = dict.fromkeys(map(fold, (*parse_notation(keyword).options, keyword)))
        lists = [rulings[key] for key in keys if key in rulings]
        return reduce(overrule, lists) if lists else {}

    def _read_keyword(
        self, text: str, category: Category | None, chosen: str | None
    ) -> tuple[Keyword, ...]:
        return read_keyword(self._knowledge, text, category, chosen)

    def _analyze_word(self, spelling: str) -> Token:
        return self._run(pipeline.WORD, Token(0, 0, Boundary.LINE, spelling, key_of(spelling)))

    def _run(self, stages: Sequence[Callable[[Knowledge, Value], Value]], value: Value) -> Value:
        for stage in stages:
            value = stage(self._knowledge, value)
        return value
