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
    unlikely = []
    for span in analysis.unlisted_spans:
        if any(word.broken for word in known[span.start : span.end]):
            if not multiword.is_probably_one_clue(analysis, span):
                unlikely.append(span)
            elif not (segment := _segment(case, span)).broken:
                candidates.append(segment)
    return _with_doubts(lowest_cost_cut(candidates, length), unlikely)


def _segment(case: ClueCase, span: Span) -> Segment:
    findings = [(rule, finding) for rule in _CUT_RULES for finding in rule.check(case, span)]
    broken = any(finding.violation for _, finding in findings) if findings else False
    return Segment(span.start, span.end, span, findings, broken)


def _with_doubts(cut: list[Segment], unlikely: list[Span]) -> list[Segment]:
    """A broken word is not surely so if, with a clue that stands, it may yet form a name."""
    standing = {at for one in cut if not one.broken for at in range(one.start, one.end)}
    doubted = {
        at
        for span in unlikely
        if span.start in standing and span.kind is not SpanKind.ENTITY
        for at in range(span.start + 1, span.end)
    }
    return [
        _doubted(one) if one.start in doubted and one.span.kind is SpanKind.WORD else one
        for one in cut
    ]


def _doubted(segment: Segment) -> Segment:
    findings = [
        (rule, finding._replace(doubt=multiword.MAYBE_CONTINUES) if finding.violation else finding)
        for rule, finding in segment.findings
    ]
    return segment._replace(findings=findings)
