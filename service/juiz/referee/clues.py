"""Rule on a text of clues: gather every rule's findings and put them into words."""

from collections.abc import Sequence

from juiz.language.phrases import Sentence
from juiz.referee import messages
from juiz.referee.bans import translation, word_bans
from juiz.referee.cutting import Piece
from juiz.referee.findings import Finding
from juiz.referee.house import HouseSpans
from juiz.referee.keywords import Keyword
from juiz.referee.rulings import Clue, ClueReason, ClueRuling, Violation
from juiz.text import Language, Text, tidy

_RANK = {reason: rank for rank, reason in enumerate(ClueReason)}


def rule_on_clues(
    keyword: Keyword,
    sentence: Sentence,
    pieces: Sequence[Piece],
    house: HouseSpans,
    letters: str,
    language: Language,
) -> ClueRuling:
    clues = tuple(
        _clue(sentence, piece, _findings(keyword, sentence, piece, house), letters, language)
        for piece in pieces
    )
    violations = [violation for clue in clues for violation in clue.violations]
    if violations:
        first = min(violations, key=lambda found: (_RANK[found.reason], not found.certain))
        certain = any(violation.certain for violation in violations)
        text = messages.CLUE_BREAKS if certain else messages.CLUE_PROBABLY_BREAKS
        message = text.format(language, why=first.message)
        reason, public = first.reason, messages.CLUE_INVALID.format(language)
    else:
        doubts = [clue.note for clue in clues if not clue.certain]
        certain, reason, public = not doubts, None, messages.CLUE_VALID.format(language)
        message = messages.CLUE_PROBABLY_VALID.format(language, why=doubts[0]) if doubts else public
    if not certain:
        message += " " + messages.TABLE_DECIDES.format(language)
    return ClueRuling(not violations, certain, reason, message, public, clues)


def _findings(
    keyword: Keyword, sentence: Sentence, piece: Piece, house: HouseSpans
) -> list[Finding]:
    findings = [
        Finding(ClueReason.HOUSE_RULING, messages.BANNED, (sentence.spelling(start, end),))
        for start, end in house.banned
        if start < piece.end and piece.start < end
    ]
    if not piece.allowed:
        for at in range(piece.start, piece.end):
            if not any(start <= at < end for start, end in house.allowed):
                findings += word_bans(keyword, sentence.words[at].spelling)
        if piece.kind and (
            whole := translation(keyword, sentence.spelling(piece.start, piece.end))
        ):
            findings.append(whole)
    # A misspelled term, or a translation, is no invention as well.
    explained = any(finding.reason for finding in findings)
    own = (f for f in piece.findings if not (explained and f.reason is ClueReason.INVENTED))
    return [*findings, *own]


def _clue(
    sentence: Sentence, piece: Piece, findings: list[Finding], letters: str, language: Language
) -> Clue:
    start, end = sentence.words[piece.start].start, sentence.words[piece.end - 1].end
    text = sentence.text[start:end]
    if not findings:
        return Clue(text, start, end, valid=True, certain=True, note=None, violations=())
    whole = sentence.spelling(piece.start, piece.end)

    def say(message: Text, finding: Finding) -> str:
        word, term = finding.evidence[0], finding.evidence[-1]
        word = tidy(text) if word == whole else word
        return message.format(
            language, word=word, term=term, initial=term, letters=" ".join(letters)
        )

    by_reason: dict[ClueReason, Violation] = {}
    for finding in sorted(findings, key=lambda finding: finding.doubt is not None):
        if finding.reason and finding.reason not in by_reason:
            by_reason[finding.reason] = Violation(
                finding.reason, say(finding.text, finding), finding.evidence, not finding.doubt
            )
    violations = tuple(sorted(by_reason.values(), key=lambda found: _RANK[found.reason]))
    deciding = [finding for finding in findings if finding.reason] or findings
    doubtful = [finding for finding in deciding if finding.doubt]
    certain = len(doubtful) < len(deciding) if violations else not doubtful
    if certain:
        note = None if violations else say(findings[0].text, findings[0])
    else:
        note = say(doubtful[0].doubt or doubtful[0].text, doubtful[0])
    return Clue(text, start, end, not violations, certain, note, violations)
