"""How much work a deck is, told before any is done."""

from collections.abc import Iterable, Iterator, Sequence

from juiz.cards.draft import Draft
from juiz.cards.errors import MAX_TAUGHT_WORDS, DeckError
from juiz.cards.lessons import Lesson
from juiz.cards.reading.records import TEACHING, Role
from juiz_lexicon.folding import fold

_JUDGED = (
    Role.KEYWORD,
    Role.CHOSEN,
    Role.CLUES,
    Role.INVALID_CLUES,
    Role.GUESSES,
    Role.MISSES,
    *TEACHING,
)
# A hint is only stored, while a name is looked up.
_HINT_SHARE = 0.1


def require_within(drafts: Sequence[Draft], most_words: int) -> None:
    """Raises `DeckError` if together they have more words to put to the referee."""
    words = 0
    for draft in drafts:
        for text in _texts(draft):
            if (words := words + _words(text)) > most_words:
                raise DeckError(draft.name, "too_many_words", limit=most_words)


def require_teachable(lessons: Iterable[Lesson], name: str) -> None:
    """A game learns them each time that it is loaded. Raises `DeckError`."""
    words = 0.0
    for keyword, _, synonyms, kinds, hints in lessons:
        words += _words(keyword, *synonyms, *kinds) + _words(*hints) * _HINT_SHARE
        if words > MAX_TAUGHT_WORDS:
            raise DeckError(name, "teaches_too_much", limit=MAX_TAUGHT_WORDS)


def _words(*texts: str) -> int:
    return len(fold(" ".join(texts)).split())


def _texts(draft: Draft) -> Iterator[str]:
    for entry in draft.entries:
        yield from (text for role, text in entry.written.items() if role in _JUDGED)
    for card in filter(None, (row.card for row in draft.challenges)):
        yield from (*card.prompts, *card.concepts)
