from concurrent.futures import ThreadPoolExecutor
from dataclasses import FrozenInstanceError

import pytest

from juiz import InvalidRequestError, Referee
from juiz.language.notation import parse_notation
from juiz.referee.requests import parse_letters


@pytest.mark.parametrize("letters", ["PXD", "p, x, d", "P X D", ["P", "X", "D"], "p-x-d-p"])
def test_letters_in_any_notation(letters):
    assert parse_letters(letters) == "PXD"


@pytest.mark.parametrize(
    ("written", "descriptive", "options"),
    [
        ("Professor(a)", False, ["Professor", "Professora"]),
        ("Médico/a", False, ["Médico", "Médica"]),
        ("Diretor (a) de cinema", False, ["Diretor de cinema", "Diretora de cinema"]),
        ("❓ deus grego", True, [" deus grego"]),
        ("Quem?", False, ["Quem?"]),
    ],
)
def test_card_notation(written, descriptive, options):
    assert parse_notation(written) == (descriptive, options)


@pytest.mark.parametrize(
    ("field", "value", "code"),
    [
        ("keyword", " 🐶 / ?", "empty"),
        ("clue", "...", "empty"),
        ("clue", "a" * 501, "too_long"),
        ("clue", None, "wrong_type"),
        ("letters", "", "bad_letters"),
        ("letters", "P4", "bad_letters"),
        ("category", "planta", "unknown_choice"),
        ("language", "fr", "unknown_choice"),
        ("ban", ["a"] * 201, "too_many"),
        ("allow", "osso", "wrong_type"),
    ],
)
def test_what_cannot_be_judged_names_its_field(referee, field, value, code):
    request = {"keyword": "Cachorro", "letters": "O", "clue": "osso", field: value}
    with pytest.raises(InvalidRequestError) as refused:
        referee.validate_clue(**request)
    assert (refused.value.field, refused.value.code) == (field, code)


def test_rulings_are_immutable(referee):
    with pytest.raises(FrozenInstanceError):
        referee.judge_guess(keyword="Gato", guess="rato").hit = True


def test_threads_share_a_referee(referee):
    names = [concept.name for concept in referee.concepts()][::60]

    def rulings(judge, name):
        clue = judge.validate_clue(keyword=name, letters="CN", clue=f"conjunto de {name}")
        return clue, judge.judge_guess(keyword="Animal", guess=name)

    fresh = Referee()
    with ThreadPoolExecutor(8) as threads:
        together = list(threads.map(lambda name: rulings(fresh, name), names))
    assert together == [rulings(referee, name) for name in names]


@pytest.mark.parametrize(
    ("said", "letters"),
    [
        ("P, X e D", "PXD"),
        ("p, x e d", "PXD"),
        ("P e D", "PD"),
        ("p e d", "PED"),
        ("P, E, D", "PED"),
    ],
)
def test_letters_may_be_listed_as_they_are_said(said, letters):
    assert parse_letters(said) == letters
