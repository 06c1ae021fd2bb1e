"""Model-written, model-labelled cases, first written without sight of the lexicon."""

import csv
from pathlib import Path

import pytest

LABELS = ("slice", "expected", "reason", "certain")
# Rulings that differ from their labels today. One that is mended must leave this list.
KNOWN_MISSES = {
    "clues.tsv": {"perna fina", "sand"},
    "guesses.tsv": {"escudo fiscal"},
    "answers.tsv": set(),
}
# The model takes these for names, by their capitals. Its rulings stay uncertain.
LOST_BETS = {"Navidad", "Rei Ganancioso"}
FILES = [
    ("clues.tsv", "validate_clue", "valid", "clue"),
    ("guesses.tsv", "judge_guess", "hit", "guess"),
    ("answers.tsv", "match_answers", "same", "b"),
]


def read(name):
    with Path(__file__).with_name(name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def request_of(case):
    return {field: text for field, text in case.items() if text and field not in LABELS}


@pytest.mark.parametrize(("name", "method", "decision", "said"), FILES)
def test_rulings_agree_with_their_labels(referee, name, method, decision, said):
    wrong, certainty_changed = set(), []
    for case in read(name):
        request = request_of(case)
        ruling = getattr(referee, method)(**request)
        decided = getattr(ruling, decision) == (case["expected"] == decision)
        if not decided or case.get("reason") not in (None, ruling.reason or ""):
            wrong.add(case[said])
        if ruling.certain != (case["certain"] == "yes"):
            certainty_changed.append((request, ruling.message))
    assert wrong == KNOWN_MISSES[name]
    assert certainty_changed == []


@pytest.mark.parametrize(("name", "method", "decision", "said"), FILES)
def test_the_model_changes_no_certain_ruling(
    referee, referee_with_model, name, method, decision, said
):
    changed, wrong = [], set()
    for case in read(name):
        plain, bet = (
            getattr(one, method)(**request_of(case)) for one in (referee, referee_with_model)
        )
        if plain != bet and (plain.certain or bet.certain):
            changed.append(case[said])
        if getattr(bet, decision) != (case["expected"] == decision):
            wrong.add(case[said])
    assert changed == []
    assert wrong <= KNOWN_MISSES[name] | LOST_BETS
