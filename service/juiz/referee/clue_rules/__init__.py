"""The rules on clues. When a clue breaks several, the first here gives the ruling's `reason`."""

from juiz.referee.clue_rule import ClueRule
from juiz.referee.rule import load_rules

RULES: tuple[ClueRule, ...] = load_rules(
    __name__,
    "house",
    "keyword_term",
    "derivation",
    "translation",
    "starting_letter",
    "multiword",
    "loanword",
    "invented",
    "picture",
)
