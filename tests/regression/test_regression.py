"""Model-written, model-labelled cases, first written without sight of the lexicon."""

import csv
from pathlib import Path

import pytest

# Rulings that are wrong today. Each must at least be uncertain.
KNOWN_MISSES = {"perna fina", "escudo fiscal", "sand", "colar na prova"}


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
    cases, wrong, uncertain = read(name), [], 0
    for case in cases:
        labels = {label: case.pop(label, None) for label in ("slice", "expected", "reason")}
        ruling = getattr(referee, method)(**{field: text for field, text in case.items() if text})
        right = getattr(ruling, decision) == (labels["expected"] == decision)
        right &= (ruling.reason == "wrong_letter") == (labels["reason"] == "wrong_letter")
        uncertain += not ruling.certain
        if not right and (ruling.certain or case[said] not in KNOWN_MISSES):
            wrong.append((case, ruling.message))
    assert wrong == []
    assert uncertain <= len(cases) / 10
