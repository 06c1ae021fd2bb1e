"""How hard a keyword is: as its designer says, or else as its frequency suggests."""

from collections.abc import Iterable, Iterator

from juiz.cards.checks.analyzed_entry import AnalyzedEntry
from juiz.cards.draft import DeckEntry
from juiz.cards.errors import shorten
from juiz.cards.findings import Diagnostic, DiagnosticType, Severity
from juiz.cards.labels import DIFFICULTIES, Difficulty
from juiz.cards.reading.records import Role
from juiz.language.keywords import Option
from juiz.language.phrase import Phrase
from juiz.text import Text
from juiz_lexicon.folding import fold

# Zipf values: 3 is once in a million words.
_EASY, _MEDIUM = 3.0, 2.3
# Frequencies are of single words. A phrase is rarer than its rarest word, by at least this much.
_PHRASE_DISCOUNT = 0.3
# Common words say nothing of how well their phrase is known, so they cannot make it easy.
_COMMONEST_PHRASE = 2.7
_NAMED = {fold(name): level for level, names in DIFFICULTIES.items() for name in names} | {
    "medio": Difficulty.MEDIUM
}

BAD_DIFFICULTY = DiagnosticType(
    "bad_difficulty",
    Severity.WARNING,
    Text("Dificuldade desconhecida", "Unknown difficulty"),
    Text("A dificuldade “{text}” não existe.", "There is no difficulty “{text}”."),
    Text("Escreva fácil, média ou difícil.", "Write easy, medium or hard."),
)


def frequency_of(analyzed: AnalyzedEntry) -> float:
    """Of its commonest option."""
    return round(max(map(_frequency, analyzed.options or analyzed.keyword.descriptions)), 1)


def stated_difficulty(entry: DeckEntry) -> Difficulty | None:
    return _NAMED.get(fold(entry.written.get(Role.DIFFICULTY, "")))


def difficulty_of(analyzed: AnalyzedEntry, frequency: float) -> Difficulty:
    if stated := stated_difficulty(analyzed.entry):
        return stated
    if frequency >= _EASY:
        return Difficulty.EASY
    return Difficulty.MEDIUM if frequency >= _MEDIUM else Difficulty.HARD


def check_difficulties(entries: Iterable[DeckEntry]) -> Iterator[Diagnostic]:
    """One finding for each value, however many rows repeat it."""
    seen = {""}
    for entry in entries:
        text = entry.written.get(Role.DIFFICULTY, "")
        if text not in seen and not stated_difficulty(entry):
            seen.add(text)
            yield BAD_DIFFICULTY.at(entry.cell_of(Role.DIFFICULTY), text=shorten(text))


def _frequency(option: Option) -> float:
    words = option.phrase.content_words or option.phrase.words
    if " " not in option.spelling:
        return option.phrase.zipf
    estimate = max(0.0, min(min(map(_plainest, words)) - _PHRASE_DISCOUNT, _COMMONEST_PHRASE))
    # A word that means nothing else, as Einstein does, is as frequent as the whole name.
    concepts = [sense.concept for sense in option.senses]
    telling = (
        word.zipf
        for word in words
        if word.zipf > estimate
        and word.names
        and not word.is_common_word
        and not word.is_given_name
        if all(meaning.concept in concepts for meaning in word.meanings)
    )
    return max(telling, default=estimate)


def _plainest(word: Phrase) -> float:
    """Whoever knows *arara* knows *ararinha*."""
    if word.zipf >= _EASY:
        return word.zipf
    return max(word.respelled(variant.spelling).zipf for variant in word.variants)
