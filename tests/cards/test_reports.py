import csv
import io

import pytest
from openpyxl import load_workbook

from juiz.cards.reports import FORMATS
from juiz.cards.reports.messages import summary_line

FORMULAS = ["=1+1", "+55 11", "-2+3", "@soma"]
DECK = "\n".join(["categoria,palavra", *(f"objeto,{text}" for text in FORMULAS), "planta,Rosa"])


def test_formulas_stay_text_in_a_workbook(check):
    book = load_workbook(io.BytesIO(FORMATS["xlsx"].write(check(DECK), "en")))
    assert book.sheetnames == ["Findings", "Keywords", "Balance"]
    assert [cell.value for cell in book["Keywords"]["B"]][1:5] == FORMULAS
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}


def test_formulas_stay_text_in_csv_and_no_finding_is_lost(check):
    report = check(DECK)
    text = FORMATS["csv"].write(report, "en").decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert {row["Keyword"] for row in rows} >= {f"'{formula}" for formula in FORMULAS}
    assert sorted(row["Code"] for row in rows if row["Code"]) == sorted(
        finding.code for finding in report.findings
    )


def test_the_page_is_self_contained_and_keeps_markup_as_text(check):
    page = FORMATS["html"].write(check("animal: Gato, <script>alert(1)</script>"), "pt").decode()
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
