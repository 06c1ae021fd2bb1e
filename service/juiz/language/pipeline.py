"""The spaCy pipeline. It is read only where knowledge has no answer, so it loads on demand."""

import threading
from typing import TYPE_CHECKING, NamedTuple

from juiz.language.models import Model
from juiz.language.portuguese import Portuguese

if TYPE_CHECKING:
    from spacy.language import Language

# Their answers for lone words are worse than the dictionary's, and they cost time.
_UNUSED_COMPONENTS = ["parser", "senter", "ner", "lemmatizer"]


class Token(NamedTuple):
    text: str
    lemma: str
    word_class: str
    """A Universal Dependencies tag, such as NOUN."""


class Pipeline:
    def __init__(self, portuguese: Portuguese, model: Model | None) -> None:
        self.model = model
        self.readings = 0
        self._portuguese = portuguese
        self._nlp: Language | None = None
        # memory_zone() keeps spaCy's vocabulary from growing, but is not thread-safe.
        self._lock = threading.Lock()

    def load(self) -> "Language":
        """Takes seconds the first time; a server calls it before it answers."""
        with self._lock:
            self._nlp = self._nlp or self._build()
            return self._nlp

    def read(self, text: str) -> list[Token]:
        nlp = self.load()
        with self._lock, nlp.memory_zone():
            self.readings += 1
            return [Token(token.text, token.lemma_, token.pos_) for token in nlp(text)]

    def _build(self) -> "Language":
        import spacy

        from juiz.language.components import Component, Tokenizer

        if self.model:
            nlp = spacy.load(self.model.folder, exclude=_UNUSED_COMPONENTS)
        else:
            nlp = spacy.blank("pt")
        nlp.tokenizer = Tokenizer(nlp.vocab, self._portuguese)
        for name in ("juiz_lemmas", "juiz_names"):
            component = nlp.add_pipe(name)
            assert isinstance(component, Component)
            component.portuguese = self._portuguese
        return nlp
