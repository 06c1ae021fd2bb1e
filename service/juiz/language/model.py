"""The stage that asks the spaCy model. It loads on demand: most rulings never need it."""

import threading
from functools import cache
from typing import TYPE_CHECKING

from juiz.language.analysis import Analysis, SpanKind
from juiz.language.knowledge import Knowledge
from juiz.language.model_files import ModelPackage
from juiz.language.spans import make_span

if TYPE_CHECKING:
    from spacy.language import Language

_UNUSED_COMPONENTS = ["parser", "senter"]
# memory_zone() keeps spaCy's vocabulary from growing, but is not thread-safe.
_lock = threading.RLock()


def load(package: ModelPackage) -> "Language":
    """Takes seconds the first time; a server calls it before it answers."""
    with _lock:
        return _load(package)


@cache
def _load(package: ModelPackage) -> "Language":
    import spacy

    return spacy.load(package.folder, exclude=_UNUSED_COMPONENTS)


def annotate(knowledge: Knowledge, analysis: Analysis) -> Analysis:
    """Adds word classes where the dictionary gave none, lemmas, and named entities."""
    from spacy.tokens import Doc

    assert knowledge.model
    nlp = load(knowledge.model)
    # Models depend on accents, which players leave out.
    words = [knowledge.morphology.restored(token.spelling) for token in analysis.tokens]
    with _lock, nlp.memory_zone():
        doc = nlp(Doc(nlp.vocab, words=words))
        tokens = tuple(
            token._replace(word_class=token.word_class or tagged.pos_, lemma=tagged.lemma_)
            for token, tagged in zip(analysis.tokens, doc, strict=True)
        )
        entities = [(entity.start, entity.end) for entity in doc.ents]
    spans = (make_span(knowledge, analysis, *entity, SpanKind.ENTITY) for entity in entities)
    return analysis._replace(tokens=tokens, unlisted_spans=(*analysis.unlisted_spans, *spans))
