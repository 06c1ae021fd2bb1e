"""All that the referee knows of the language, built once and shared."""

from juiz.language.meanings import Meanings
from juiz.language.morphology import Morphology
from juiz.language.origins import Origins
from juiz.language.phrases import Phrases, Sentence
from juiz.language.vocabulary import Vocabulary
from juiz_lexicon.dictionary import Dictionary
from juiz_lexicon.lexicon import Lexicon


class Portuguese:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.dictionary = Dictionary()
        self.vocabulary = Vocabulary(lexicon, self.dictionary)
        self.origins = Origins(lexicon, self.dictionary, self.vocabulary)
        self.morphology = Morphology(lexicon, self.vocabulary)
        self.meanings = Meanings(lexicon, self.dictionary, self.vocabulary, self.morphology)
        self.phrases = Phrases(
            lexicon, self.dictionary, self.vocabulary, self.origins, self.morphology
        )

    def sentence(self, text: str) -> Sentence:
        return Sentence(text, self.vocabulary.words(text))

    def spelling(self, text: str) -> str:
        return " ".join([word.spelling for word in self.vocabulary.words(text)])
