"""Why a whole file is refused, and the limits that it must keep."""

from juiz.errors import JuizError
from juiz.text import Text, tidy

MAX_FILE_MIB = 5
MAX_UNPACKED_MIB = 20
MAX_WORKBOOK_SECONDS = 5
MAX_CELLS = 500_000
MAX_COLUMNS = 1_000
MAX_CELL_LENGTH = 2_000
MAX_KEYWORDS = 20_000
MAX_SAMPLES = 5_000
MAX_LESSONS = 2_000
MAX_LESSON_ITEMS = 50
MAX_TAUGHT_WORDS = 10_000
FORMAT_VERSION = 2
_LONGEST_QUOTE = 60

_CAUSES = {
    "too_large": Text("passa de {limit} MiB", "is over {limit} MiB"),
    "unpacks_too_large": Text("descompactado, passa de {limit} MiB", "unpacks to over {limit} MiB"),
    "too_slow": Text(
        "levou mais de {limit} segundos para abrir; copie as palavras para uma planilha nova",
        "took over {limit} seconds to open; copy the keywords to a new workbook",
    ),
    "too_many_cells": Text(
        "passa de {limit} linhas ou células; apague o que ficou longe da tabela ou divida o "
        "arquivo",
        "has over {limit} rows or cells; delete what lies far from the table, or split the file",
    ),
    "too_many_columns": Text(
        "tem uma linha com mais de {limit} valores", "has a row of over {limit} values"
    ),
    "too_many_keywords": Text(
        "passa de {limit} palavras-chave; divida o baralho",
        "goes over {limit} keywords; split the deck",
    ),
    "too_many_lessons": Text(
        "com os outros baralhos, ensina mais de {limit} palavras",
        "with the other decks, teaches over {limit} keywords",
    ),
    "too_many_words": Text(
        "passa de {limit} palavras, entre palavras-chave, exemplos e o que ensina; divida o "
        "baralho, ou use o comando juiz",
        "goes over {limit} words, in its keywords, samples and lessons; split the deck, or use "
        "the juiz command",
    ),
    "teaches_too_much": Text(
        "ensina mais de {limit} palavras; divida o baralho",
        "teaches over {limit} words; split the deck",
    ),
    "too_many_samples": Text(
        "passa de {limit} dicas e palpites de exemplo", "goes over {limit} sample clues and guesses"
    ),
    "bad_encoding": Text(
        "não é uma planilha, nem texto em UTF-8, UTF-16 ou {encoding}; salve-o como XLSX ou como "
        "CSV UTF-8",
        "is no workbook, nor text in UTF-8, UTF-16 or {encoding}; save it as XLSX or as CSV UTF-8",
    ),
    "unknown_encoding": Text(
        "a codificação “{encoding}” não é conhecida; tente cp1252, cp850 ou macroman",
        "the encoding “{encoding}” is not known; try cp1252, cp850 or macroman",
    ),
    "unknown_format": Text(
        "não pôde ser lido como planilha; salve-o como XLSX ou CSV, sem senha",
        "cannot be read as a spreadsheet; save it as XLSX or CSV, without a password",
    ),
    "text_document": Text(
        "é um documento (Word, RTF, PDF, HTML ou parecido); copie as palavras para uma planilha, "
        "ou salve-o como texto simples (.txt)",
        "is a document (Word, RTF, PDF, HTML or the like); copy the keywords to a spreadsheet, or "
        "save it as plain text (.txt)",
    ),
    "ambiguous_json": Text(
        "não diz onde estão as palavras-chave, entre {keys}; chame esse campo de “palavra” ou "
        "“palavras”",
        "does not say which of {keys} holds the keywords; call that field “keyword” or “keywords”",
    ),
    "bad_json": Text(
        "não é JSON válido (linha {line}, coluna {column})",
        "is not valid JSON (line {line}, column {column})",
    ),
    "too_deep": Text("tem níveis demais de JSON", "nests its JSON too deeply"),
    "newer_format": Text(
        "está no formato {found}, e este juiz lê o formato {known}; atualize o juiz",
        "is in format {found}, and this juiz reads format {known}; upgrade juiz",
    ),
    "no_header": Text(
        "tem várias colunas, mas nenhum cabeçalho conhecido; dê a elas nomes como “categoria” e "
        "“palavra”, ou escreva uma palavra-chave por linha",
        "has several columns but no known header; give them names such as “category” and "
        "“keyword”, or write one keyword a line",
    ),
    "ambiguous_header": Text(
        "as colunas “{one}” e “{other}” (linha {line}) dizem a mesma coisa; renomeie ou apague uma",
        "the columns “{one}” and “{other}” (line {line}) mean the same; rename or delete one",
    ),
    "no_keywords": Text("não tem nenhuma palavra-chave", "has no keywords"),
    "kumppani_unprintable": Text(
        "tem cartas de Kumppani, que o juiz não imprime",
        "holds Kumppani cards, which juiz does not print",
    ),
    "no_challenges": Text(
        "não tem cartas de Kumppani sob um cabeçalho com “tipo” e “texto”",
        "has no Kumppani cards under a header with “type” and “text”",
    ),
    "too_many_challenges": Text(
        "passa de {limit} cartas de Kumppani; divida o baralho",
        "goes over {limit} Kumppani cards; split the deck",
    ),
    "no_category": Text(
        "falta a categoria de “{keyword}”; acrescente uma coluna “categoria”",
        "“{keyword}” has no category; add a “category” column",
    ),
    "no_full_card": Text(
        "nenhuma categoria tem as 8 palavras-chave de uma carta",
        "no category has the 8 keywords of a card",
    ),
    "unplayable": Text(
        "{cause} Confira o baralho para ver tudo.", "{cause} Check the deck to see everything."
    ),
}


class DeckError(JuizError):
    """A file that cannot be read or played as a deck. `code` is stable."""

    def __init__(self, name: str, code: str, **blanks: object) -> None:
        self.name = name
        super().__init__(code, _CAUSES[code].bind(**blanks))

    @property
    def field(self) -> str:
        """The field of a request that is at fault."""
        return "encoding" if self.code.endswith("encoding") else "file"

    def describe(self, language: str) -> str:
        return tidy(f"{self.name}: {super().describe(language)}")


def shorten(text: str) -> str:
    """A cell's text, on one line and short enough to quote."""
    return tidy(text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…")


def check_version(name: str, found: str, known: int = FORMAT_VERSION) -> None:
    if found.removesuffix(".0") not in map(str, range(1, known + 1)):
        raise DeckError(name, "newer_format", found=shorten(found), known=known)
