"""The closed word classes and endings of `data/grammar.toml`, and the forms that they give."""

import tomllib
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import islice, product
from pathlib import Path

from juiz_lexicon.folding import fold, key_of, spelling_of

_DATA = tomllib.loads((Path(__file__).parent / "data" / "grammar.toml").read_text("utf-8"))


def _keys(table: str, name: str) -> frozenset[str]:
    return frozenset(key_of(word) for word in _DATA[table][name].split())


def _phrases(name: str) -> frozenset[str]:
    return frozenset(map(fold, _DATA["words"][name].split()))


def _numbers(name: str) -> dict[str, int]:
    return {
        key_of(word): first + step * at
        for first, step, names in _DATA["numbers"][name]
        for at, words in enumerate(names.split())
        for word in words.split("/")
    }


ARTICLES = _keys("words", "articles")
TITLE_ARTICLES = _keys("words", "title_articles")
OF = _keys("words", "of")
INGREDIENT_LINKS = _keys("words", "ingredient_links")
PREPOSITIONS = _keys("words", "prepositions")
ALTERNATIVES = _keys("words", "alternatives")
CHOICES = _keys("words", "choices")
LIST_CLOSERS = _keys("words", "list_closers")
ASKS_FOR_PLAYER = _phrases("asks_for_player")
SPEAKER = _keys("words", "speaker")
LISTENER = _keys("words", "listener")
NEGATIONS = _keys("words", "negations")
LEAD_INS = _phrases("lead_ins") | _phrases("asides")
TRAILERS = _phrases("trailers") | _phrases("asides")
INTERJECTIONS = _keys("words", "interjections")
LAUGHTER = _keys("words", "laughter")
PORTIONS = _keys("words", "portions")
HONORIFICS = _keys("words", "honorifics")
NAME_HEADS = _keys("words", "name_heads")
ADVERBS = _keys("words", "adverbs")
ANSWER_LEAD_INS = _keys("words", "answer_lead_ins")
CONJUNCTIONS = _keys("words", "conjunctions")
PRONOUNS = _keys("words", "pronouns")
FINAL_PRONOUNS = _keys("words", "final_pronouns")
NAME_PARTICLES = _keys("words", "name_particles")
NAME_TITLES = _keys("words", "name_titles")
QUANTIFIERS = _keys("words", "quantifiers")
FALSE_MODIFIERS = _keys("words", "false_modifiers")
COLOURS = _keys("words", "colours")
SHADES = _keys("words", "shades")
MATERIALS = _keys("words", "materials")
FEMININE_MARKS = _keys("affixes", "feminine_marks")
FREE_PREFIXES = _keys("affixes", "free_prefixes")
PREFIXES = _keys("affixes", "prefixes")
COMPOUND_PREFIXES = tuple(_keys("affixes", "compound_prefixes"))
SAFE_SUFFIXES = _keys("affixes", "safe_suffixes")
OTHER_SUFFIXES = _keys("affixes", "other_suffixes")
LIVING_SUFFIXES = _keys("affixes", "living_suffixes")
ADJECTIVE_SUFFIXES = tuple(_keys("affixes", "adjective_suffixes"))
WORD_PREFIXES = _keys("affixes", "word_prefixes")

CARDINALS = _numbers("cardinals")
ORDINALS = _numbers("ordinals")
AMOUNT_FILLERS = _keys("numbers", "fillers")
OTHER_NUMBER_NAMES: dict[str, str] = _DATA["numbers"]["other_names"]
NEGATIVES = _keys("numbers", "negatives")
CURRENCIES: dict[str, str] = _DATA["numbers"]["currencies"]
FRACTIONS = {word: Fraction(value) for word, value in _DATA["numbers"]["fractions"].items()}
MULTIPLIERS: dict[str, int] = {key_of(w): n for w, n in _DATA["numbers"]["multipliers"].items()}

# These two are spellings, not keys: "Pará" is no preposition.
FORMER_SPELLINGS = frozenset(_DATA["words"]["former_spellings"].split())
FUNCTION_WORDS = frozenset(
    spelling
    for name in ("articles", "prepositions", "conjunctions")
    for word in _DATA["words"][name].split()
    for spelling in (word, key_of(word))
)


class Endings:
    """Undoes one kind of inflection. Its answers are candidates, to be checked by the caller."""

    def __init__(self, name: str, *, shortest_stem: int, also_unaccented: bool = True) -> None:
        pairs = [tuple(pair) for pair in _DATA["endings"][name]]
        if also_unaccented:
            pairs += [(key_of(end), key_of(plain)) for end, plain in pairs if not end.isascii()]
        self._pairs = tuple(dict.fromkeys(pairs))
        self._endings = tuple({ending for ending, _ in self._pairs})
        self._shortest_stem = shortest_stem

    def apply(self, spelling: str) -> list[str]:
        """The opposite of `undo`."""
        return [
            spelling.removesuffix(plain) + ending
            for ending, plain in self._pairs
            if spelling.endswith(plain)
        ]

    def undo(self, spelling: str) -> list[str]:
        if not spelling.endswith(self._endings):
            return []
        return [
            spelling[: -len(ending)] + plain
            for ending, plain in self._pairs
            if spelling.endswith(ending)
            and len(spelling) - len(ending) + ending.startswith(plain[:1] or " ")
            >= self._shortest_stem
        ]


_IRREGULAR_PLURAL = Endings("singular", shortest_stem=1, also_unaccented=False)
FEMININE = Endings("masculine", shortest_stem=2)
DIMINUTIVE = Endings("diminutive", shortest_stem=2)
AUGMENTATIVE = Endings("augmentative", shortest_stem=3)
PARTICIPLE = Endings("participle", shortest_stem=0)
TENSE = Endings("tense", shortest_stem=2)
DEGREE = Endings("degree", shortest_stem=2)
ADVERB = Endings("adverb", shortest_stem=3)
FOREIGN_INFLECTION = Endings("foreign", shortest_stem=3)


def singulars(spelling: str) -> list[str]:
    """What `spelling` may be the plural of, the plain reading first."""
    if len(spelling) < 3 or spelling[-1] != "s":
        return []
    return [spelling[:-1], *_IRREGULAR_PLURAL.undo(spelling)]


def plurals(spelling: str) -> list[str]:
    """What the plural of `spelling` may be."""
    return [spelling + "s", *_IRREGULAR_PLURAL.apply(spelling)]


def singular_phrases(
    spelling: str, singulars_of: Callable[[str], Sequence[str]], most: int
) -> list[str]:
    """The phrase with some or all of its plurals undone, in up to `most` ways."""
    if "s " not in spelling and spelling[-1] != "s":
        return []
    choices = [[*singulars_of(word), word] for word in spelling.split(" ")]
    phrases = map(" ".join, islice(product(*choices), most))
    return [phrase for phrase in phrases if phrase != spelling]


def opening(first_key: str, second_key: str) -> str:
    """How a phrase starts, whatever its number: lets a reader skip runs that start none."""
    return f"{_without_ending(first_key)} {_without_ending(second_key)}"


def _without_ending(key: str) -> str:
    return key.rstrip("aeioslmn") or key[0]


@lru_cache(maxsize=20_000)
def rough_stem(text: str) -> str:
    """The keys of its content words, without number or gender. Alike for a clue and a hint."""
    stems = []
    for word in spelling_of(text).split():
        if word not in FUNCTION_WORDS:
            singular = next(iter(singulars(word)), word)
            stems.append(key_of(next(iter(FEMININE.undo(singular)), singular)))
    return " ".join(stems)
