"""Tell where the keyword ends, in words that were typed with no quotes."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from juiz.cli.common import CommandError
from juiz.language.senses import Variation
from juiz.referee.referee import Referee
from juiz.referee.requests import InvalidRequestError
from juiz.text import Language, Text, tidy
from juiz_lexicon.folding import spelling_of
from juiz_lexicon.grammar import LIST_CLOSERS, OF

_MOST_WORDS = 9
_LINKS = OF | LIST_CLOSERS

_WHICH = Text("Qual é a palavra-chave?", "Which is the keyword?")
_NUMBER = Text("Número: ", "Number: ")
_UNCLEAR = Text(
    "não sei onde a palavra-chave termina; ponha as duas partes entre aspas:\n{examples}",
    "I cannot tell where the keyword ends; put quotes around both parts:\n{examples}",
)


class Split(NamedTuple):
    keyword: str
    text: str
    inferred: bool
    """Whether the words could have been cut elsewhere."""


def split_keyword(referee: Referee, words: Sequence[str], language: Language | None) -> Split:
    """The longest known keyword that leaves a text. Doubts are asked in `language`, if given."""
    splits = [
        Split(" ".join(words[:end]), " ".join(words[end:]), inferred=True)
        for end in range(1, min(len(words), _MOST_WORDS + 1))
        if not any(" " in word for word in words[:end])
    ]
    if len(splits) < 2:
        return Split(words[0], " ".join(words[1:]), inferred=False)
    splits[1:] = [
        one for one in splits[1:] if spelling_of(one.keyword.split(" ")[-1]) not in _LINKS
    ]
    known = [one for one in splits if _is_known(referee, one.keyword)]
    longest = known[-1] if known else splits[0]
    # "cachorro | pastor alemão" reads as well as "cachorro pastor | alemão".
    likeliest = next((one for one in known if _is_known(referee, one.text)), longest)
    # "bolo | de pote cremoso" is probably cut short.
    cut_short = spelling_of(likeliest.text.partition(" ")[0]) in _LINKS
    if language and (cut_short or not known or likeliest != longest):
        return _ask(splits, language)
    # A script's "coruja | de noite" gets its ruling, but "pão | de queijo" has nothing to rule on.
    if cut_short and _is_known(referee, " ".join(words)):
        raise _unclear(splits)
    return likeliest


def _is_known(referee: Referee, text: str) -> bool:
    """As a name, and not as one said with its kind: "cachorro poodle" is a keyword and more."""
    try:
        keyword = referee.describe_keyword(text)
    except InvalidRequestError:
        return False
    return all(
        option.phrase.is_listed_phrase
        or any(sense.variation < Variation.WORDING for sense in option.senses)
        for option in keyword.options or keyword.descriptions
    )


def _ask(splits: list[Split], language: Language) -> Split:
    numbered = {str(number): split for number, split in enumerate(splits, start=1)}
    menu = (f"  {n}) {tidy(one.keyword)}  |  {tidy(one.text)}" for n, one in numbered.items())
    print(_WHICH.format(language), *menu, sep="\n", file=sys.stderr)
    print(_NUMBER.format(language), end="", file=sys.stderr, flush=True)
    with suppress(EOFError, KeyError):
        return numbered[input().strip()]._replace(inferred=False)
    raise _unclear(splits)


def _unclear(splits: list[Split]) -> CommandError:
    examples = (f'  "{tidy(split.keyword)}" "{tidy(split.text)}"' for split in splits)
    return CommandError(_UNCLEAR, examples="\n".join(examples))


def keyword_label(referee: Referee, keyword: str, category: str | None, chosen: str | None) -> str:
    """As the referee reads it, accents and capitals put back. Raises `InvalidRequestError`."""
    reading = referee.describe_keyword(keyword, category)
    label = " / ".join(option.label for option in reading.options) or keyword
    return tidy(f"{label} = {chosen}" if chosen else label)
