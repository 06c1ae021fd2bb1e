"""A clue must start with one of the round's letters."""

from juiz.language.numbers import spoken_initial
from juiz.language.phrases import Kind, Sentence
from juiz.referee import messages
from juiz.referee.findings import Finding
from juiz.referee.rulings import ClueReason


def initial(sentence: Sentence, start: int, end: int) -> str:
    key = sentence.words[start].key
    if not key[0].isdigit():
        return key[0].upper()
    # 1.500 is said as one number; 2,5 starts as 2 does.
    for at in range(start + 1, end):
        if sentence.gap(at) != "." or len(sentence.words[at].key) != 3:
            break
        key += sentence.words[at].key
    return spoken_initial(key).upper()


def letter_finding(
    sentence: Sentence, start: int, end: int, kind: Kind | None, letters: str
) -> Finding | None:
    first = initial(sentence, start, end)
    if first in letters:
        return None
    spelling = sentence.spelling(start, end)
    if kind is Kind.TITLE and initial(sentence, start + 1, end) in letters:
        return Finding(None, messages.NOTE_ARTICLE, (spelling,), messages.NOTE_ARTICLE)
    later = start > 0 and sentence.reach(start - 1, 2) > start
    text = messages.WRONG_LATER_LETTER if later else messages.WRONG_LETTER
    return Finding(ClueReason.WRONG_LETTER, text, (spelling, first))
