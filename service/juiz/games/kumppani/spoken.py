"""The challenges that everyone hears: Teamwork, Time Challenge, and Draw and Guess."""

import re
from collections.abc import Iterator
from typing import Any

from juiz.games.checks import Choice
from juiz.games.game import World
from juiz.games.kumppani import words
from juiz.games.kumppani.moves import Do
from juiz.games.kumppani.questions import DrawingQuestion, ListedQuestion
from juiz.games.kumppani.rounds import Round
from juiz.games.passa.words import MISS
from juiz.games.values import Overruling
from juiz_lexicon.folding import fold
from juiz_lexicon.grammar import LIST_CLOSERS

MAX_ANSWERS = 40
"""By one team, to one card."""
_SEPARATOR = re.compile("[,;]")
_LAST_TWO = re.compile(f"(.*) (?:{'|'.join(LIST_CLOSERS)}) (.*)")


class Spoken(Round):
    """A team is done when either partner says so."""

    def _may_speak(self, seat: int) -> bool:
        team = self.team_of[seat]
        said = sum(call.team == team for call in self.calls)
        return team not in self.done and said < MAX_ANSWERS

    def score(self, team: int) -> int:
        return self._standing(team)


class TimeChallenge(Spoken):
    """What is typed is shown to the other teams, who always vote."""

    def choices(self, seat: int) -> Iterator[Choice]:
        if self._may_speak(seat):
            if not self.setting.spoken:
                yield Do.SAY, None
            yield Do.DONE, None

    def make(self, seat: int, kind: Do, target: Any, text: str, world: World) -> None:
        if kind is Do.DONE:
            self.done.add(self.team_of[seat])
        else:
            self._call(self.team_of[seat], 0, text, None)
            self.setting.feed.announce(words.SAID, name=self.setting.name(seat), text=text)

    @property
    def outlasts_the_hourglass(self) -> bool:
        return False

    @property
    def needs_vote(self) -> bool:
        return True

    def may_judge(self, seat: int | None) -> bool:
        return False

    def leaders(self) -> list[int]:
        return []


class Teamwork(Spoken):
    """The referee counts what it is sure of. If the rest would decide, the other teams vote."""

    def choices(self, seat: int) -> Iterator[Choice]:
        if self._may_speak(seat) and not self.leaders():
            yield from ((Do.SAY, None), (Do.DONE, None))

    def make(self, seat: int, kind: Do, target: Any, text: str, world: World) -> None:
        team = self.team_of[seat]
        if kind is Do.DONE:
            self.done.add(team)
            return
        for answer in _listed(text)[: MAX_ANSWERS - len(self.calls)]:
            earlier = tuple(call.text for call in self.calls if call.stands is not False)
            verdict = world.ask(ListedQuestion(self.card, answer, earlier))
            call = self._call(team, 0, answer, verdict)
            call.stands = verdict.yes if verdict.certain else None
            said = {True: words.COUNTS, False: words.DOES_NOT_COUNT, None: words.IN_DOUBT}
            self.setting.feed.announce(said[call.stands], text=answer, why=verdict.message)

    @property
    def outlasts_the_hourglass(self) -> bool:
        return self.setting.spoken and self.card.checkable

    @property
    def needs_vote(self) -> bool:
        possible = sum(call.stands is not False for call in self.calls)
        unheard = self.setting.spoken and not (self.calls and self.card.checkable)
        return not self.leaders() and (unheard or possible >= self.card.needed)

    def may_judge(self, seat: int | None) -> bool:
        return True

    def leaders(self) -> list[int]:
        return [team for team in self.pairs if self._standing(team) >= self.card.needed]


class DrawAndGuess(Spoken):
    """The first guess that stands wins. Everyone watches every drawing."""

    def choices(self, seat: int) -> Iterator[Choice]:
        if self._may_speak(seat) and not self.leaders():
            team = self.team_of[seat]
            if seat != self.artists[team]:
                yield Do.GUESS, None
            elif self.setting.spoken:
                yield Do.HIT, next(other for other in self.pairs[team] if other != seat)
            yield Do.DONE, None

    def make(self, seat: int, kind: Do, target: Any, text: str, world: World) -> None:
        team, name, feed = self.team_of[seat], self.setting.name, self.setting.feed
        if kind is Do.DONE:
            self.done.add(team)
        elif kind is Do.HIT:
            self._call(team, 0, name(target), None)
            feed.announce(words.HIT, name=name(target))
        else:
            verdict = world.ask(DrawingQuestion(self.card.prompts[0], text))
            self._call(team, 0, text, verdict)
            said = words.RIGHT_GUESS if verdict.yes else MISS
            feed.announce(said, name=name(seat), text=text)
            if not verdict.certain:
                artists = tuple(self.artists.values())
                feed.whisper(artists, words.IN_DOUBT, text=text, why=verdict.message)

    @property
    def outlasts_the_hourglass(self) -> bool:
        return self.setting.spoken

    def reveal(self, world: World) -> None:
        super().reveal(world)
        self.setting.feed.announce(words.IT_WAS, secret=self.card.prompts[0])

    def may_draw(self, seat: int) -> bool:
        return seat in self.artists.values() and self._may_speak(seat)

    def sees_drawing(self, seat: int | None, artist: int) -> bool:
        return True

    def may_judge(self, seat: int | None) -> bool:
        return self.revealed or seat in self.artists.values()

    def leaders(self) -> list[int]:
        return [call.team for call in self.calls if call.stands][:1]

    def overrulings(self) -> list[Overruling]:
        return [
            Overruling(self.card.prompts[0], "accept" if call.stands else "reject", call.text)
            for call in self.calls
            if call.overruled
        ]


def _listed(text: str) -> list[str]:
    """`maçã, pera e uva` is three answers, while `Trinidad e Tobago` alone is one."""
    *answers, last = _SEPARATOR.split(text)
    two = _LAST_TWO.fullmatch(last) if answers else None
    answers += two.groups() if two else [last]
    return [answer.strip() for answer in answers if fold(answer)]
