"""The challenges in which partners answer in secret, and the answers are revealed together."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from juiz.cards.kumppani.challenges import Challenge
from juiz.games.checks import Choice
from juiz.games.game import Effects
from juiz.games.kumppani import messages
from juiz.games.kumppani.moves import KumppaniMove
from juiz.games.kumppani.people import player_named
from juiz.games.kumppani.questions import NumberQuestion, SameAnswerQuestion, SamePlayerQuestion
from juiz.games.kumppani.rounds import Round, RoundContext
from juiz.games.refusals import GameRefusal, RefusedError


class WrittenRound(Round):
    """Match and Same Answers, and the base of the other two."""

    def choices(self, seat: int) -> Iterator[Choice]:
        prompts = range(len(self.card.prompts))
        unanswered = [prompt for prompt in prompts if (seat, prompt) not in self.answers]
        if unanswered and seat not in self.done:
            yield from ((KumppaniMove.ANSWER, prompt) for prompt in unanswered)
            yield KumppaniMove.DONE, None

    def make(self, seat: int, kind: KumppaniMove, target: Any, text: str, effects: Effects) -> None:
        self.answers[seat, target] = text

    @property
    def outlasts_the_hourglass(self) -> bool:
        return self.context.on_paper

    def reveal(self, effects: Effects) -> None:
        super().reveal(effects)
        blanks = []
        for prompt, question in enumerate(self.card.prompts):
            if len(self.card.prompts) > 1:
                self.context.feed.announce(messages.QUOTED, text=question)
            for team, pair in self.pairs.items():
                one, other = (self.answers.get((seat, prompt)) for seat in pair)
                names = (self.context.name(seat) for seat in pair)
                shown = messages.side_by_side(names, (one, other))
                if one and other:
                    self._compare(team, prompt, (one, other), shown, effects)
                else:
                    self.context.feed.announce(messages.UNANSWERED, answers=shown)
                    blanks.append((team, prompt, shown))
        for blank in blanks:
            self._leave_blank(*blank)

    def _leave_blank(self, team: int, prompt: int, shown: str) -> None:
        """The table may accept it: an answer may have been on paper, or on a phone that died."""
        self._submit(team, prompt, shown, None).stands = False

    def _compare(
        self, team: int, prompt: int, answers: tuple[str, str], shown: str, effects: Effects
    ) -> None:
        names, pair = list(map(self.context.name, self.context.seats)), self.pairs[team]
        one = player_named(answers[0], names, *pair)
        other = player_named(answers[1], names, *reversed(pair))
        verdict = effects.ask(
            SamePlayerQuestion(one, other)
            if one and other and not self.card.must_be_correct
            else SameAnswerQuestion(self.card, prompt, one or answers[0], other or answers[1])
        )
        self._submit(team, prompt, " = ".join(answers), verdict)
        said = messages.COUNTS if verdict.yes else messages.DOES_NOT_COUNT
        self.context.feed.announce(said, text=shown, why=verdict.message)

    def leaders(self) -> list[int]:
        best = max(map(self._standing, self.pairs))
        return [team for team in self.pairs if 0 < best == self._standing(team)]


class CompleteTheDrawings(WrittenRound):
    """The hourglass times the drawing. Naming it ends it, and the names are compared."""

    outlasts_the_hourglass = True

    def may_draw(self, seat: int) -> bool:
        return any(self.choices(seat))


class ClosestAnswer(WrittenRound):
    def __init__(self, card: Challenge, context: RoundContext) -> None:
        super().__init__(card, context)
        self._numbers: dict[int, Fraction] = {}

    def make(self, seat: int, kind: KumppaniMove, target: Any, text: str, effects: Effects) -> None:
        read = effects.ask(NumberQuestion(text))
        if read.detail is None:
            raise RefusedError(GameRefusal.NOT_A_NUMBER)
        self._numbers[seat] = Fraction(read.detail)
        super().make(seat, kind, target, text, effects)

    def _compare(
        self, team: int, prompt: int, answers: tuple[str, str], shown: str, effects: Effects
    ) -> None:
        distance = messages.number(self._distances()[team])
        self.context.feed.announce(messages.DISTANCE, answers=shown, distance=distance)
        self._submit(team, prompt, shown, None)

    def _leave_blank(self, team: int, prompt: int, shown: str) -> None:
        """Without both numbers there is no distance to accept."""

    def score(self, team: int) -> Fraction | None:
        return self._distances().get(team)

    def leaders(self) -> list[int]:
        distances = {
            team: apart for team, apart in self._distances().items() if self._standing(team)
        }
        return [team for team, apart in distances.items() if apart == min(distances.values())]

    def _distances(self) -> dict[int, Fraction]:
        return {
            team: abs(self._numbers[one] - self._numbers[other])
            for team, (one, other) in self.pairs.items()
            if one in self._numbers and other in self._numbers
        }
