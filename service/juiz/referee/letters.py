"""A clue must start with one of the round's letters."""

from juiz.language.numbers import spoken_initials
from juiz.language.phrases import Kind, Sentence
from juiz.referee import messages
from juiz.referee.findings import Finding
from juiz.referee.rulings import ClueReason


def _initials(sentence: Sentence, start: int, end: int) -> str:
    """One letter, but for the few numbers that have two names."""
    key = sentence.words[start].key
    if not key[0].isdigit():
        return key[0].upper()
    # 1.500 is said as one number; 2,5 starts as 2 does.
    for at in range(start + 1, end):
        if sentence.gap(at) != "." or len(sentence.words[at].key) != 3:
            break
        key += sentence.words[at].key
    return spoken_initials(key).upper()


def letter_finding(
    sentence: Sentence, start: int, end: int, kind: Kind | None, letters: str
) -> Finding | None:
    initials = _initials(sentence, start, end)
    if initials[0] in letters or initials[-1] in letters:
        return None
    spelling = sentence.spelling(start, end)
    if kind is Kind.TITLE and _initials(sentence, start + 1, end)[0] in letters:
        return Finding(None, messages.NOTE_ARTICLE, (spelling,), messages.NOTE_ARTICLE)
    later = start > 0 and sentence.reach(start - 1, 2) > start
    text = messages.WRONG_LATER_LETTER if later else messages.WRONG_LETTER
    return Finding(ClueReason.WRONG_LETTER, text, (spelling, initials[0]))
