"""Our spaCy components. They put what the lexicon knows over what a model guessed."""

from functools import cached_property

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.util import filter_spans
from spacy.vocab import Vocab

from juiz.language.loading import open_lexicon
from juiz.language.phrases import Kind, Sentence
from juiz.language.portuguese import Portuguese
from juiz_lexicon.folding import split_words


class Tokenizer:
    """The referee's own words, with their accents put back, which models depend on."""

    def __init__(self, vocab: Vocab, portuguese: Portuguese) -> None:
        self._vocab = vocab
        self._portuguese = portuguese

    def __call__(self, text: str) -> Doc:
        spellings = self._portuguese.morphology.spellings
        typed = [word.spelling for word in self._portuguese.vocabulary.words(text)]
        words = [word if word in spellings(word) else spellings(word)[0] for word in typed]
        return Doc(self._vocab, words=words)


class Component:
    @cached_property
    def portuguese(self) -> Portuguese:
        """The built-in lexicon, unless the pipeline's owner assigns its own."""
        return Portuguese(open_lexicon())


class Lemmas(Component):
    """Sets each lemma, and the word class where no model did or the dictionary allows but one."""

    def __call__(self, doc: Doc) -> Doc:
        for token in doc:
            spelling = self.portuguese.spelling(token.text) or token.text
            form = self.portuguese.vocabulary.form(spelling)
            if form and form.verb and (not form.nominal or token.pos_ == "VERB"):
                token.lemma_, token.pos_ = form.verb, "VERB"
            else:
                token.lemma_ = (*self.portuguese.morphology.singulars(spelling), spelling)[0]
                token.pos_ = token.pos_ or "NOUN"
        return doc


class Names(Component):
    """Marks listed names and terms as entities, and the words of names as proper nouns."""

    def __call__(self, doc: Doc) -> Doc:
        words = split_words(doc.text)
        runs = self.portuguese.phrases.known(Sentence(doc.text, words))
        spans: list[Span | None] = [
            doc.char_span(words[run.start].start, words[run.end - 1].end, label=run.kind.name)
            for run in runs
        ]
        doc.set_ents(filter_spans(filter(None, spans)))
        for token in doc:
            if token.ent_type_ in (Kind.NAME.name, Kind.TITLE.name):
                token.pos_ = "PROPN"
        return doc


@Language.factory("juiz_lemmas", assigns=["token.lemma", "token.pos"])
def make_lemmas(nlp: Language, name: str) -> Lemmas:
    return Lemmas()


@Language.factory("juiz_names", assigns=["doc.ents", "token.pos"])
def make_names(nlp: Language, name: str) -> Names:
    return Names()
