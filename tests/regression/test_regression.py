"""Model-written, model-labelled cases, first written without sight of the lexicon."""

import csv
from pathlib import Path

import pytest

LABELS = ("slice", "expected", "reason", "certain")
# Rulings that differ from their labels today. One that is mended must leave this list.
KNOWN_MISSES = {
    "clues.tsv": {"perna fina", "sand"},
    "guesses.tsv": {"escudo fiscal", "colar na prova"},
    "answers.tsv": set(),
}


def read(name):
    with Path(__file__).with_name(name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.parametrize(
    ("name", "method", "decision", "said"),
    [
        ("clues.tsv", "validate_clue", "valid", "clue"),
        ("guesses.tsv", "judge_guess", "hit", "guess"),
        ("answers.tsv", "match_answers", "same", "b"),
    ],
)
def test_rulings_agree_with_their_labels(referee, name, method, decision, said):
    wrong, certainty_changed = set(), []
    for case in read(name):
        request = {field: text for field, text in case.items() if text and field not in LABELS}
        ruling = getattr(referee, method)(**request)
        decided = getattr(ruling, decision) == (case["expected"] == decision)
        if not decided or case.get("reason") not in (None, ruling.reason or ""):
            wrong.add(case[said])
        if ruling.certain != (case["certain"] == "yes"):
            certainty_changed.append((request, ruling.message))
    assert wrong == KNOWN_MISSES[name]
    assert certainty_changed == []
