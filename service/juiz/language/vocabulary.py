"""Is this a word? Lookups in the lexicon and the dictionary, by spelling as typed."""

from collections.abc import Iterator

from juiz.language import thresholds
from juiz.language.numerals import canonical, other_notations
from juiz.language.spelling import accents_compatible
from juiz_lexicon.dictionary import Dictionary, Form
from juiz_lexicon.facts import Facts, Listing, Name
from juiz_lexicon.folding import Word, key_of, solid, split_words
from juiz_lexicon.grammar import plurals, singulars
from juiz_lexicon.lexicon import Lexicon
from juiz_lexicon.sections import Section
from juiz_lexicon.sounds import bucket_name, sound_of


class Vocabulary:
    def __init__(self, lexicon: Lexicon, dictionary: Dictionary) -> None:
        self.lexicon = lexicon
        self.dictionary = dictionary
        self.forms = lexicon.cached(self._forms, 20_000)

    def words(self, text: str) -> list[Word]:
        """The words of `text`, in today's spelling."""
        words = split_words(text)
        for at, word in enumerate(words):
            if modern := self.dictionary.respelling(word.key):
                words[at] = Word(modern, key_of(modern), word.start, word.end)
        return words

    def spelling(self, text: str) -> str:
        return " ".join([word.spelling for word in self.words(text)])

    def matches(self, typed: str, written: str) -> bool:
        """For spellings with one key. A stray accent counts only if it spells another word."""
        if accents_compatible(typed, written):
            return True
        key = key_of(typed)
        known = [form.spelling for form in self.dictionary.usage(key).forms]
        known += [name.spelling for name in self.lexicon.facts(key).names]
        return not any(accents_compatible(typed, word) for word in known)

    def spell_alike(self, typed: str, written: str) -> bool:
        """Whether a typed word or phrase is the written one, solid or apart, in any notation."""
        ours, theirs = key_of(typed), key_of(written)
        if ours == theirs:
            return all(map(self.matches, typed.split(" "), written.split(" ")))
        if " " not in ours and " " not in theirs:
            in_digits = ours[:1].isdigit() != theirs[:1].isdigit()
            return in_digits and canonical(ours) == canonical(theirs)
        apart = ours.count(" ") != theirs.count(" ") and solid(ours) == solid(theirs)
        return apart or canonical(ours) == canonical(theirs)

    def facts(self, spelling: str) -> Facts:
        """Of every spelling that shares its key."""
        return self.lexicon.facts(key_of(spelling))

    def names(self, spelling: str) -> list[Name]:
        return [
            name for name in self.facts(spelling).names if self.matches(spelling, name.spelling)
        ]

    def respellings(self, spelling: str) -> Iterator[str]:
        """The listed words that it is, but for its spaces or the way its number is written."""
        key = key_of(spelling)
        if len(key) <= thresholds.LONGEST_TYPO_LETTERS and key.count(" ") < 3:
            for sound in {sound_of(spelling), sound_of(spelling.replace(" ", ""))}:
                bucket = self.lexicon.phonetic_bucket(bucket_name(sound, len(sound)))
                alike = (word for other, word in zip(*bucket, strict=True) if other == sound)
                yield from (word for word in alike if self.spell_alike(spelling, word))
        yield from filter(self.names, other_notations(spelling, key))

    def listings(self, spelling: str) -> list[Listing]:
        listings = self.facts(spelling).listings
        return [listing for listing in listings if self.matches(spelling, listing.spelling)]

    def sections(self, spelling: str) -> set[Section]:
        return {listing.section for listing in self.listings(spelling)}

    def _forms(self, spelling: str) -> tuple[Form, ...]:
        """The dictionary's words that a typist may have meant, the commonest first."""
        forms = self.dictionary.usage(key_of(spelling)).forms
        return tuple(form for form in forms if self.matches(spelling, form.spelling))

    def form(self, spelling: str) -> Form | None:
        """The dictionary's word with just this spelling."""
        return next((form for form in self.forms(spelling) if form.spelling == spelling), None)

    def zipf(self, spelling: str) -> float:
        """How often Portuguese text has it, as a word or a name."""
        form = self.form(spelling)
        if form:
            return form.zipf
        # What text has under the key is the dictionary's word, if there is one: coro, not coró.
        usage = self.dictionary.usage(key_of(spelling))
        return 0 if usage.forms and not spelling.isascii() else usage.zipf

    def is_word(self, spelling: str) -> bool:
        """Whether a table would know it as a word or a name, and so never as a typo."""
        return self.facts(spelling).known or any(
            form.zipf >= thresholds.OBSCURE for form in self.forms(spelling)
        )

    def is_obscure(self, spelling: str) -> bool:
        """Whether only the dictionary has it, and text seldom does."""
        return not self.facts(spelling).known and all(
            form.zipf < thresholds.EVERYDAY for form in self.forms(spelling)
        )

    def is_common_word(self, spelling: str) -> bool:
        """Whether it is an everyday word, and not only a name."""
        if any(not name.proper for name in self.names(spelling)):
            return True
        # Frequencies mix words with the names spelled like them, but names have no plural.
        return any(
            form.zipf >= thresholds.EVERYDAY
            and (
                form.verb
                or any(
                    self.zipf(other) >= thresholds.IN_USE
                    for other in (*plurals(form.spelling), *singulars(form.spelling))
                )
            )
            for form in self.forms(spelling)
            if not form.proper
        )
