"""What must hold for every name that the lexicon has."""

from unidecode import unidecode

from juiz_lexicon.folding import fold


def test_a_name_is_banned_as_its_own_clue_and_starts_with_its_letter(referee):
    names = {name for one in referee.concepts() for name in (*one.names, *one.other_gender)}
    not_banned, wrong_letter = [], []
    for name in sorted(names):
        initial = fold(name)[0] if fold(name)[0].isalpha() else None
        for clue in {name, unidecode(name)}:
            ruling = referee.validate_clue(keyword=name, letters=initial, clue=clue)
            if (ruling.reason, ruling.certain) != ("keyword_term", True):
                not_banned.append(clue)
            if "wrong_letter" in [violation.reason for violation in ruling.clues[0].violations]:
                wrong_letter.append(clue)
    assert (not_banned, wrong_letter) == ([], [])
