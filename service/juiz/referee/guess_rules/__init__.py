"""The rules on guesses. The first here that answers decides."""

from juiz.referee.guess_rule import GuessRule
from juiz.referee.rule import load_rules

RULES: tuple[GuessRule, ...] = load_rules(
    __name__,
    "house",
    "description",
    "exact",
    "number",
    "gender",
    "synonym",
    "specific",
    "numeral",
    "town",
    "other_sense",
    "named_kind",
    "initials",
    "diminutive",
    "typo",
    "person_name",
    "purpose",
    "near",
    "portion",
    "general",
    "translation",
    "negation",
    "phrase",
    "unrelated",
)
