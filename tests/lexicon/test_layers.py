"""Users' words lie over the built-in lexicon, and leave it as it was."""

import pytest

from juiz import LexiconError, Referee


def hits(referee, keyword, guess):
    ruling = referee.judge_guess(keyword=keyword, guess=guess)
    return ruling.hit and ruling.certain


def test_a_layer_changes_neither_the_lexicon_below_nor_another_layer(referee):
    one = referee.taught("[animal]\n+cachorro, totozão", "one")
    other = referee.taught("[animal]\n+gato, totozão", "other")
    assert [hits(r, "Cachorro", "totozão") for r in (one, other, referee)] == [True, False, False]
    assert len({r.versions.lexicon for r in (one, other, referee)}) == 3


def test_a_layer_builds_on_the_one_below(referee):
    house = referee.taught("[animal]\nzumbiloide | is: inseto", "house")
    deck = house.taught("[animal]\nzumbilão | is: zumbiloide\n+zumbiloide, zumbilo", "deck")
    assert hits(deck, "Inseto", "zumbilão")
    assert hits(deck, "Zumbilo", "zumbilão")
    assert hits(deck, "Zumbiloide", "zumbiloyde")


def test_a_new_parent_is_inherited_by_built_in_kinds(referee):
    taught = referee.taught("[animal]\nxerimbabo\n+cachorro | is: xerimbabo", "house")
    assert hits(taught, "Xerimbabo", "poodle")
    assert hits(taught, "Mamífero", "poodle")


def test_a_replaced_concept_keeps_its_kinds_and_nothing_else(referee):
    house = referee.taught("[animal]\n+gato, bichanho | fam: gatozal | tr: catto", "house")
    replaced = house.taught("[animal]\ngato, miauzento", "deck")
    for clue in ("gatozal", "catto"):
        before, after = (r.validate_clue(keyword="Gato", clue=clue) for r in (house, replaced))
        assert (before.valid, before.certain, after.certain) == (False, True, False)
    said = [("Gato", "siamês"), ("Gato", "miauzento"), ("Gato", "bichano"), ("Felino", "siamês")]
    assert [hits(replaced, *pair) for pair in said] == [True, True, False, False]


def test_the_later_word_on_a_guess_wins(referee):
    house = referee.taught("[rulings]\nLeão | reject: tigre, leoa", "house")
    table = house.taught("[rulings]\nLeão | accept: Tigre", "table")
    assert (hits(table, "Leão", "tigre"), hits(table, "Leão", "leoa")) == (True, False)
    assert house.judge_guess(keyword="Leão", guess="tigre", accept=["tigre"]).hit


def test_a_file_may_refer_to_a_later_one(tmp_path):
    (tmp_path / "a.lex").write_text("[animal]\nzumbilão | is: zumbiloide")
    (tmp_path / "b.lex").write_text("[animal]\nzumbiloide")
    referee = Referee(lexicon_files=[tmp_path / "a.lex", tmp_path / "b.lex"])
    assert hits(referee, "Zumbiloide", "zumbilão")


@pytest.mark.parametrize(
    ("line", "code"),
    [("pato | is: xerimbabo", "missing-parent"), ("+mamífero | is: poodle", "cycle")],
)
def test_lines_with_errors_are_refused(referee, line, code):
    with pytest.raises(LexiconError, match=f"mine:2: {code}"):
        referee.taught(f"[animal]\n{line}", "mine")


def test_the_deepest_chain_allowed_can_be_climbed(referee):
    lines = [f"bicho {n + 1} | is: bicho {n}" for n in range(199)]
    taught = referee.taught("\n".join(["[animal]", "bicho 0", *lines]), "deep")
    assert hits(taught, "bicho 0", "bicho 199")


def test_a_loop_through_kinds_and_places_is_a_cycle(referee):
    with pytest.raises(LexiconError, match="cycle"):
        referee.taught("[lugar]\n+praia | in: Copacabana", "mine")


def test_a_ruling_on_an_option_holds_for_its_card(referee):
    house = referee.taught("[rulings]\nCachorro | accept: lobo", "house")
    assert hits(house, "Cachorro / Cão", "lobo")
