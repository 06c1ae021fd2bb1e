"""How a text is typed never changes a ruling, and no text breaks the referee."""

import re
import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from juiz import InvalidRequestError

PHRASES = re.split(
    r",\s",
    """cachorro, poodles, pão de queijo, maçã, maca, Nova York, guarda-chuva, ex-presidente, de, e,
caixa d'água, Juliana Paes, florbante, dog, rinosseronte, O Rei Leão, jogaram, São Paulo,
lambe-se, atriz, dois, 12, mãe, pai, bolo, não, Formiga, MG, cãezinhos, aipim, mandioca, um""",
)
RETYPINGS = [
    str.upper,
    str.lower,
    str.title,
    lambda text: unicodedata.normalize("NFD", text),
    lambda text: f"  {text.replace(' ', '   ')}\t",
    lambda text: text.replace(" ", "\u00a0"),
    lambda text: text.replace(" ", "-"),
    lambda text: text.replace("-", " "),
    lambda text: text.replace("'", "’"),
    lambda text: text.replace("a", "a\u200b"),
    lambda text: f"{text}!?",
]
texts = st.lists(st.sampled_from(PHRASES), min_size=1, max_size=3).map(" ".join)
retypings = st.lists(st.sampled_from(RETYPINGS), min_size=1, max_size=3, unique=True)
marks = st.sampled_from(
    [*"/()?\"'-.,\n ", "(a)", "\ud800", "\x00", "\x1b[2J", "½", "٣", "ǅ", "1/0"]
)
anything = st.lists(st.sampled_from(PHRASES) | marks | st.text(max_size=4), max_size=8).map("".join)


def retyped(text, changes):
    for change in changes:
        text = change(text)
    return text


@given(texts, texts)
def test_a_picture_changes_no_decision(referee, keyword, said):
    def decide(said):
        clue = referee.validate_clue(keyword=keyword, letters="CPNJ", clue=said)
        guess = referee.judge_guess(keyword=keyword, guess=said)
        return clue.valid, clue.reason, guess.hit, guess.reason, guess.certain

    assert decide(f"🎲 {said} 👍🏽") == decide(said)


@given(texts, texts, retypings, retypings)
def test_typing_never_changes_a_clue_ruling(referee, keyword, clue, ours, theirs):
    def decide(keyword, clue):
        ruling = referee.validate_clue(keyword=keyword, letters="CPNJ", clue=clue)
        return ruling.valid, ruling.certain, ruling.reason, len(ruling.clues)

    assert decide(retyped(keyword, ours), retyped(clue, theirs)) == decide(keyword, clue)


@given(texts, texts, retypings, retypings)
def test_typing_never_changes_a_guess_ruling(referee, keyword, guess, ours, theirs):
    def decide(keyword, guess):
        ruling = referee.judge_guess(keyword=keyword, guess=guess)
        return ruling.hit, ruling.certain, ruling.reason, ruling.evidence

    assert decide(retyped(keyword, ours), retyped(guess, theirs)) == decide(keyword, guess)


@given(texts | anything, texts | anything)
def test_matching_is_symmetric(referee, a, b):
    def decide(a, b):
        try:
            ruling = referee.match_answers(a=a, b=b)
        except InvalidRequestError as error:
            return error.code
        return ruling.same, ruling.certain, ruling.reason

    assert decide(a, b) == decide(b, a)


@given(anything, anything, st.just("CP") | anything, st.none() | anything)
def test_any_text_gets_a_ruling_or_a_refusal(referee, keyword, said, letters, chosen):
    fields = {"keyword": keyword, "chosen": chosen, "ban": [letters], "accept": [letters]}
    try:
        guess = referee.judge_guess(guess=said, **fields)
        clue = referee.validate_clue(clue=said, letters=letters, **fields)
    except InvalidRequestError:
        return
    assert (guess.message + clue.message).isprintable()
    assert [said[part.start : part.end] for part in clue.clues] == [
        part.text for part in clue.clues
    ]
    assert clue.valid == all(part.valid for part in clue.clues)
