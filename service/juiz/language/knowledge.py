"""The lexicon, the dictionary and the model, and the lookups that are built on them."""

from functools import cache

from juiz.language.meanings import Meanings
from juiz.language.model_files import ModelPackage
from juiz.language.morphology import Morphology
from juiz.language.origins import Origins
from juiz.language.vocabulary import Vocabulary
from juiz_lexicon.dictionary import Dictionary
from juiz_lexicon.lexicon import Lexicon

_shared_dictionary = cache(Dictionary)


class Knowledge:
    def __init__(self, lexicon: Lexicon, model: ModelPackage | None) -> None:
        self.lexicon = lexicon
        self.model = model
        self.dictionary = _shared_dictionary()
        self.vocabulary = Vocabulary(lexicon, self.dictionary)
        self.origins = Origins(self.vocabulary)
        self.morphology = Morphology(self.vocabulary)
        self.meanings = Meanings(self.vocabulary, self.morphology)
