"""Seeded streams of requests like a table's, no two alike."""

import random
from collections.abc import Iterator
from itertools import islice
from string import ascii_lowercase, ascii_uppercase
from typing import Any

from juiz_lexicon.categories import GENERAL
from juiz_lexicon.concepts import Concept
from juiz_lexicon.dictionary import Dictionary
from juiz_lexicon.folding import fold
from juiz_lexicon.lexicon import Lexicon
from juiz_lexicon.sounds import bucket_name

Request = dict[str, Any]


class Workload:
    """Keywords are the concepts that could be on a card; clues mix their hints with any word."""

    def __init__(self, lexicon: Lexicon, seed: int = 1) -> None:
        self._lexicon = lexicon
        self._random = random.Random(seed)
        concepts = list(map(lexicon.concept, range(lexicon.size)))
        self._keywords = [c for c in concepts if c.translations and c.category != GENERAL]
        self._names = [concept.name for concept in concepts]
        self._hints = [hint for concept in concepts for hint in concept.hints] or self._names
        dictionary = Dictionary()
        buckets = (
            bucket_name(first, length) for first in ascii_lowercase for length in range(3, 13)
        )
        self._words = [
            word for name in buckets for word in dictionary.phonetic_bucket(name).spellings[:150]
        ]

    def take(self, count: int) -> list[Request]:
        seen: dict[str, Request] = {}
        for request in self.stream():
            seen[repr(request)] = request
            if len(seen) == count:
                break
        return list(seen.values())

    def stream(self) -> Iterator[Request]:
        """Half clues and half guesses, each with a keyword drawn anew."""
        while True:
            concept = self._random.choice(self._keywords)
            request: Request = {"keyword": concept.name}
            if self._random.random() < 0.8:
                request["category"] = concept.category
            if self._random.random() < 0.5:
                yield request | {"guess": self._guess(concept)}
            else:
                yield request | self.clue(self._random.choice((1, 1, 1, 1, 1, 1, 2, 2, 3, 4)))

    def clue(self, parts: int) -> Request:
        """One part in ten starts with a letter that was not drawn."""
        pick = self._random.choice
        said = [pick(pick((self._hints, self._hints, self._words))) for _ in range(parts)]
        if self._random.random() < 0.04:
            said[-1] = self._mistype(said[-1])
        if self._random.random() < 0.03:
            said[-1] += f" de {pick(self._names)}"
        initials = [fold(part)[0] for part in said if self._random.random() < 0.9]
        letters = "".join(filter(str.isalpha, initials)) + pick(ascii_uppercase)
        return {"letters": letters, "clue": " ".join(said)}

    def _guess(self, concept: Concept) -> str:
        pick, chance = self._random.choice, self._random.random()
        if chance < 0.2:
            return pick([*concept.names, *concept.other_gender])
        if chance < 0.3:
            return self._relative(concept.number, concept.name)
        if chance < 0.6 and concept.kinds:
            return self._relative(pick(concept.kinds), concept.name)
        if chance < 0.85:
            return pick(self._keywords).name
        if chance < 0.9:
            return self._mistype(pick((concept.name, pick(self._names))))
        return f"{concept.name} de {pick(self._words)}" if chance < 0.93 else pick(self._words)

    def _relative(self, ancestor: int, otherwise: str) -> str:
        below = list(islice(self._lexicon.concept(ancestor).descendants(), 12))
        return self._random.choice(below).name if below else otherwise

    def _mistype(self, word: str) -> str:
        at = self._random.randrange(len(word))
        return word[:at] + self._random.choice(ascii_lowercase) + word[at + 1 :]


def text_of(request: Request) -> str:
    return str(request.get("clue") or request["guess"])


def path_of(request: Request) -> str:
    return "/validate-clue" if "clue" in request else "/judge-guess"


def rule(referee: Any, request: Request) -> Any:
    return (referee.validate_clue if "clue" in request else referee.judge_guess)(**request)


def worst_texts() -> list[str]:
    """The costliest 500 characters that we could devise."""
    chance = random.Random(2)
    unknown = ("".join(chance.choices("aeiobcdfglmnprstv", k=8)) for _ in range(60))
    repeated = ("são josé dos ", "casas de ", "pães ", "a ", "1.", "ex ", '"a b" ', "ã\u0301")
    return [" ".join(unknown)[:500], *((text * 500)[:500] for text in repeated), "x" * 500]
