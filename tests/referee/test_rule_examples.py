"""Runs the examples that each rule's file holds, so that a new rule needs no new test."""

from string import ascii_uppercase

import pytest

from juiz.referee import clue_rules, guess_rules
from juiz.referee.house import HouseRulings

RULES = (*clue_rules.RULES, *guess_rules.RULES)


def fired(referee, rule, example):
    fields = dict(example.fields)
    lists = [fields.pop(name, None) for name in HouseRulings._fields]
    if rule in guess_rules.RULES:
        return [referee.rule_on_guess(example.keyword, example.text, lists=lists, **fields).rule]
    fields.setdefault("letters", ascii_uppercase)
    clues = referee.rule_on_clue(example.keyword, example.text, lists=lists, **fields).clues
    return [one.rule for clue in clues for one in (clue.note, *clue.violations) if one]


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.statement.en)
def test_a_rule_fires_on_its_examples_and_spares_the_others(referee, rule):
    assert rule.fires_on
    assert rule.spares
    assert [one.text for one in rule.fires_on if rule not in fired(referee, rule, one)] == []
    assert [one.text for one in rule.spares if rule in fired(referee, rule, one)] == []
