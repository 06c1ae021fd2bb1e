"""Put a verdict into a language: the replies of the routes and of the public methods."""

from juiz.referee.clues import VALID
from juiz.referee.rulings import (
    Clue,
    ClueReason,
    ClueRuling,
    GuessReason,
    GuessRuling,
    MatchReason,
    MatchRuling,
    Violation,
)
from juiz.referee.verdict import ClueVerdict, Verdict
from juiz.text import Text

# By (upheld, certain).
_PUBLIC_CLUE = {
    (True, True): VALID,
    (False, True): Text("Dica inválida.", "Invalid clue."),
    (True, False): Text("Parece valer; a mesa decide.", "Probably valid; the table decides."),
    (False, False): Text(
        "Parece não valer; a mesa decide.", "Probably invalid; the table decides."
    ),
}
_PUBLIC_GUESS = {
    (True, True): Text("Acertou!", "Correct!"),
    (False, True): Text("Não acertou.", "Not it."),
    (True, False): Text(
        "Parece que acertou; a mesa decide.", "Probably correct; the table decides."
    ),
    (False, False): Text(
        "Parece que não acertou; a mesa decide.", "Probably not it; the table decides."
    ),
}
_ANY_CLUE = Text(
    "A dica começa com uma letra da rodada, existe em português e não entrega a palavra-chave.",
    "A clue starts with a drawn letter, exists in Portuguese and does not give the keyword away.",
)
_ANY_MATCH = Text(
    "Duas respostas são iguais quando nomeiam a mesma coisa, com estas ou outras palavras.",
    "Two answers are the same when they name the same thing, in these words or others.",
)


def word_clue(verdict: Verdict, language: str) -> ClueRuling:
    return ClueRuling(
        verdict.upheld,
        verdict.certain,
        ClueReason(verdict.reason) if verdict.reason else None,
        verdict.message.format(language),
        _PUBLIC_CLUE[verdict.upheld, verdict.certain].side(language),
        tuple([_clue(clue, language) for clue in verdict.clues]),
        (verdict.rule.statement if verdict.rule else _ANY_CLUE).side(language),
    )


def word_guess(verdict: Verdict, language: str) -> GuessRuling:
    return GuessRuling(
        verdict.upheld,
        verdict.certain,
        GuessReason(str(verdict.reason)),
        verdict.message.format(language),
        _PUBLIC_GUESS[verdict.upheld, verdict.certain].side(language),
        verdict.evidence,
        verdict.rule.statement.side(language) if verdict.rule else "",
    )


def word_match(verdict: Verdict, language: str) -> MatchRuling:
    reason, message = MatchReason(str(verdict.reason)), verdict.message.format(language)
    rule = _ANY_MATCH.side(language)
    return MatchRuling(verdict.upheld, verdict.certain, reason, message, verdict.evidence, rule)


def _clue(clue: ClueVerdict, language: str) -> Clue:
    violations = [
        Violation(ClueReason(one.reason), one.message.format(language), one.evidence, one.certain)
        for one in clue.violations
    ]
    note = clue.note.message.format(language) if clue.note else None
    return Clue(
        clue.text, clue.start, clue.end, not violations, clue.certain, note, tuple(violations)
    )
