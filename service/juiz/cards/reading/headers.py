"""What a header means, in Portuguese or English."""

import re

from juiz.cards.reading.records import Role
from juiz.referee.requests import InvalidRequestError, parse_category
from juiz.text import Text
from juiz_lexicon.categories import Category
from juiz_lexicon.folding import fold

LETTER_CATEGORY = "letra"

_EXPECTED_HEADING = Text("Esperado", "Expected")
HEADINGS = {
    Role.KEYWORD: Text("Palavra-chave", "Keyword"),
    Role.CATEGORY: Text("Categoria", "Category"),
    Role.CARD: Text("Carta", "Card"),
    Role.ROW: Text("Linha", "Row"),
    Role.SYNONYMS: Text("Sinônimos", "Synonyms"),
    Role.KINDS: Text("É um", "Is a"),
    Role.HINTS: Text("Pistas", "Hints"),
    Role.DIFFICULTY: Text("Dificuldade", "Difficulty"),
    Role.JUDGED: Text("Julgado", "Judged"),
    Role.POINTS: Text("Pontos", "Points"),
    Role.CHOSEN: Text("Escolha", "Chosen"),
    Role.LETTERS: Text("Letras", "Letters"),
    Role.CLUES: Text("Dicas", "Clues"),
    Role.CLUES_EXPECTED: _EXPECTED_HEADING,
    Role.INVALID_CLUES: Text("Dicas inválidas", "Invalid clues"),
    Role.GUESSES: Text("Palpites", "Guesses"),
    Role.GUESSES_EXPECTED: _EXPECTED_HEADING,
    Role.MISSES: Text("Palpites errados", "Wrong guesses"),
}
"""How juiz itself writes each header, and in which order."""

_HEADERS = {
    header: role
    for role, headers in {
        Role.CATEGORY: "categoria, categorias, category, categories",
        Role.CARD: "carta, cartao, card, id carta, carta id, card id",
        Role.ROW: "linha, posicao, row, line, position",
        Role.KEYWORD: "palavra, palavras, palavra chave, palavras chave, palavras chaves, "
        "palavrachave, keyword, keywords, key word, word, words, termo, term, texto, text",
        Role.POINTS: "pontos, pontuacao, points",
        Role.CHOSEN: "escolha, escolhido, escolhida, chosen",
        Role.LETTERS: "letras, letters",
        Role.CLUES: "dica, dicas, dica valida, dicas validas, clue, clues, valid clue, valid clues",
        Role.INVALID_CLUES: "dica invalida, dicas invalidas, dica proibida, dicas proibidas, "
        "invalid clue, invalid clues, banned clue, banned clues",
        Role.GUESSES: "palpite, palpites, palpite certo, palpites certos, acertos, guess, guesses, "
        "right guess, right guesses, hits",
        Role.MISSES: "palpite errado, palpites errados, erros, wrong guess, wrong guesses, misses",
        Role.DIFFICULTY: "dificuldade, difficulty",
        Role.JUDGED: "julgado, julgada, julgados, judged",
        Role.SYNONYMS: "sinonimo, sinonimos, synonym, synonyms",
        Role.KINDS: "e um, e uma, e um a, e um uma, is a, is an, is a n",
        Role.HINTS: "pista, pistas, hint, hints",
    }.items()
    for header in headers.split(", ")
}
# "Nº da carta" and "Sample clues" are "carta" and "clues".
_FILLERS = re.compile(r"\b(n|no|num|numero|number|da|de|do|exemplos?|samples?|examples?)\b")
_EXPECTED = re.compile(r"\b(esperad[oa]s?|expected|resultado|result|ruling)\b")
_EXPECTATIONS = {Role.CLUES: Role.CLUES_EXPECTED, Role.GUESSES: Role.GUESSES_EXPECTED}
_SLOT = re.compile(r"([a-z ]*?) ?([1-9][0-9]?)")
_NOTES = re.compile(
    r"|n|no|id|numero|number|notas?|notes?|obs|observac\w+|comentarios?|comments?|autor|author"
    r"|instruc\w+|instructions|leia ?me|read ?me|achados|findings|equilibrio|balance"
)
_TOTAL = re.compile(r"(sub ?)?(total|totais|totals|soma|sum|contagem|count|quantidade|qtde?)\b")
_CAMEL_HUMP = re.compile("(?<=[a-z])(?=[A-Z])")
_LONGEST_HEADER = 60


def _header_key(header: str) -> str:
    return fold(_CAMEL_HUMP.sub(" ", header[:_LONGEST_HEADER]))


def role_of(header: str) -> Role | None:
    return _HEADERS.get(" ".join(_FILLERS.sub("", _header_key(header)).split()))


def roles_of(headers: list[str]) -> list[Role | None]:
    """An "expected" column speaks of the clue or guess column before it."""
    roles, expectation = [], None
    for header in headers:
        role = role_of(header)
        if role in _EXPECTATIONS:
            expectation = _EXPECTATIONS[role]
        roles.append(expectation if _EXPECTED.search(_header_key(header)) else role)
    return roles


def slot_of(header: str) -> str | None:
    """The row of the card that a header such as `3` or `Palavra 3` stands for."""
    found = _SLOT.fullmatch(_header_key(header))
    if found and (len(found[1]) < 2 or role_of(found[1]) in (Role.KEYWORD, Role.ROW)):
        return found[2]
    return None


def is_notes(header: str) -> bool:
    """Whether a column or a sheet is for notes: the designer's, or those of a report."""
    return bool(_NOTES.fullmatch(_header_key(header)))


def is_total(cells: list[str]) -> bool:
    """Whether a row only counts the rows above it, as `Total;16;16` and `Total: 96` do."""
    if not cells[-1].rstrip("%")[-1:].isdecimal() and ":" not in cells[0]:
        return False
    words = [_header_key(cell) for cell in cells if any(map(str.isalpha, cell))]
    return bool(words) and all(map(_TOTAL.match, words))


def category_of(text: str) -> Category | None:
    try:
        return parse_category(text)
    except InvalidRequestError:
        return None


def split_label(line: str) -> tuple[str, str] | None:
    """The two parts of a list's line such as `Animal: Gato, Rato`."""
    label, _, rest = line.partition(":")
    return (label, rest) if rest.strip() and category_of(label) else None


def means_letters(category: str) -> bool:
    return _header_key(category) in (LETTER_CATEGORY, "letras", "letter", "letters")
