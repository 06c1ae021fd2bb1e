"""Rule on a guess: ask each rule in turn."""

from collections.abc import Sequence
from functools import partial

from juiz.language.analysis import Analysis
from juiz.language.keywords import Keyword
from juiz.referee.guess_rule import Decision, GuessCase, GuessRule
from juiz.referee.guess_rules import RULES
from juiz.referee.house import HouseRulings
from juiz.referee.rulings import GuessReason
from juiz.referee.verdict import Verdict
from juiz.text import Text

# By (hit, certain).
_OPENINGS = {
    (True, True): Text("Acertou: {why}", "Correct: {why}"),
    (True, False): Text("Parece que acertou: {why}", "Probably correct: {why}"),
    (False, True): Text("Não acertou: {why}", "Not it: {why}"),
    (False, False): Text("Parece que não acertou: {why}", "Probably not it: {why}"),
}


def judge_guess(analysis: Analysis, keyword: Keyword, house: HouseRulings) -> Verdict:
    *longer, bare = analysis.answers
    case = GuessCase(keyword, bare, analysis.answers, house, _decide_directly)
    # What looks like chat may belong to the answer: "O Rei Leão", "tipo sanguíneo".
    if longer:
        hitting, named = filter(case.direct_hit, analysis.answers), (a for a in longer if a.names)
        case = case.instead(next(hitting, None) or next(named, bare))
    decision = _decide(RULES, case)
    assert decision, "the last rule always answers"
    hit, text, evidence, certain, reason, rule, shared = decision
    label = evidence[0 if reason == GuessReason.MORE_GENERAL else -1]
    said = analysis.quoted() if case.answer is case.said[0] else case.answer.spelling
    why = text.bind(guess=said, keyword=label, shared=shared)
    message = _OPENINGS[hit, certain].bind(why=why)
    return Verdict(hit, certain, reason, message, rule, evidence)


def _decide(rules: Sequence[GuessRule], case: GuessCase) -> Decision | None:
    doubtful = None
    for rule in rules:
        if doubtful and not rule.direct:
            break
        if decision := rule.check(case):
            deciding = decision.rule or rule
            decision = decision._replace(reason=decision.reason or deciding.reason, rule=deciding)
            if decision.certain or not rule.direct:
                return decision
            doubtful = doubtful or decision
    return doubtful


_decide_directly = partial(_decide, [rule for rule in RULES if rule.direct])
