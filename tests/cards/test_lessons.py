import io
from random import Random

import pytest
from openpyxl import load_workbook

from juiz.cards.checks.runner import check_deck
from juiz.cards.draft import read_draft
from juiz.cards.lessons import lesson_of, teach
from juiz.cards.reports import write_report

HEADER = "categoria;palavra;sinônimos;é um;pistas\n"
HINTS = "pimenta, barro, caldo, quente"


@pytest.fixture
def taught(referee):
    def run(rows):
        entries = read_draft((HEADER + rows).encode(), "deck").entries
        return teach(referee, list(filter(None, map(lesson_of, entries)))).referee

    return run


@pytest.mark.parametrize(
    ("rows", "keyword", "guess"),
    [
        ("gastronomia;Zarapelho;Zarapa;;", "Zarapelho", "zarapa"),
        ("gastronomia;Zarapelho;;Uma sopa;", "Sopa", "zarapelho"),
        ("gastronomia;Zarapelho;;sopa de festa;", "Sopa", "zarapelho"),
        ("gastronomia;Zarapelho;;zunga;\ngastronomia;Zunga;;sopa;", "Sopa", "zarapelho"),
        ("gastronomia;Zarapelho / Zunga;;sopa;", "Sopa", "zunga"),
        ("gastronomia;Aipim;pau-de-zunga;;", "Mandioca", "pau-de-zunga"),
        ("gastronomia;Zarapelho;aipim;;", "Zarapelho", "macaxeira"),
        ("profissao;Cangaceiro;;bandido;", "Cangaceiro", "Lampião"),
        ("lugar;Bar do Zunga;;bar, Recife;", "Pernambuco", "Bar do Zunga"),
        ("lugar;Xique-Xique;;;cacto", "Bahia", "Xique-Xique"),
        ("objeto;Girafa;;microfone;", "Microfone", "girafa"),
    ],
)
def test_a_row_teaches_without_hiding_what_was_known(taught, rows, keyword, guess):
    category = rows.partition(";")[0]
    ruling = taught(rows).judge_guess(keyword=keyword, guess=guess, category=category)
    assert (ruling.hit, ruling.certain) == (True, True)


def test_a_deck_teaches_no_one_else(taught, referee):
    clues = taught("gastronomia;Zarapelho;;;pimenta").suggest_clues(keyword="Zarapelho")
    assert list(clues) == ["pimenta"]
    assert not list(referee.suggest_clues(keyword="Zarapelho"))


def test_a_faulty_cell_costs_only_itself(taught):
    rows = "gastronomia;Sopa;;canja;\ngastronomia;Zunga;zunguinha | is: [x] #;blorf;barro\n"
    referee = taught(rows + "gastronomia;Zunga;;;pimenta")
    assert set(referee.suggest_clues(keyword="Zunga")) >= {"barro", "pimenta"}


@pytest.mark.parametrize(
    ("row", "code", "cell", "said"),
    [
        (f'gastronomia;Zunga;;sopa;"{HINTS}, xícra"', "bad_hint", "E2", "xícara"),
        (f'gastronomia;Pão de zunga;;pão;"{HINTS}, padaria"', "bad_hint", "E2", "família"),
        (f"gastronomia;Zunga;;blorf;{HINTS}", "not_taught", "D2", "blorf"),
        ("gastronomia;Sopa;;canja;", "not_taught", "D2", "canja"),
        ("gastronomia;? sopa;;;caldo", "not_taught", "E2", "descrição"),
        (f"gastronomia;Bolo de zunga;;doce;{HINTS}", "harmful_lesson", "D2", "→ bolo"),
        (f"gastronomia;Zunga;sopa de xuxu;sopa;{HINTS}", "bad_synonym", "C2", "xuxu"),
        (f"animal;Jirafa;;animal;{HINTS}", "misspelling", "B2", "Girafa"),
        ("gastronomia;Zunga;;;barro", "bot_cannot_play", "E2", "Zunga"),
    ],
)
def test_the_check_says_what_is_wrong_with_a_lesson(check, row, code, cell, said):
    (finding,) = (one for one in check(HEADER + row).findings if one.severity != "info")
    assert (finding.code, finding.where.cell) == (code, cell)
    assert said in finding.message


def test_a_hint_is_judged_against_the_card_and_not_its_synonym(check):
    assert not check(f"{HEADER}gastronomia;Aipim;;;mandioca").findings


@pytest.mark.parametrize(
    "deck",
    [
        "animal;objeto;pistas\nGato;Mesa;pelo",
        '{"category": "animal", "keywords": ["Gato", "Rato"], "hints": ["pelo"]}',
    ],
)
def test_columns_that_stand_beside_several_keywords_teach_none(deck):
    draft = read_draft(deck.encode(), "deck")
    assert [one.type.code for one in draft.unread] == ["bad_row"]
    assert not any(map(lesson_of, draft.entries))


def test_the_report_is_filled_in_and_becomes_the_deck(referee, check):
    draft = read_draft(b"gastronomia: Zarapelho, Pudim", "deck")
    file = io.BytesIO(write_report("xlsx", check_deck(referee, [draft]), [draft], "pt"))
    book = load_workbook(file)
    blanks = [cell for row in book["Palavras-chave"] for cell in row if cell.fill.fill_type]
    for cell, text in zip(blanks, ("zarapa", "sopa", HINTS), strict=True):
        cell.value = text
    book.save(file := io.BytesIO())
    report = check(file.getvalue())
    assert not report.findings
    assert [keyword.text for keyword in report.keywords] == ["Zarapelho", "Pudim"]
    assert "zarapa" in report.keywords[0].accepts.commonest


def test_no_cell_breaks_a_check(check):
    pieces = [*"?/()~+#|:[]=-ºß寿♥½ ", "sopa", "Zunga", "Recife", "o ", "(a)", "is:", "12", "ﬁ"]
    chance = Random(0)

    def cell():
        return "".join(chance.choices(pieces, k=chance.randrange(5)))

    categories = ("gastronomia", "lugar", "individuo", "")
    rows = [f"{chance.choice(categories)};{cell()};{cell()};{cell()};{cell()}" for _ in range(100)]
    report = check(HEADER + "\n".join([*rows, f"gastronomia;Zarapelho;zarapa;sopa;{HINTS}"]))
    assert "zarapa" in report.keywords[-1].accepts.commonest
