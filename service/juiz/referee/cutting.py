"""Cut a text into clues, in the way that is kindest to the player."""

from collections.abc import Iterable
from typing import NamedTuple

from juiz.language.phrases import LONGEST_UNLISTED, Kind, Run, Sentence
from juiz.language.pipeline import Pipeline
from juiz.language.portuguese import Portuguese
from juiz.referee import messages
from juiz.referee.findings import Finding
from juiz.referee.foreignness import run_finding, word_finding
from juiz.referee.letters import letter_finding
from juiz.referee.rulings import ClueReason

_NOUNS = ("NOUN", "PROPN")


class Piece(NamedTuple):
    """A possible clue, with what can be said of it without the keyword."""

    start: int
    end: int
    findings: tuple[Finding, ...]
    kind: Kind | None = None
    allowed: bool = False

    @property
    def broken(self) -> bool:
        return any(finding.reason for finding in self.findings)

    @property
    def doubtful(self) -> bool:
        return any(finding.doubt for finding in self.findings)


class Cutter:
    def __init__(
        self, portuguese: Portuguese, pipeline: Pipeline, sentence: Sentence, letters: str
    ) -> None:
        self._portuguese = portuguese
        self._pipeline = pipeline
        self._sentence = sentence
        self._letters = letters

    def cut(self, allowed: Iterable[tuple[int, int]]) -> list[Piece]:
        """`allowed` holds the spans that the table lets pass."""
        phrases, sentence = self._portuguese.phrases, self._sentence
        runs = [self._allowed(start, end) for start, end in allowed]
        runs += map(self._run, phrases.known(sentence))
        for run in runs:
            if run.end - run.start == len(sentence.words) and not run.broken and not run.doubtful:
                return [run]
        pieces = [self._word(at) for at in range(len(sentence.words))] + runs
        best = self._kindest(pieces)
        if not any(piece.broken for piece in best):
            return best
        # A run that may be a name can only rescue a text, never explain why it fails.
        broken = [piece.start for piece in pieces[: len(sentence.words)] if piece.broken]
        starts = [
            piece.start
            for piece in pieces[: len(sentence.words) - 1]
            if all(finding.reason is not ClueReason.WRONG_LETTER for finding in piece.findings)
            and any(0 <= at - piece.start < LONGEST_UNLISTED for at in broken)
        ]
        possible = map(self._run, filter(self._may_rescue, phrases.possible(sentence, starts)))
        best = self._kindest(pieces + [piece for piece in possible if not piece.broken])
        # With a sure violation elsewhere, the model's opinion could change nothing.
        if not any(piece.broken and not piece.doubtful for piece in best):
            best = self._without_false_terms(best, pieces)
        return [self._doubt_continuation(best, at) for at in range(len(best))]

    def _piece(self, start: int, end: int, kind: Kind | None, finding: Finding | None) -> Piece:
        letter = letter_finding(self._sentence, start, end, kind, self._letters)
        return Piece(start, end, tuple(filter(None, (letter, finding))), kind)

    def _word(self, at: int) -> Piece:
        spelling = self._sentence.words[at].spelling
        return self._piece(at, at + 1, None, word_finding(self._portuguese.origins, spelling))

    def _run(self, run: Run) -> Piece:
        spelling = self._sentence.spelling(run.start, run.end)
        return self._piece(*run, run_finding(run.kind, spelling))

    def _allowed(self, start: int, end: int) -> Piece:
        remark = Finding(None, messages.NOTE_ALLOWED, (self._sentence.spelling(start, end),))
        return self._piece(start, end, None, remark)._replace(allowed=True)

    def _may_rescue(self, run: Run) -> bool:
        """Quotation marks do not turn one foreign word into a name."""
        alone = self._word(run.start).findings if run.end == run.start + 1 else ()
        return not any(found.reason is ClueReason.FOREIGN and not found.doubt for found in alone)

    def _kindest(self, pieces: list[Piece]) -> list[Piece]:
        """Fewest violations, then most words allowed, fewest doubts, and fewest clues."""
        if len(pieces) == len(self._sentence.words):
            return pieces
        costs = {0: (0, 0, 0, 0)}
        last: dict[int, Piece] = {}
        for piece in sorted(pieces, key=lambda piece: piece.end):
            broken, unallowed, doubtful, count = costs[piece.start]
            cost = (
                broken + piece.broken,
                unallowed + (0 if piece.allowed else piece.end - piece.start),
                doubtful + (piece.doubtful and not piece.broken),
                count + 1,
            )
            if piece.end not in costs or cost < costs[piece.end]:
                costs[piece.end], last[piece.end] = cost, piece
        best = [last[len(self._sentence.words)]]
        while best[-1].start:
            best.append(last[best[-1].start])
        return best[::-1]

    def _without_false_terms(self, best: list[Piece], words: list[Piece]) -> list[Piece]:
        """The pipeline tells "caldo de peixe", which may be a term, from "gosta de peixe"."""
        unsure = [
            piece
            for piece in best
            if piece.kind is Kind.TERM_SHAPE
            and not self._portuguese.phrases.is_only_noun(self._sentence.words[piece.start])
        ]
        if not unsure:
            return best
        tokens = self._pipeline.read(self._sentence.text)
        verbal = [piece for piece in unsure if tokens[piece.start].word_class not in _NOUNS]
        kept: list[Piece] = []
        for piece in best:
            kept += map(_doubted, words[piece.start : piece.end]) if piece in verbal else [piece]
        return kept

    def _doubt_continuation(self, pieces: list[Piece], at: int) -> Piece:
        piece = pieces[at]
        follows_valid = piece.broken and piece.kind is None and at and not pieces[at - 1].broken
        if follows_valid and self._portuguese.phrases.may_continue(self._sentence, piece.start):
            return _doubted(piece)
        return piece


def _doubted(piece: Piece) -> Piece:
    findings = (
        finding._replace(doubt=messages.NOTE_MAYBE_CONTINUES) if finding.reason else finding
        for finding in piece.findings
    )
    return piece._replace(findings=tuple(findings))
