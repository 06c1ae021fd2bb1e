"""The way into this package: it runs the pipeline, and remembers recent texts."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial

from juiz.language import model, pipeline
from juiz.language.analysis import Analysis, Span, SpanKind
from juiz.language.keywords import read_keyword
from juiz.language.knowledge import Knowledge
from juiz.language.model_files import ModelPackage
from juiz.language.phrase import Phrase
from juiz.language.spans import make_span
from juiz_lexicon.concepts import Concept
from juiz_lexicon.folding import fold
from juiz_lexicon.lexicon import Lexicon

Stage = Callable[[Knowledge, Analysis], Analysis]

# Longer texts are seldom repeated, and would fill the memory.
_LONGEST_REMEMBERED = 40


class Analyzer:
    def __init__(self, lexicon: Lexicon, package: ModelPackage | None) -> None:
        self._knowledge = Knowledge(lexicon, package)
        self.keyword = lru_cache(maxsize=16_000)(partial(read_keyword, self._knowledge))
        self.clue = self._remembered(pipeline.CLUE)
        self.guess = self._remembered(pipeline.GUESS)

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
        return rulings.get(fold(keyword), {}) if rulings else {}

    def _run(self, stages: Sequence[Stage], analysis: Analysis) -> Analysis:
        for stage in stages:
            analysis = stage(self._knowledge, analysis)
        return analysis

    def _remembered(self, stages: Sequence[Stage]) -> Callable[[str], Analysis]:
        def analyze(text: str) -> Analysis:
            return self._run(stages, Analysis(text))

        remembered = lru_cache(maxsize=8_000)(analyze)
        return lambda text: (remembered if len(text) <= _LONGEST_REMEMBERED else analyze)(text)
