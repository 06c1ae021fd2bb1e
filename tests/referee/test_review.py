"""Teaching does no harm in silence."""

import pytest

from juiz.language.problems import describe_problem


def found(referee, text):
    return {problem.code: problem.details for problem in referee.review(text, "mine.lex")}


@pytest.mark.parametrize(
    ("line", "code", "quoted", "meant"),
    [
        (
            "[profissao]\ncangaceiro | is: bandido",
            "lost-hits",
            "Lampião → cangaceiro",
            ("+cangaceiro | is: bandido | also: profissao", "individuo"),
        ),
        (
            "[animal]\ntejo, teiú | is: lagarto",
            "twin",
            "teiú",
            ("+teiú, tejo | is: lagarto", "animal"),
        ),
        (
            "[animal]\ngato, miauzento | tr: ; michi",
            "lost-hits",
            "bichano → gato",
            ("+gato, miauzento | tr: ; michi", "animal"),
        ),
        (
            "[lugar]\nSítio do Vovô, sítio | in: Minas Gerais",
            "twin",
            "sítio",
            ("Sítio do Vovô | in: Minas Gerais | is: sítio", "lugar"),
        ),
        (
            "[animal]\nTigre | is: cachorro",
            "lost-hits",
            "→ Tigre",
            ("Tigre (cachorro) | is: cachorro", "animal"),
        ),
        (
            "[gastronomia]\nbolo de nuvem",
            "lost-hits",
            "bolo de nuvem → bolo",
            ("bolo de nuvem | is: bolo", "gastronomia"),
        ),
    ],
)
def test_harm_is_named_with_the_line_that_does_none(referee, line, code, quoted, meant):
    problems = found(referee, line)
    assert quoted in problems[code][0]
    assert problems["meant"] == meant
    assert found(referee, f"[{meant[1]}]\n{meant[0]}") == {}


def test_a_family_that_takes_a_word_from_another_is_named(referee):
    assert found(referee, "[families]\nmole: bananoso") == {"lost-bans": ("bananoso → banana",)}


@pytest.mark.parametrize(
    "text",
    [
        "[animal]\nzumbiloide, zumbilo | is: inseto | hints: asa, Walt Disney",
        "[gastronomia]\nmartelo | is: doce",
        "[animal]\ngato (de botas), bichano calçado | is: gato (animal)",
        "[animal]\nPipoca | is: gato",
        "[individuo]\nAna | is: prima",
        "[slang]\nflorbante",
    ],
)
def test_harmless_lines_pass(referee, text):
    assert found(referee, text) == {}


@pytest.mark.parametrize(
    ("hint", "said"),
    [
        ("cachorrada", "mesma família"),
        ("dog", "outra língua"),
        ("coleirra", "seria “coleira”"),
        ("late muito alto", "começa com"),
    ],
)
def test_hints_are_checked(referee, hint, said):
    (problem,) = referee.review(f"[animal]\n+cachorro | hints: osso, {hint}", "mine.lex")
    assert not problem.is_error
    assert said in describe_problem(problem, "pt")
    assert hint in describe_problem(problem, "en")


def test_errors_come_before_any_harm(referee):
    assert list(found(referee, "[animal]\ngato\npato | is: xerimbabo")) == ["missing-parent"]


def test_a_synonym_that_names_something_else_is_named(referee):
    assert found(referee, "[animal]\n+cachorro, lobo")["merge"] == ("lobo", "cachorro")


def test_a_ruling_on_a_misspelled_keyword_is_named(referee):
    assert found(referee, "[rulings]\nCachoro | accept: lobo") == {
        "spelling": ("cachoro", "cachorro")
    }
