"""The stage that asks the spaCy model. It loads on demand: most rulings never need it."""

import threading
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from juiz.errors import JuizError
from juiz.language import thresholds
from juiz.language.analysis import Analysis, Boundary, ModelView, SpanKind, Token
from juiz.language.knowledge import Knowledge
from juiz.language.model_files import ModelPackage
from juiz.language.origins import Origin
from juiz.language.spans import Run, make_span
from juiz.language.word_classes import NO_CLASS, PERSONAL, WordClass
from juiz.text import Text
from juiz_lexicon.grammar import NAME_HEADS, NAME_PARTICLES

if TYPE_CHECKING:
    from spacy.language import Language

_UNUSED_COMPONENTS = ["parser", "senter"]
_BROKEN = Text(
    "o modelo “{name}” está danificado; instale-o de novo ou use JUIZ_MODEL=none ({cause})",
    "the model “{name}” is damaged; install it again or set JUIZ_MODEL=none ({cause})",
)
_NAMELIKE = PERSONAL | WordClass.UNCOMMON | WordClass.FUNCTION
# memory_zone() keeps spaCy's vocabulary from growing, but is not thread-safe.
_lock = threading.RLock()


def load(package: ModelPackage) -> "Language":
    """Takes seconds the first time; a server calls it before it answers."""
    with _lock:
        return _load(package)


@cache
def _load(package: ModelPackage) -> "Language":
    import spacy

    try:
        return spacy.load(package.folder, exclude=_UNUSED_COMPONENTS)
    # A damaged file fails in whichever of spaCy's many readers meets it.
    except Exception as error:
        cause = str(error).strip().partition("\n")[0]
        raise JuizError("broken_model", _BROKEN.bind(name=package.name, cause=cause)) from error


def annotate(knowledge: Knowledge, analysis: Analysis) -> Analysis:
    """Gives each token the model's view of it, and adds a span for each name that it sees."""
    from spacy.tokens import Doc

    assert knowledge.model
    nlp = load(knowledge.model)
    titled = _reads_as_name(knowledge, analysis.tokens)
    words = [_as_written(knowledge, analysis, token, titled) for token in analysis.tokens]
    with _lock, nlp.memory_zone():
        doc, seen = nlp(Doc(nlp.vocab, words=words)), nlp.vocab.has_vector
        views = [
            ModelView(
                word_class=word.pos_,
                lemma=word.lemma_.lower(),
                entity=word.ent_type_,
                seen_as_name=seen(word.text.title()) or seen(word.text.upper()),
                seen_as_word=seen(word.lower_),
            )
            for word in doc
        ]
    tokens = tuple(t._replace(model=view) for t, view in zip(analysis.tokens, views, strict=True))
    spans = (make_span(knowledge, analysis, *run) for run in _names(tokens))
    return analysis._replace(tokens=tokens, unlisted_spans=(*analysis.unlisted_spans, *spans))


def _as_written(knowledge: Knowledge, analysis: Analysis, token: Token, titled: bool) -> str:
    """Models depend on accents and on the capitals of names, which players leave out."""
    word = knowledge.morphology.restored(token.spelling)
    capital = analysis.has_capital(token) or WordClass.UNCOMMON in token.classes
    return word.title() if capital or (titled and token.classes is not WordClass.FUNCTION) else word


def _reads_as_name(knowledge: Knowledge, tokens: Sequence[Token]) -> bool:
    """Whether a newspaper would give its plain words capitals too: "fundação seade"."""
    first, *later = tokens
    if first.key in NAME_HEADS:
        described = len(later) > 1 and all(WordClass.ADJECTIVE in t.classes for t in later)
        return described or any(t.classes & _NAMELIKE for t in later)
    following = next((t.classes for t in later if t.key not in NAME_PARTICLES), NO_CLASS)
    only_a_name = WordClass.UNCOMMON in first.classes and first.origin.source is Origin.NAME
    if WordClass.GIVEN_NAME in first.classes and (following & PERSONAL or only_a_name):
        return True
    rare = (t for t in tokens if t.origin.source is Origin.NAME)
    return len(tokens) == 2 and any(not knowledge.vocabulary.facts(t.spelling).known for t in rare)


def _names(tokens: Sequence[Token]) -> Iterator[Run]:
    """Entities and proper nouns, joined: the recogniser often takes only a part of a long name."""

    def in_name(at: int) -> bool:
        view = tokens[at].model
        named = view and (view.entity or view.word_class == "PROPN")
        return bool(named) or tokens[at].classes is WordClass.FUNCTION

    for named, group in groupby(range(len(tokens)), key=in_name):
        run = list(group) if named else []
        for start in run:
            for end in range(start + 2, run[-1] + 2)[: thresholds.LONGEST_TITLE]:
                if tokens[end - 1].boundary > Boundary.SPACE:
                    break
                if tokens[end - 1].classes is not WordClass.FUNCTION:
                    yield start, end, SpanKind.ENTITY
