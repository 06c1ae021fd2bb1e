import json

import pytest


def suggested(client, **question):
    return client.post("/suggest-clues", json=question).json()["clues"]


def test_suggestions_are_certainly_legal_and_the_most_telling_first(client, referee):
    clues = suggested(client, keyword="Baleia", letters="m, o e j", category="animal")
    assert clues[0] == "jubarte"
    for clue in clues:
        ruling = referee.validate_clue(keyword="Baleia", letters="MOJ", clue=clue)
        assert (ruling.valid, ruling.certain) == (True, True)


def test_a_taught_hint_comes_first_unless_it_is_illegal(referee):
    taught = referee.taught("[animal]\n+baleia | hints: baleeiro, Graciliano Ramos", "deck")
    assert next(taught.suggest_clues(keyword="Baleia")) == "Graciliano Ramos"


def test_a_hint_suggests_what_it_is_a_hint_for(referee):
    taught = referee.taught("[animal]\n+baleia | hints: florbante", "deck")
    assert list(taught.suggest_clues(keyword="Florbante")) == ["baleia"]


def test_an_unknown_keyword_gets_no_clue(client):
    assert suggested(client, keyword="Zumbiloide", letters="ABC") == []


@pytest.mark.parametrize(
    ("route", "question", "field"),
    [
        ("/suggest-clues", {"keyword": "Baleia", "letters": "123"}, "letters"),
        ("/suggest-clues", {"keyword": "?!", "letters": "A"}, "keyword"),
        ("/explain", {"word": " "}, "word"),
        ("/explain", {"word": "gato", "house": "silva"}, "house"),
    ],
)
def test_a_bad_question_names_its_field(client, route, question, field):
    reply = client.post(route, json=question)
    assert (reply.status_code, reply.json()["error"]["field"]) == (422, field)


def test_the_commands_print_what_the_routes_reply(client, juiz):
    explained = client.post("/explain", json={"word": "jacaré"}).json()
    assert json.loads(juiz("explain", "jacaré", "--json")[1]) == explained
    shown, sense = juiz("explain", "jacaré")[1], explained["senses"][0]
    assert sense["hints"][0] in shown
    assert "crocodilo" in sense["near"]
    clues = suggested(client, keyword="Pão de queijo", letters="MP")
    assert juiz("suggest", "pão", "de", "queijo", "--letters", "MP")[1].splitlines() == clues
