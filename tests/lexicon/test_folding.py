import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from juiz_lexicon.folding import fold, key_of, spelling_of, split_words
from juiz_lexicon.sounds import sound_of


@pytest.mark.parametrize(
    ("text", "spelling", "key"),
    [
        ("  MAÇÃ!", "maçã", "maca"),
        ("Caixa-d’Água", "caixa d água", "caixa d agua"),
        ("Habib's", "habibs", "habibs"),
        ("ca\u200bchor\u00adro 🐶", "cachorro", "cachorro"),
        (unicodedata.normalize("NFD", "pão"), "pão", "pao"),
        ("ＧＡＴＯ", "gato", "gato"),
        ("?! 🐶", "", ""),
    ],
)
def test_a_text_folds_to_its_words(text, spelling, key):
    assert (spelling_of(text), fold(text)) == (spelling, key)


def test_spans_count_code_points_of_the_text_as_sent():
    text = "🐋 " + unicodedata.normalize("NFD", "Água") + ", mar"
    assert [(word.start, word.end) for word in split_words(text)] == [(2, 7), (9, 12)]


@given(st.text(st.characters()))
def test_a_key_has_as_many_words_as_its_spelling(text):
    words = split_words(text)
    assert all(word.key and " " not in word.key + word.spelling for word in words)
    assert key_of(spelling_of(text)).split() == [word.key for word in words]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("rinosseronte", "rinoceronte"),
        ("xuxu", "chuchu"),
        ("jirafa", "girafa"),
        ("assucar", "açúcar"),
    ],
)
def test_misspellings_sound_like_their_word(typed, meant):
    assert sound_of(typed) == sound_of(meant)


def test_different_words_sound_different():
    assert len({sound_of(word) for word in ("gato", "pato", "gata", "jato", "guerra", "gera")}) == 6
