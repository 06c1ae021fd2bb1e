"""Choose a text's clues: the cut that is kindest to the player."""

from typing import NamedTuple

from juiz.language.analysis import Span, SpanKind
from juiz.referee.clue_rule import ClueCase, ClueRule, Finding
from juiz.referee.clue_rules import RULES, multiword
from juiz.referee.segmenter import lowest_cost_cut

_CUT_RULES = [rule for rule in RULES if rule.shapes_cut]


class Segment(NamedTuple):
    """A possible clue, with the findings of the rules that shape the cut."""

    start: int
    end: int
    span: Span
    findings: list[tuple[ClueRule, Finding]]
    broken: bool

    @property
    def cost(self) -> tuple[int, ...]:
        """Fewest violations, then most words allowed, fewest doubts, and fewest clues."""
        unallowed = 0 if self.span.kind is SpanKind.ALLOWED else self.end - self.start
        doubtful = not self.broken and any(finding.doubt for _, finding in self.findings)
        return self.broken, unallowed, doubtful, 1


def choose_segments(case: ClueCase, allowed: list[Span]) -> list[Segment]:
    analysis, length = case.analysis, len(case.analysis.tokens)
    known = [_segment(case, span) for span in analysis.spans]
    candidates = known[:length] + [_segment(case, span) for span in allowed] + known[length:]
    if len(candidates) == length and not analysis.unlisted_spans:
        return candidates
    # A run that may be a name can only rescue a text, never explain why it fails.
    possible: list[Segment] = []
    for span in analysis.unlisted_spans:
        if any(word.broken for word in known[span.start : span.end]):
            segment = _segment(case, span)
            if not segment.broken:
                probable = multiword.is_probably_one_clue(analysis, span)
                (candidates if probable else possible).append(segment)
    doubted = {at for one in possible for at in range(one.start, one.end)}
    cut = lowest_cost_cut(candidates, length)
    if not doubted:
        return cut
    asks = multiword.may_hold_a_name(analysis)
    return [_doubted(one, asks) if one.broken and one.start in doubted else one for one in cut]


def _segment(case: ClueCase, span: Span) -> Segment:
    findings = [(rule, finding) for rule in _CUT_RULES for finding in rule.check(case, span)]
    broken = any(finding.violation for _, finding in findings) if findings else False
    return Segment(span.start, span.end, span, findings, broken)


def _doubted(segment: Segment, asks_model: bool) -> Segment:
    """A broken word is not surely so if it may yet be a part of a name or a title."""
    findings = [
        (rule, finding._replace(doubt=multiword.UNLESS_A_NAME, asks_model=asks_model))
        if finding.violation
        else (rule, finding)
        for rule, finding in segment.findings
    ]
    return segment._replace(findings=findings)
