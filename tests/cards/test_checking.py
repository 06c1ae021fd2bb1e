import pytest

from juiz import Referee
from juiz.cards.checks.runner import check_deck
from juiz.cards.draft import read_draft


def problems(report):
    return [finding.code for finding in report.findings if finding.severity != "info"]


def test_one_planted_fault_of_each_kind_yields_exactly_those(check, samples):
    report = check((samples / "faults.csv").read_bytes(), against=["Gastronomia\nEstrogonofe"])
    assert sorted((f.where.line, f.code, f.severity) for f in report.findings) == [
        (2, "row_overlap", "info"),
        (3, "sample_failed", "error"),
        (4, "bad_sample", "error"),
        (5, "misspelling", "warning"),
        (6, "wrong_category", "warning"),
        (7, "empty_option", "error"),
        (8, "bad_description", "error"),
        (9, "mixed_category", "error"),
        (11, "same_answer", "warning"),
        (12, "duplicate", "error"),
        (13, "too_broad", "info"),
        (15, "missing_accent", "info"),
        (16, "bad_row_number", "error"),
        (17, "unknown_category", "error"),
        (18, "card_size", "error"),
        (19, "unknown_keyword", "warning"),
        (20, "bad_row", "warning"),
        (22, "in_other_deck", "warning"),
        (24, "too_long", "error"),
        (25, "bad_letter", "error"),
    ]
    assert all(f.advice and (f.keyword or "") in f.message for f in report.findings)


def test_findings_are_the_same_in_english(check, samples):
    data = (samples / "faults.csv").read_bytes()
    for pt, en in zip(check(data).findings, check(data, language="en").findings, strict=True):
        assert (pt.code, pt.where) == (en.code, en.where)
        assert pt.message != en.message


@pytest.mark.parametrize(
    ("keywords", "codes"),
    [
        ("animal: Gato, GATO", ["duplicate"]),
        ("gastronomia: Pão, Pao", ["duplicate"]),
        ("gastronomia: Pão, Pães", ["same_answer"]),
        ("gastronomia: Mandioca / Aipim, Macaxeira", ["same_answer"]),
        ("profissao: Ator, Atriz", ["same_answer"]),
        ("animal: ? ave de rapina, 👤 Ave de rapina", ["duplicate"]),
        ("objeto: Mesa lunar, Mesas lunares", ["unknown_keyword"] * 2 + ["same_answer"]),
        ("animal: Peru\nlugar: Peru", []),
        ("gastronomia: Maçã\nobjeto: Maca", []),
        ("animal: Cigarra\nobjeto: Cigarro", []),
        ("profissao: Músico, ? músico", []),
    ],
)
def test_duplicates(check, keywords, codes):
    assert problems(check(keywords)) == codes


@pytest.mark.parametrize(
    ("line", "suggestion"),
    [
        ("animal: Cachoro", "Cachorro"),
        ("objeto: Liquidificadro", "Liquidificador"),
        ("objeto: Tezoura", "Tesoura"),
        ("gastronomia: Pão de qeijo", "Pão de queijo"),
        ("individuo: Albert Einsten", "Albert Einstein"),
        ("animal: ? animal estinto", "animal extinto"),
        ("Jirafa", "Girafa"),
        ("objeto: Semafóro", "Semáforo"),
        ("profissao: Fotográfo", "Fotógrafo"),
        ("gastronomia: Cajú", "Caju"),
        ("gastronomia: Macarão", "Macarrão"),
    ],
)
def test_a_misspelling_comes_with_its_suggestion(check, line, suggestion):
    (finding,) = check(line).findings
    assert (finding.code, finding.suggestion) == ("misspelling", suggestion)


@pytest.mark.parametrize(
    "line",
    [
        "gastronomia: Bolo de milha, Sopa de pedra, Kaiserschmarrn, Okonomiyaki, Tacacá de festa",
        "objeto: Teodolito, Sovela, Almofariz, Zarabatana, Cadeira lunar, Kalimba",
        "individuo: Mariana Becker, Zé Pretinho, Hipácia, Dona Benta, Tia Cotinha",
        "profissao: Calafate, Tanoeiro, Sonoplasta, Provador de colchão",
        "lugar: Xique-Xique, Tuvalu, Beco do Sapo, Vila Mimosa",
    ],
)
def test_a_good_word_is_never_called_misspelled(check, line):
    codes = problems(check(line))
    assert "unknown_keyword" in codes
    assert "misspelling" not in codes


@pytest.mark.parametrize(
    ("line", "codes"),
    [
        ("objeto: Girafa", ["wrong_category"]),
        ("profissao: Pelé", ["wrong_category"]),
        ("gastronomia: Salmão, Manga", []),
        ("individuo: Bombeiro", []),
        ("objeto: Girassol", []),
        ("individuo: ? Albert Einstein", ["bad_description"]),
        ("animal: Ave de rapina ?", ["bad_description"]),
        ("individuo: 👤 gênio da computação, ? pintor / ? escultor", []),
        ("categoria,palavra\nanimal,Gato\nanimal,Rato\n,Pato", ["unknown_category"]),
    ],
)
def test_categories_and_descriptions(check, line, codes):
    assert problems(check(line)) == codes


@pytest.mark.parametrize(
    ("deck", "notes"),
    [
        ("gastronomia: Cartola, Manga\nobjeto: Martelo", []),
        ("Manga", ["two_senses"]),
        ("profissao: Pintor", ["two_senses"]),
        ("profissao: Ator", []),
        ("animal: Gato\nindividuo: Garfield", []),
        ("objeto: Zarapelho", []),
        ("categoria,palavra,é um\nobjeto,Zarapelho,cesto", ["too_rare"]),
        ("categoria,palavra,é um,dificuldade\nobjeto,Zarapelho,cesto,difícil", []),
    ],
)
def test_notes_leave_out_what_the_category_or_a_warning_settles(check, deck, notes):
    assert [f.code for f in check(deck).findings if f.severity == "info"] == notes


@pytest.mark.parametrize(
    ("mark", "left"),
    [
        ("Sim", []),
        ("✔️", []),
        ("misspelling", []),
        ("Jirafa", []),
        ("não", ["misspelling"]),
        ("two_senses", ["misspelling"]),
    ],
)
def test_a_judged_warning_is_counted_and_not_repeated(check, mark, left):
    report = check(f"palavra,julgado\nJirafa,{mark}\nGato /,{mark}\nElefamte,")
    assert problems(report) == ["empty_option", *left, "misspelling"]
    assert report.summary.judged == 1 - len(left)


def test_the_designer_sets_a_difficulty(check):
    report = check("palavra,dificuldade\nGato,Difícil\nOcapi,médio\nCachorro,7\nElefante,7")
    assert [keyword.difficulty for keyword in report.keywords] == ["hard", "medium", "easy", "easy"]
    assert [(f.code, f.where.cell) for f in report.findings if f.severity != "info"] == [
        ("bad_difficulty", "B4")
    ]


def test_a_phrase_is_not_rated_by_its_words_alone(check):
    report = check("individuo: Maria Bonita, Albert Einstein\nanimal: Ararinha-azul")
    assert [keyword.difficulty for keyword in report.keywords] == ["medium", "easy", "medium"]


def test_the_offered_lexicon_line_makes_the_keyword_known(check, tmp_path):
    deck = "gastronomia: Sopa de domingo"
    (finding,) = check(deck).findings
    line = finding.lexicon_line.replace("…", "sopa")
    (tmp_path / "mine.lex").write_text(f"[gastronomia]\n{line}\n", encoding="utf-8")
    referee = Referee(lexicon_files=[tmp_path / "mine.lex"])
    report = check_deck(referee, [read_draft(deck.encode(), "deck")])
    assert report.keywords[0].known
    assert not report.findings


def test_what_is_shown_is_what_the_referee_accepts_and_bans(check, referee):
    report = check("animal: Cachorro\nlugar: Brasil, Londres\nobjeto: Jogo de tabuleiro")
    dog = report.keywords[0]
    assert dog.accepts.count > len(dog.accepts.commonest) == 10
    assert "cão" in dog.accepts.commonest
    assert "dog" in dog.bans.commonest
    for keyword in report.keywords:
        asked = {"keyword": keyword.text, "category": keyword.category}
        for guess in keyword.accepts.commonest:
            assert referee.judge_guess(**asked, guess=guess).hit, guess
        for clue in keyword.bans.commonest:
            ruling = referee.validate_clue(**asked, clue=clue, letters=clue[0])
            assert ruling.reason in ("keyword_term", "derived", "translation"), clue


def test_difficulty_and_balance_follow_frequency(check):
    report = check("animal: Cachorro, Ornitorrinco, Pangolim")
    assert [keyword.difficulty for keyword in report.keywords] == ["easy", "medium", "hard"]
    animals = report.balance.categories["animal"]
    assert (animals.keywords, animals.easy, animals.medium, animals.hard) == (3, 1, 1, 1)
    assert (report.balance.rows["3"].hard, report.balance.rows["4"].keywords) == (1, 0)


@pytest.mark.parametrize(
    ("columns", "cells", "failed"),
    [
        ("dicas válidas,dicas inválidas", "Osso; Dog,Cachorrada; Latido", ["Dog", "Latido"]),
        ("Right guesses,Wrong guesses", "poodle|lobo,gato|cão", ["lobo", "cão"]),
        ("letras,dica,esperado,palpite,esperado", "PXD,Osso,wrong_letter,cão,synonym", []),
        ("sample clue,expected ruling", "Dog,derived", ["Dog"]),
    ],
)
def test_samples_are_the_designers_own_tests(check, columns, cells, failed):
    report = check(f"palavra,{columns}\nCachorro,{cells}")
    errors = [finding for finding in report.findings if finding.severity == "error"]
    assert report.summary.samples > 0
    for sample, finding in zip(failed, errors, strict=True):
        assert finding.code == "sample_failed"
        assert f"“{sample}”" in finding.message


def test_samples_of_a_description_use_what_was_chosen(check):
    report = check("palavra,escolha,palpite\n? cientista,Albert Einstein,Einstein")
    assert (report.summary.samples, report.summary.errors) == (1, 0)
