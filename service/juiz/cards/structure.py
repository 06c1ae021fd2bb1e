"""What is wrong with a deck's shape, whatever its words mean. An error here stops play."""

import re
from collections import defaultdict
from collections.abc import Iterator

from juiz.cards.draft import ROWS_PER_CARD, DeckEntry, Draft, DraftCard, whole_number
from juiz.cards.errors import shorten
from juiz.cards.findings import Diagnostic, DiagnosticType, Severity, quote
from juiz.cards.labels import category_label
from juiz.cards.reading.records import Record, Role
from juiz.language.notation import parse_notation
from juiz.text import Text
from juiz_lexicon.categories import Category
from juiz_lexicon.folding import fold

LONGEST_KEYWORD = 100
POINTS_TO_DRAW = 7
_MOST_POINTS = 9
_LETTER = re.compile("[A-Z]")
# 07/09/2026, 07/set, 3:04:00, 0,5, #N/D, #REF!, or the 0 of a formula whose text was not saved
CONVERTED = re.compile(r"0|[0-9]+([-/:.,E+ ]+[0-9]+)+|[0-9]{2}/[a-z]{3}|#[A-ZÚ/0]+[!?]?")

CARD_SIZE = DiagnosticType(
    "card_size",
    Severity.ERROR,
    Text("Carta incompleta ou grande demais", "Card of the wrong size"),
    Text(
        "A carta {card} ({category}) tem {size} {size:palavra|palavras}-chave, e não 8: "
        "{keywords}.",
        "Card {card} ({category}) has {size} {size:keyword|keywords}, not 8: {keywords}.",
    ),
    Text("Deixe uma em cada linha, de 1 a 8.", "Have one on each row, from 1 to 8."),
)
EMPTY_CELL = DiagnosticType(
    "empty_cell",
    Severity.WARNING,
    Text("Célula vazia", "Empty cell"),
    Text("Falta uma palavra-chave aqui.", "A keyword is missing here."),
    Text(
        "Escreva-a ou apague a célula. Uma fórmula com erro, ou nunca calculada, conta como vazia.",
        "Write it, or delete the cell. A formula that fails, or was never calculated, is empty.",
    ),
)
EMPTY_ROW_OF_CARD = CARD_SIZE._replace(
    message=Text(
        "A linha {row} da carta {card} ({category}) está vazia.",
        "Row {row} of card {card} ({category}) is empty.",
    )
)
SHORT_CARD = DiagnosticType(
    "short_card",
    Severity.WARNING,
    Text("Palavras fora do jogo", "Keywords left out of play"),
    Text(
        "Em {category}, {size} {size:palavra|palavras}-chave não {size:completa|completam} uma "
        "carta e {size:fica|ficam} fora do jogo: {keywords}.",
        "In {category}, {size} {size:keyword fills|keywords fill} no card and {size:is|are} left "
        "out of play: {keywords}.",
    ),
    Text("Escreva mais {missing}, para chegar a 8.", "Write {missing} more, to make 8."),
)
NOT_A_WORD = DiagnosticType(
    "not_a_word",
    Severity.WARNING,
    Text("Data ou número", "Date or number"),
    Text(
        "“{keyword}” é uma data, um número ou um erro da planilha.",
        "“{keyword}” is a date, a number or a spreadsheet's error.",
    ),
    Text(
        "Formate a célula como texto e escreva de novo. Se é uma fórmula, salve como XLSX.",
        "Format the cell as text and type it again. If it is a formula, save as XLSX.",
    ),
)
BAD_ROW_NUMBER = DiagnosticType(
    "bad_row_number",
    Severity.ERROR,
    Text("Número de linha errado", "Wrong row number"),
    Text(
        "“{keyword}” está na linha “{row}”, que não existe ou já está ocupada na carta.",
        "“{keyword}” is on row “{row}”, which the card lacks or has already filled.",
    ),
    Text("Numere as linhas de cada carta de 1 a 8.", "Number each card's rows from 1 to 8."),
)
MIXED_CATEGORY = DiagnosticType(
    "mixed_category",
    Severity.ERROR,
    Text("Categorias misturadas", "Mixed categories"),
    Text(
        "A carta {card} é de {category}, mas tem outra categoria em {keywords}.",
        "Card {card} is of {category}, but has another category for {keywords}.",
    ),
    Text("Corrija a categoria ou mude de carta.", "Correct the category, or change the card."),
)
UNKNOWN_CATEGORY = DiagnosticType(
    "unknown_category",
    Severity.ERROR,
    Text("Categoria desconhecida", "Unknown category"),
    Text(
        "A categoria “{category}” não existe: {keywords}.",
        "There is no category “{category}”: {keywords}.",
    ),
    Text(f"Use uma destas: {', '.join(Category)}.", f"Use one of: {', '.join(Category)}."),
)
MISSING_CATEGORY = UNKNOWN_CATEGORY._replace(
    message=Text("Falta a categoria de {keywords}.", "The category of {keywords} is missing.")
)
EMPTY_OPTION = DiagnosticType(
    "empty_option",
    Severity.ERROR,
    Text("Opção vazia", "Empty option"),
    Text("“{keyword}” tem uma opção vazia.", "“{keyword}” has an empty option."),
    Text("Escreva a opção que falta ou tire a barra.", "Write the option, or drop the slash."),
)
BAD_DESCRIPTION = DiagnosticType(
    "bad_description",
    Severity.ERROR,
    Text("Descrição malfeita", "Faulty description"),
    Text("“{keyword}” tem o ícone, mas nenhuma descrição.", "“{keyword}” describes nothing."),
    Text(
        "Escreva o ícone e depois um tipo de coisa, como em “? pintor famoso”.",
        "Write the icon and then a kind of thing, as in “? pintor famoso”.",
    ),
)
TOO_LONG = DiagnosticType(
    "too_long",
    Severity.ERROR,
    Text("Palavra longa demais", "Keyword too long"),
    Text("“{keyword}” passa de {limit} caracteres.", "“{keyword}” is over {limit} characters."),
    Text("Encurte-a para caber na carta.", "Shorten it to fit on the card."),
)
BAD_LETTER = DiagnosticType(
    "bad_letter",
    Severity.ERROR,
    Text("Carta de letra errada", "Faulty letter card"),
    Text(
        "A carta de letra “{letter}” é inválida, repetida ou não tem pontos.",
        "The letter card “{letter}” is invalid, repeated or without points.",
    ),
    Text(
        "Escreva cada letra de A a Z uma só vez, com 1 a 9 pontos.",
        "Write each letter from A to Z only once, with 1 to 9 points.",
    ),
)
TOO_FEW_LETTERS = BAD_LETTER._replace(
    message=Text(
        "As letras não somam os 7 pontos de uma rodada.",
        "The letters do not add up to the 7 points of a round.",
    )
)


def check_structure(draft: Draft) -> Iterator[Diagnostic]:
    yield from draft.unread
    yield from _check_categories(draft.entries)
    for card in draft.cards:
        yield from _check_card(card)
    yield from (EMPTY_CELL.at(gap.where) for gap in draft.gaps)
    yield from _check_leftovers(draft)
    yield from filter(None, map(_check_notation, draft.entries))
    yield from _check_letters(draft)


def _check_notation(entry: DeckEntry) -> Diagnostic | None:
    if len(entry.text) > LONGEST_KEYWORD:
        return TOO_LONG.at(entry.where, keyword=shorten(entry.text), limit=LONGEST_KEYWORD)
    if CONVERTED.fullmatch(entry.text):
        return NOT_A_WORD.at(entry.where, keyword=entry.text)
    descriptive, options = parse_notation(entry.text)
    written = [bool(fold(option)) for option in options]
    if descriptive and not any(written):
        return BAD_DESCRIPTION.at(entry.where, keyword=entry.text)
    return None if all(written) else EMPTY_OPTION.at(entry.where, keyword=entry.text)


def _quote_entries(entries: list[DeckEntry]) -> str:
    return quote([entry.text for entry in entries])


def _check_categories(entries: list[DeckEntry]) -> Iterator[Diagnostic]:
    """One finding for each name, however many rows repeat it."""
    by_name = defaultdict(list)
    for entry in entries:
        if entry.category is None and Role.CATEGORY in entry.written:
            by_name[shorten(entry.written[Role.CATEGORY])].append(entry)
    for name, named in by_name.items():
        kind = UNKNOWN_CATEGORY if name else MISSING_CATEGORY
        yield kind.at(
            named[0].cell_of(Role.CATEGORY), category=name, keywords=_quote_entries(named)
        )


def _check_card(card: DraftCard) -> Iterator[Diagnostic]:
    entries, category = card.entries, card.category
    blanks = {"card": entries[0].card, "category": category_label(category)}
    if strays := [entry for entry in entries if entry.category not in (category, None)]:
        yield MIXED_CATEGORY.at(
            strays[0].cell_of(Role.CATEGORY), keywords=_quote_entries(strays), **blanks
        )
    yield from (EMPTY_ROW_OF_CARD.at(gap.where, row=gap.row, **blanks) for gap in card.gaps)
    if not card.dealt and len(entries) + len(card.gaps) != ROWS_PER_CARD:
        yield CARD_SIZE.at(
            entries[0].where, size=len(entries), keywords=_quote_entries(entries), **blanks
        )
        return
    free = set(range(1, ROWS_PER_CARD + 1))
    for entry in entries:
        written = entry.written.get(Role.ROW)
        if written and whole_number(written) not in free:
            row = shorten(written)
            yield BAD_ROW_NUMBER.at(entry.cell_of(Role.ROW), keyword=shorten(entry.text), row=row)
        free.discard(entry.row or 0)


def _check_leftovers(draft: Draft) -> Iterator[Diagnostic]:
    """Fewer keywords than one card holds are a few words being tried, and not yet a deck."""
    if len(draft.entries) < ROWS_PER_CARD:
        return
    for card in draft.cards:
        size = len(card.entries)
        if card.dealt and card.category and size < ROWS_PER_CARD:
            yield SHORT_CARD.at(
                card.entries[0].where,
                category=category_label(card.category),
                size=size,
                missing=ROWS_PER_CARD - size,
                keywords=_quote_entries(card.entries),
            )


def letter_points(draft: Draft) -> dict[str, int]:
    return dict(sorted(filter(None, map(_letter_card, draft.letters))))


def _letter_card(record: Record) -> tuple[str, int] | None:
    letter = record.values[Role.KEYWORD].upper()
    points = whole_number(record.values.get(Role.POINTS, "")) or 0
    return (letter, points) if _LETTER.fullmatch(letter) and 0 < points <= _MOST_POINTS else None


def _check_letters(draft: Draft) -> Iterator[Diagnostic]:
    points: dict[str, int] = {}
    for record in draft.letters:
        card = _letter_card(record)
        if card and card[0] not in points:
            points[card[0]] = card[1]
        else:
            yield BAD_LETTER.at(record.where, letter=shorten(record.values[Role.KEYWORD]))
    if points and sum(points.values()) < POINTS_TO_DRAW:
        yield TOO_FEW_LETTERS.at(draft.letters[0].where)
