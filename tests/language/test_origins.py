from juiz.language.origins import Origin
from juiz_lexicon.folding import spelling_of
from juiz_lexicon.linking import link_built_in


def test_no_word_of_a_listed_family_is_surely_foreign(referee):
    lines = [line for line in link_built_in().word_lines if line.section == "families"]
    words = {spelling_of(word) for line in lines for word in line.words}
    assert len(words) > 10_000
    origins = {word: referee.describe_answer(word)[0].origin for word in words}
    assert sorted(word for word in words if origins[word][:2] == (Origin.FOREIGN, True)) == []
