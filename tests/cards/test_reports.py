import csv
import io
import re

import pytest
from openpyxl import load_workbook

from juiz.cards.checks.runner import check_deck
from juiz.cards.deck import built_in_draft
from juiz.cards.draft import read_draft
from juiz.cards.reports import write_report
from juiz.cards.reports.messages import summary_line
from juiz.cards.reports.template import write_template
from juiz.cards.structure import check_structure, letter_points

FORMULAS = ["=1+1", "+55 11", "-2+3", "@soma"]
DECK = "\n".join(["categoria,palavra", *(f"objeto,{text}" for text in FORMULAS), "planta,Rosa"])


@pytest.fixture
def written(referee):
    def write(kind, *decks, language="en", separator=None):
        drafts = [read_draft(deck.encode(), f"deck{at}") for at, deck in enumerate(decks)]
        return write_report(kind, check_deck(referee, drafts), drafts, language, separator)

    return write


def test_formulas_stay_text_in_a_workbook(written):
    book = load_workbook(io.BytesIO(written("xlsx", DECK)))
    assert book.sheetnames == ["Findings", "Keywords", "Balance"]
    assert [cell.value for cell in book["Keywords"]["B"]][1:5] == FORMULAS
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}


def test_formulas_stay_text_in_csv_and_no_finding_is_lost(check, written):
    report = check(DECK)
    text = written("csv", DECK).decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert {row["Keyword"] for row in rows} >= {f"'{formula}" for formula in FORMULAS}
    assert sorted(row["Code"] for row in rows if row["Code"]) == sorted(
        finding.code for finding in report.findings
    )


@pytest.mark.parametrize("separator", ["comma", "semicolon"])
def test_csv_yields_no_formula_wherever_a_spreadsheet_splits_it(written, separator):
    deck = 'categoria\tpalavra\nobjeto\tgato;=1+1;x\nobjeto\trato, @a,"-2'
    text = written("csv", deck, separator=separator).decode("utf-8-sig")
    assert text.startswith('"Where";' if separator == "semicolon" else '"Where",')
    assert not [
        cell for cell in re.split("[,;]", text) if cell.strip('" ').startswith(tuple("=+-@"))
    ]


@pytest.mark.parametrize("language", ["pt", "en"])
def test_the_workbook_reads_back_as_the_same_deck(referee, written, language):
    def contents(draft):
        cards = [(card.category, [entry.text for entry in card.entries]) for card in draft.cards]
        return cards, letter_points(draft), list(check_structure(draft))

    draft = built_in_draft()
    book = write_report("xlsx", check_deck(referee, [draft]), [draft], language)
    assert contents(read_draft(book, "report")) == contents(draft)

    header = "categoria,1,2,3,4,5,6,7,8\n"
    book = written("xlsx", f"{header}animal,{','.join('abcdefgh')}", f"{header}animal{',i' * 8}")
    assert contents(read_draft(book, "report"))[0] == [
        ("animal", [*"abcdefgh"]),
        ("animal", ["i"] * 8),
    ]


def test_the_workbook_keeps_the_designers_columns(check, written):
    deck = "categoria,palavra,dicas,esperado,palpites,esperado,julgado,dificuldade\n"
    deck += "animal,Jirafa,Girafa,não,zebra,sim,misspelling,fácil"
    before, after = check(deck), check(written("xlsx", deck))
    assert after.summary == before.summary
    assert (after.summary.samples, after.summary.judged) == (2, 1)
    assert after.keywords[0].difficulty == "easy"


@pytest.mark.parametrize("language", ["pt", "en"])
def test_the_template_offers_choices_that_are_read_back(check, language):
    book, file = load_workbook(io.BytesIO(write_template(language))), io.BytesIO()
    sheet = book.worksheets[0]
    categories, levels = (
        rule.formula1.strip('"').split(",") for rule in sheet.data_validations.dataValidation
    )
    keywords = ["Pelé", "Gato", "Padeiro", "Paris", "Pudim", "Tesoura"]
    for category, keyword, level in zip(categories, keywords, levels * 2, strict=True):
        sheet.append([category, keyword, None, None, None, level])
    book.save(file)
    report = check(file.getvalue())
    assert [keyword.difficulty for keyword in report.keywords] == ["easy", "medium", "hard"] * 2
    assert all(keyword.category for keyword in report.keywords)
    assert not report.findings


def test_the_page_is_self_contained_and_keeps_markup_as_text(written):
    page = written("html", "animal: Gato, <script>alert(1)</script>").decode()
    assert "&lt;script&gt;alert(1)" in page
    assert not any(outside in page for outside in ("<script", "src=", "href=", "url("))
    assert 'class="bar"' in page


@pytest.mark.parametrize(
    ("keywords", "language", "summary", "size"),
    [
        (["Girafa"], "pt", "1 palavra-chave, 0 exemplos: 1 erro, 0 avisos", "1 palavra-chave,"),
        (["Girafa"], "en", "1 keyword, 0 samples: 1 error, 0 warnings", "1 keyword,"),
        (["Girafa"] * 2, "pt", "2 palavras-chave, 0 exemplos: 2 erros", "2 palavras-chave,"),
        (["Girafa"] * 2, "en", "2 keywords, 0 samples: 2 errors", "2 keywords,"),
    ],
)
def test_words_agree_with_their_counts(check, keywords, language, summary, size):
    rows = ["categoria,carta,palavra", *(f"animal,1,{keyword}" for keyword in keywords)]
    report = check("\n".join(rows), language=language)
    assert summary_line(report, language).startswith(summary)
    assert size in report.findings[0].message
