"""Rule on a text of clues: cut it, and gather every rule's findings on each clue."""

from juiz.language.analysis import SpanKind
from juiz.language.analyzer import Analyzer
from juiz.referee.clue_rule import ClueCase, ClueRule, Finding
from juiz.referee.clue_rules import RULES, multiword
from juiz.referee.rule import Rule
from juiz.referee.segments import Segment, choose_segments
from juiz.referee.verdict import ClueVerdict, Verdict
from juiz.text import Message, Text, tidy

VALID = Text("Dica válida.", "Valid clue.")
_STANDS = Text("Dica válida: {why}", "Valid clue: {why}")
_PROBABLY_VALID = Text("Parece valer: {why}", "Probably valid: {why}")
_BREAKS = Text("Não vale: {why}", "Not allowed: {why}")
_PROBABLY_BREAKS = Text("Parece não valer: {why}", "Probably not allowed: {why}")

Findings = list[tuple[ClueRule, Finding]]

_BANS = [rule for rule in RULES if not rule.shapes_cut]
_PRECEDENCE: dict[Rule | None, int] = {rule: rank for rank, rule in enumerate(RULES)}


def judge_clues(analyzer: Analyzer, case: ClueCase) -> Verdict:
    """The analysis goes deeper only where that could change the verdict."""
    allowed = [analyzer.span(case.analysis, *run, SpanKind.ALLOWED) for run in case.allowed]
    segments = choose_segments(case, allowed)
    if any(segment.broken for segment in segments):
        case = case._replace(analysis=analyzer.with_unlisted_spans(case.analysis))
        segments = choose_segments(case, allowed) if case.analysis.unlisted_spans else segments
    findings = [_findings(case, segment) for segment in segments]
    verdict = _verdict(case, segments, findings)
    if verdict.certain or not _turns_on_model(case, segments, findings):
        return verdict
    case = case._replace(analysis=analyzer.with_model(case.analysis))
    segments = choose_segments(case, allowed)
    findings = [_findings(case, segment) for segment in segments]
    return _verdict(case, segments, findings)._replace(certain=False)


def _turns_on_model(case: ClueCase, segments: list[Segment], findings: list[Findings]) -> bool:
    terms = (multiword.has_doubtful_head(case.analysis, segment.span) for segment in segments)
    return any(terms) or any(finding.asks_model for some in findings for _, finding in some)


def _verdict(case: ClueCase, segments: list[Segment], findings: list[Findings]) -> Verdict:
    clues = tuple([_clue(case, *pair) for pair in zip(segments, findings, strict=True)])
    if violations := [violation for clue in clues for violation in clue.violations]:
        first = min(violations, key=lambda found: (_PRECEDENCE[found.rule], not found.certain))
        certain = any(violation.certain for violation in violations)
        message = (_BREAKS if certain else _PROBABLY_BREAKS).bind(why=first.message)
        return Verdict(False, certain, first.reason, message, first.rule, clues=clues)
    notes = [clue.note for clue in clues if clue.note]
    if doubt := next((note for note in notes if not note.certain), None):
        message = _PROBABLY_VALID.bind(why=doubt.message)
        return Verdict(True, False, None, message, doubt.rule, clues=clues)
    # What a ban has to say of a clue that stands is what someone would have objected.
    if cleared := next((note for note in notes if note.rule in _BANS), None):
        return Verdict(
            True, True, None, _STANDS.bind(why=cleared.message), cleared.rule, clues=clues
        )
    return Verdict(True, True, None, VALID.bind(), clues=clues)


def _findings(case: ClueCase, segment: Segment) -> Findings:
    bans = [(rule, finding) for rule in _BANS for finding in rule.check(case, segment.span)]
    if any(finding.violation for _, finding in bans):
        return bans + [found for found in segment.findings if not found[0].last_resort]
    return bans + segment.findings


def _clue(case: ClueCase, segment: Segment, findings: Findings) -> ClueVerdict:
    tokens = case.analysis.tokens
    start, end = tokens[segment.start].start, tokens[segment.end - 1].end
    typed = case.analysis.text[start:end]
    if not findings:
        return ClueVerdict(typed, start, end)

    def verdict(rule: ClueRule, finding: Finding, text: Text) -> Verdict:
        word, term = finding.evidence[0], finding.evidence[-1]
        word = tidy(typed) if word == segment.span.phrase.spelling else word
        message = Message(text, {"word": word, "term": term, "letters": " ".join(case.letters)})
        upheld, certain = not finding.violation, not finding.doubt
        return Verdict(upheld, certain, rule.reason, message, rule, finding.evidence)

    broken = [found for found in findings if found[1].violation]
    violations: dict[ClueRule, Verdict] = {}
    for rule, finding in sorted(broken, key=lambda f: (_PRECEDENCE[f[0]], bool(f[1].doubt))):
        if rule not in violations:
            violations[rule] = verdict(rule, finding, finding.text)
    doubts = [found for found in broken or findings if found[1].doubt]
    certain = len(doubts) < len(broken) if broken else not doubts
    note = None
    if not (broken and certain):
        rule, finding = (doubts or findings)[0]
        note = verdict(rule, finding, finding.doubt or finding.text)
    return ClueVerdict(typed, start, end, certain, note, tuple(violations.values()))
