"""A user's file changes rulings as docs/lexicon.md says."""

from pathlib import Path

import pytest

from juiz import Referee


@pytest.fixture(scope="module")
def taught():
    return Referee(lexicon_files=[Path(__file__).with_name("format_1.lex")])


@pytest.mark.parametrize(
    ("keyword", "guess", "hit", "reason"),
    [
        ("Zumbiloide", "zumbilo", True, "synonym"),
        ("Zumbiloide", "zumbiloa", True, "gender"),
        ("Inseto", "zumbiloide noturno", True, "more_specific"),
        ("Artrópode", "zumbiloide", True, "more_specific"),
        ("Artrópode", "zumbiloide noturno", False, "unrelated"),
        ("Cachorro", "totozão", True, "synonym"),
        ("Cachorro", "poodle", True, "more_specific"),
        ("América", "Tupilândia", True, "more_specific"),
        ("Bolo", "bolo de nuvem", False, "unrelated"),
        ("Leão", "tigre", True, "house_ruling"),
        ("Leão", "leoa", False, "house_ruling"),
    ],
)
def test_guesses(taught, keyword, guess, hit, reason):
    ruling = taught.judge_guess(keyword=keyword, guess=guess)
    assert (ruling.hit, ruling.reason, ruling.certain) == (hit, reason, True)


@pytest.mark.parametrize(
    ("keyword", "clue", "reason"),
    [
        ("Zumbiloide", "zumbizal", "derived"),
        ("Zumbiloide", "buzzloid", "translation"),
        ("Mesa", "cheese", None),
        ("Mesa", "florbante", None),
        ("Mesa", "nuvem rasteira", None),
        ("Mesa", "Quintal Distante", None),
        ("Mesa", "download", "foreign"),
        ("Casa", "casaco", "derived"),
        ("Pedra", "pedreiro", None),
        ("Leão", "leonino", None),
        ("Leão", "juba", "house_ruling"),
    ],
)
def test_clues(taught, keyword, clue, reason):
    ruling = taught.validate_clue(keyword=keyword, letters=clue[0], clue=clue)
    assert (ruling.reason, ruling.certain) == (reason, True)


def test_a_description_is_not_one_clue(taught):
    ruling = taught.validate_clue(keyword="Mesa", letters="Z", clue="zumbiloide noturno")
    assert ruling.reason == "wrong_letter"
