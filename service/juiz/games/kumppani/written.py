"""The challenges in which partners answer in secret, and the answers are revealed together."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from juiz.cards.kumppani.challenges import Challenge
from juiz.games.checks import Choice
from juiz.games.game import World
from juiz.games.kumppani import words
from juiz.games.kumppani.moves import Do
from juiz.games.kumppani.questions import NumberQuestion, SameQuestion
from juiz.games.kumppani.rounds import Round, Setting
from juiz.games.refusals import Refusal, RefusedError


class Written(Round):
    """Match and Same Answers, and the base of the other two."""

    def choices(self, seat: int) -> Iterator[Choice]:
        prompts = range(len(self.card.prompts))
        unanswered = [prompt for prompt in prompts if (seat, prompt) not in self.answers]
        if unanswered and seat not in self.done:
            yield from ((Do.ANSWER, prompt) for prompt in unanswered)
            yield Do.DONE, None

    def make(self, seat: int, kind: Do, target: Any, text: str, world: World) -> None:
        if kind is Do.DONE:
            self.done.add(seat)
        else:
            self.answers[seat, target] = text

    @property
    def outlasts_the_hourglass(self) -> bool:
        return self.setting.on_paper

    def reveal(self, world: World) -> None:
        super().reveal(world)
        for prompt, question in enumerate(self.card.prompts):
            if len(self.card.prompts) > 1:
                self.setting.feed.announce(words.QUOTED, text=question)
            for team, pair in self.pairs.items():
                one, other = (self.answers.get((seat, prompt)) for seat in pair)
                names = (self.setting.name(seat) for seat in pair)
                shown = words.side_by_side(names, (one, other))
                if one and other:
                    self._compare(team, prompt, (one, other), shown, world)
                else:
                    self.setting.feed.announce(words.UNANSWERED, answers=shown)

    def _compare(
        self, team: int, prompt: int, answers: tuple[str, str], shown: str, world: World
    ) -> None:
        verdict = world.ask(SameQuestion(self.card, prompt, *answers))
        self._call(team, prompt, " = ".join(answers), verdict)
        said = words.COUNTS if verdict.yes else words.DOES_NOT_COUNT
        self.setting.feed.announce(said, text=shown, why=verdict.message)

    def score(self, team: int) -> int | Fraction | None:
        return self._standing(team)

    def leaders(self) -> list[int]:
        best = max(map(self._standing, self.pairs))
        return [team for team in self.pairs if 0 < best == self._standing(team)]


class CompleteTheDrawings(Written):
    """The hourglass times the drawing. Naming it ends it, and the names are compared."""

    @property
    def outlasts_the_hourglass(self) -> bool:
        return True

    def may_draw(self, seat: int) -> bool:
        return any(self.choices(seat))


class ClosestAnswer(Written):
    def __init__(self, card: Challenge, setting: Setting) -> None:
        super().__init__(card, setting)
        self._numbers: dict[int, Fraction] = {}

    def make(self, seat: int, kind: Do, target: Any, text: str, world: World) -> None:
        if kind is Do.ANSWER:
            read = world.ask(NumberQuestion(text))
            if read.reason is None:
                raise RefusedError(Refusal.NOT_A_NUMBER)
            self._numbers[seat] = Fraction(read.reason)
        super().make(seat, kind, target, text, world)

    def _compare(
        self, team: int, prompt: int, answers: tuple[str, str], shown: str, world: World
    ) -> None:
        distance = words.number(self._distances()[team])
        self.setting.feed.announce(words.DISTANCE, answers=shown, distance=distance)

    def score(self, team: int) -> Fraction | None:
        return self._distances().get(team)

    def leaders(self) -> list[int]:
        distances = self._distances()
        return [team for team, apart in distances.items() if apart == min(distances.values())]

    def _distances(self) -> dict[int, Fraction]:
        return {
            team: abs(self._numbers[one] - self._numbers[other])
            for team, (one, other) in self.pairs.items()
            if one in self._numbers and other in self._numbers
        }
