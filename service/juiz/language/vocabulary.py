"""Is this a word? Lookups in the lexicon and the dictionary, by spelling as typed."""

from functools import lru_cache

from juiz.language.spelling import agrees
from juiz_lexicon.dictionary import Dictionary, Form
from juiz_lexicon.folding import Word, key_of, split_words
from juiz_lexicon.grammar import plurals, singulars
from juiz_lexicon.lexicon import Lexicon, Name

# Zipf values: 3 is once in a million words.
EVERYDAY = 2.5
OBSCURE = 1.5


class Vocabulary:
    def __init__(self, lexicon: Lexicon, dictionary: Dictionary) -> None:
        self._lexicon = lexicon
        self._dictionary = dictionary
        self.forms = lru_cache(maxsize=20_000)(self._forms)

    def words(self, text: str) -> list[Word]:
        """The words of `text`, in today's spelling."""
        words = split_words(text)
        for at, word in enumerate(words):
            if modern := self._dictionary.respelling(word.key):
                words[at] = Word(modern, key_of(modern), word.start, word.end)
        return words

    def matches(self, typed: str, written: str) -> bool:
        """For spellings with one key. A stray accent counts only if it spells another word."""
        if agrees(typed, written):
            return True
        key = key_of(typed)
        known = [form.spelling for form in self._dictionary.usage(key).forms]
        known += [name.spelling for name in self._lexicon.facts(key).names]
        return not any(agrees(typed, word) for word in known)

    def spell_alike(self, typed: str, written: str) -> bool:
        """Whether a typed word or phrase is the written one."""
        return key_of(typed) == key_of(written) and all(
            map(self.matches, typed.split(" "), written.split(" "))
        )

    def names(self, spelling: str) -> list[Name]:
        names = self._lexicon.facts(key_of(spelling)).names
        return [name for name in names if self.matches(spelling, name.spelling)]

    def sections(self, spelling: str) -> set[str]:
        """The list sections that hold the word or phrase."""
        listed = self._lexicon.facts(key_of(spelling)).listed
        return {section for written, section in listed if self.matches(spelling, written)}

    def _forms(self, spelling: str) -> tuple[Form, ...]:
        """The dictionary's words that a typist may have meant, the commonest first."""
        forms = self._dictionary.usage(key_of(spelling)).forms
        return tuple(form for form in forms if self.matches(spelling, form.spelling))

    def form(self, spelling: str) -> Form | None:
        """The dictionary's word with just this spelling."""
        return next((form for form in self.forms(spelling) if form.spelling == spelling), None)

    def zipf(self, spelling: str) -> float:
        """How often Portuguese text has it, as a word or a name."""
        form = self.form(spelling)
        return form.zipf if form else self._dictionary.usage(key_of(spelling)).zipf

    def is_word(self, spelling: str) -> bool:
        """Whether a table would know it as a word or a name, and so never as a typo."""
        facts = self._lexicon.facts(key_of(spelling))
        forms = self.forms(spelling)
        listed = facts.names or facts.listed or facts.roots
        return bool(listed) or any(form.zipf >= OBSCURE for form in forms)

    def is_rare_name(self, spelling: str) -> bool:
        """Whether only the dictionary has it, as the name of someone little known."""
        facts, forms = self._lexicon.facts(key_of(spelling)), self.forms(spelling)
        listed = facts.names or facts.listed or facts.roots
        return not listed and all(form.proper and form.zipf < EVERYDAY for form in forms)

    def is_common_word(self, spelling: str) -> bool:
        """Whether it is an everyday word, and not only a name."""
        if any(not name.proper for name in self.names(spelling)):
            return True
        # Frequencies mix words with the names spelled like them, but names have no plural.
        return any(
            form.zipf >= EVERYDAY
            and (
                form.verb
                or any(
                    self.zipf(other) >= 2
                    for other in (*plurals(form.spelling), *singulars(form.spelling))
                )
            )
            for form in self.forms(spelling)
            if not form.proper
        )

    def is_given_name(self, key: str) -> bool:
        return self._dictionary.usage(key).given_name
