"""An empty workbook to write a deck in, with a sheet that explains its columns."""

from juiz.cards.reading.headers import HEADINGS
from juiz.cards.reading.records import Role
from juiz.cards.reports.workbook import Table, write_workbook
from juiz.text import Text

_CARDS, _INSTRUCTIONS = Text("Cartas", "Cards"), Text("Instruções", "Instructions")
_GUIDE = (Text("Coluna", "Column"), Text("Exemplo", "Example"), Text("Para quê", "What for"))
_COLUMNS = {
    Role.CATEGORY: (
        Text("Gastronomia", "Food"),
        Text(
            "Escolha na lista. Cada 8 palavras de uma categoria fazem uma carta.",
            "Pick from the list. Every 8 keywords of a category make a card.",
        ),
    ),
    Role.KEYWORD: (
        Text("Bolo de rolo", "Bolo de rolo"),
        Text(
            "Uma por linha. Opções: Aipim / Mandioca. Descrição: ? pintor famoso.",
            "One a row. Options: Aipim / Mandioca. A description: ? pintor famoso.",
        ),
    ),
    Role.SYNONYMS: (
        Text("bolo-rolo", "bolo-rolo"),
        Text("Opcional. Outros nomes que acertam.", "Optional. Other names that hit."),
    ),
    Role.KINDS: (
        Text("bolo, doce", "bolo, doce"),
        Text(
            "Opcional. O que ela é, para uma palavra que o juiz não conhece.",
            "Optional. What it is, for a keyword that the referee lacks.",
        ),
    ),
    Role.HINTS: (
        Text("goiabada, Pernambuco, camadas", "goiabada, Pernambuco, camadas"),
        Text(
            "Opcional. As dicas do robô: quinze ou mais, com iniciais variadas.",
            "Optional. The bot's clues: fifteen or more, with different first letters.",
        ),
    ),
    Role.DIFFICULTY: (
        Text("média", "medium"),
        Text("Opcional. Vale no lugar da estimada.", "Optional. Replaces the estimate."),
    ),
    Role.JUDGED: (
        Text("sim", "yes"),
        Text(
            "Opcional. Cala os avisos e as notas da linha, que você já julgou.",
            "Optional. Silences the row's warnings and notes, which you have judged.",
        ),
    ),
}


def write_template(language: str) -> bytes:
    guide = [
        [text.side(language) for text in (HEADINGS[role], *texts)]
        for role, texts in _COLUMNS.items()
    ]
    tables = (
        Table(_CARDS.side(language), list(_COLUMNS), []),
        Table(_INSTRUCTIONS.side(language), [text.side(language) for text in _GUIDE], guide),
    )
    return write_workbook(tables, language)
