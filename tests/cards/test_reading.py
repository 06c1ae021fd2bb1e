import csv
import io
import json

import pytest

from juiz.cards.draft import read_draft
from juiz.cards.errors import MAX_KEYWORDS, DeckError
from juiz.cards.reading.files import MAX_FILE_BYTES

DECK = {
    "Animal": [
        *("Cachorro", "Girafa", "Cachoro", "? ave de rapina", "Tesoura", "Abelha /", "Peru", "?"),
        *("Poodle", "Girafa", "Cadela", "Ocapi", "Vertebrado", "Tubarão", "Pinguim", "Jacaré"),
    ],
    "Gastronomia": [
        *("Mandioca / Aipim", "Pão de queijo", "Sopa, só no domingo", "Manga"),
        *("Macaxeira", "Açaí", "+1", "Comida"),
    ],
}
CARDS = [(c, words[at : at + 8]) for c, words in DECK.items() for at in range(0, len(words), 8)]
ROWS = [
    [category, number, row, word]
    for number, (category, words) in enumerate(CARDS, start=1)
    for row, word in enumerate(words, start=1)
]
HEADER = ["categoria", "carta", "linha", "palavra"]
TABLES = {
    "a keyword a row": [HEADER, *ROWS],
    "in English": [["KEYWORD", "Row", "Card #", "Category"], *(row[::-1] for row in ROWS)],
    "no numbers": [["Categoria", "Palavra-chave", "Notas"], *([r[0], r[3], "ok"] for r in ROWS)],
    "no header": [[row[3], row[0]] for row in ROWS],
    "merged cells": [HEADER, *(row if row[2] == 1 else ["", "", *row[2:]] for row in ROWS)],
    "a title and gaps": [["Palavras"], [], HEADER, *ROWS[:5], ["", ""], HEADER, *ROWS[5:], []],
    "totals": [HEADER, *ROWS, ["Total", 3, "", 24]],
    "a card a row": [["Categoria", *range(1, 9)], *([c, *words] for c, words in CARDS)],
    "a card a row, named": [
        ["Nº da carta", "Categoria", *(f"Palavra {row}" for row in range(1, 9))],
        *([f"C{at}", c, *words] for at, (c, words) in enumerate(CARDS)),
    ],
    "a card a row, no header": [[c, *words] for c, words in CARDS],
    "a category a column": [
        ["Animais", "FOOD", "Obs"],
        *zip(DECK["Animal"], DECK["Gastronomia"] + [""] * 8, ["ok"] * 16, strict=True),
    ],
}
TREES = {
    "keywords": [dict(zip(HEADER, row, strict=True)) for row in ROWS],
    "cards": {"name": "Meu", "cards": [{"category": c, "keywords": words} for c, words in CARDS]},
    "bare cards": [{"categoria": c, "palavras": words} for c, words in CARDS],
    "numbered rows": [{"category": c, **dict(enumerate(words, start=1))} for c, words in CARDS],
    "categories": {"format": None, **DECK},
    "cards by category": {"deck": {c: [w for of, w in CARDS if of == c] for c in DECK}},
}
LISTS = {
    "headings": "\n".join(line for c, words in DECK.items() for line in (c, *words)),
    "markdown": "Meu baralho\r\n"
    + "".join(f"\r\n## {c}\r\n- " + "\r\n- ".join(words) for c, words in DECK.items()),
    "numbered": "\n".join(
        f"**{c}:**\n" + "\n".join(f"{at}- {word}" for at, word in enumerate(words, start=1))
        for c, words in DECK.items()
    ),
    "a Markdown table": "| Categoria | Palavra |\n|:--|---|\n"
    + "\n".join(f"| {row[0]} | {row[3]} |" for row in ROWS),
    "Markdown tables under headings": "\n".join(
        f"## {c}\n| Nº | Palavra |\n|---|---|\n" + "\n".join(f"| 1 | {w} |" for w in words)
        for c, words in DECK.items()
    ),
    "JSON in a fence": f"Aqui está:\n```json\n{json.dumps(DECK, indent=1)}\n```\nBom jogo!",
    "brackets": "\n".join(line for c, words in DECK.items() for line in (f"[{c}]", *words)),
}


def as_text(rows, delimiter=","):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows(rows)
    return file.getvalue()


def outcome(report):
    keywords = sorted((k.category, k.row, k.text, k.known) for k in report.keywords)
    findings = sorted((f.code, f.severity, f.keyword, f.suggestion) for f in report.findings)
    return keywords, findings, report.balance


def texts(content):
    data = content.encode() if isinstance(content, str) else content
    return [entry.text for entry in read_draft(data, "deck").entries]


def refusal(data, encoding=None):
    with pytest.raises(DeckError) as refused:
        read_draft(data, "deck", encoding)
    return refused.value


@pytest.fixture(scope="module")
def expected(check):
    report = check(as_text([HEADER, *ROWS]))
    assert len(report.keywords) == 24
    assert len({finding.code for finding in report.findings}) >= 9
    return outcome(report)


@pytest.mark.parametrize("layout", TABLES)
def test_every_table_gives_the_same_findings(check, workbook, expected, layout):
    rows = TABLES[layout]
    assert outcome(check(as_text(rows))) == expected
    assert outcome(check(as_text(rows, "\t").encode("utf-16"))) == expected
    assert outcome(check(as_text(rows, ";").encode("utf-8-sig"))) == expected
    assert outcome(check(as_text(rows, ";").encode("cp1252"))) == expected
    assert outcome(check(workbook({"Planilha1": rows}))) == expected


@pytest.mark.parametrize("shape", TREES)
def test_every_json_gives_the_same_findings(check, expected, shape):
    assert outcome(check(json.dumps(TREES[shape]))) == expected


@pytest.mark.parametrize("style", LISTS)
def test_every_list_gives_the_same_findings(check, expected, style):
    assert outcome(check(LISTS[style])) == expected


@pytest.mark.parametrize("top", [[], [["Meu baralho"], [], ["Palavra"]]])
def test_a_category_a_sheet_gives_the_same_findings(check, workbook, expected, top):
    sheets = {category: top + [[word] for word in words] for category, words in DECK.items()}
    assert outcome(check(workbook({"Notas": [["Rever tudo"]], **sheets}))) == expected


def test_a_finding_names_its_cell_line_or_path(check, workbook):
    files = (
        workbook({"Animais": [["Gato"], [], [None, "Gato"]]}),
        "Gato\n\nGato",
        '["Gato","Gato"]',
    )
    places = [str(check(file).findings[0].where) for file in files]
    assert places == ["deck:Animais:B3", "deck:3", "deck:/1"]


def test_nothing_is_left_out_in_silence(check, workbook):
    def codes(content):
        return [f.code for f in check(content).findings if f.severity != "info"]

    assert codes(workbook({"Animal": [["Gato"]], "Extras": [["Rato"]]})) == ["unread_sheet"]
    assert codes("Animal,Lugar,Planta\nGato,Paris,Girassol") == ["unknown_category"]
    assert codes("categoria,palavra\nanimal,Gato\nanimal;Rato") == ["bad_row"]
    assert codes('["Gato", true, {"plavra": "Rato"}]') == ["bad_row", "bad_row"]
    assert texts('{"animal": ["Gato"], "animal": ["Rato"]}') == ["Gato", "Rato"]


def test_a_keyword_that_could_be_a_header_is_none_beside_its_category():
    draft = read_draft(b"objeto;Carta\nlugar;Pista\nanimal;Gato", "deck")
    assert [entry.text for entry in draft.entries] == ["Carta", "Pista", "Gato"]


def test_an_open_quote_hides_no_other_row():
    deck = 'categoria,palavra\nanimal,"Gato\nanimal,Rato\nanimal,"Pato\nbravo"'
    assert texts(deck) == ['"Gato', "Rato", "Pato bravo"]


def test_a_list_keeps_keywords_that_look_like_something_else():
    keywords = ["Gato", "Animal", "Washington, D.C.", "007", "Texto", "Carta"]
    assert texts("\n".join(keywords)) == keywords


@pytest.mark.parametrize(
    ("data", "encoding", "code", "said"),
    [
        (b"\x89PNG\0\0", None, "bad_encoding", "CSV UTF-8"),
        (b"Gato", "klingon", "unknown_encoding", "klingon"),
        (b"{\\rtf1 Gato}", None, "text_document", ".txt"),
        (b"<html><table>", None, "text_document", "HTML"),
        (b"PK\x03\x04 word/document.xml", None, "text_document", "Word"),
        (b'[{"resposta": "Pudim", "proibidas": ["leite"]}]', None, "ambiguous_json", "“resposta”"),
        (b'{"cards": [{"mainWord": "Pudim", "taboo": ["ovo"]}]}', None, "ambiguous_json", "/0"),
        (b'{"sim": ["Gato"], "talvez": ["Rato"]}', None, "ambiguous_json", "“sim”, “talvez”"),
        (b"a,b,c\nd,e,f", None, "no_header", "“category” and “keyword”"),
        (b"palavra,keyword\nGato,Cat", None, "ambiguous_header", "“palavra” and “keyword”"),
        (b'{"animal": [', None, "bad_json", "line 1"),
        (b"[" * 100_000, None, "too_deep", "too deeply"),
        (b"PK\x03\x04 torn", None, "unknown_format", "XLSX or CSV"),
        (b"categoria,palavra\n", None, "no_keywords", "no keywords"),
        (b"a" * (MAX_FILE_BYTES + 1), None, "too_large", "5 MiB"),
        (b"animal,lugar" + b",x" * 1000, None, "too_many_columns", "1000"),
        (b"\n" * 600_000, None, "too_many_cells", "500000"),
        (b"Gato\n" * (MAX_KEYWORDS + 1), None, "too_many_keywords", "20000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, encoding, code, said):
    error = refusal(data, encoding)
    assert error.code == code
    assert said in str(error)


@pytest.mark.parametrize(
    ("content", "keywords"),
    [
        ("Animais:\nGato, Rato, Sapo\nLobo, Urso", "Gato|Rato|Sapo|Lobo|Urso"),
        ("Comidas:\nManga (fruta, doce), Pão", "Manga (fruta, doce)|Pão"),
        ("1- Jacaré\n2 - Gato\n(3) Rato\n14-Bis", "Jacaré|Gato|Rato|14-Bis"),
        ("1-Jacaré\n2.Gato\n3 Rato\n---\nTotal: 3", "Jacaré|Gato|Rato"),
        ("Nº;Animal;Lugar\n1;Gato;Roma\nTotal;1;1", "Gato|Roma"),
        ("Animal;Lugar\nGato;Roma\n1;1", "Gato|Roma"),
        ("categoria,palavra\nobjeto,Soma\nindividuo,007", "Soma|007"),
        ('// exportado ontem\n{"animal": ["Gato"]}', "Gato"),
        ('{"nome": "Meu", "lista": ["Gato"]}', "Gato"),
        ('[{"palavra": "Pudim", "proibidas": ["leite"]}]', "Pudim"),
    ],
)
def test_only_the_keywords_are_keywords(content, keywords):
    assert texts(content) == keywords.split("|")
