"""The challenges that everyone hears: Teamwork, Time Challenge, and Draw and Guess."""

import re
from collections.abc import Iterator
from typing import Any

from juiz.games.checks import Choice
from juiz.games.game import Effects
from juiz.games.kumppani import messages
from juiz.games.kumppani.moves import KumppaniMove
from juiz.games.kumppani.questions import DrawingQuestion, ListItemQuestion
from juiz.games.kumppani.rounds import Round
from juiz.games.passa.messages import MISS
from juiz.games.values import Overruling
from juiz_lexicon.folding import fold
from juiz_lexicon.grammar import LIST_CLOSERS

MAX_ANSWERS = 40
"""By one team, to one card."""
_SEPARATOR = re.compile("[,;]")
_LAST_TWO = re.compile(f"(.*) (?:{'|'.join(LIST_CLOSERS)}) (.*)")


class SpokenRound(Round):
    """A team is done when either partner says so."""

    def _may_speak(self, seat: int) -> bool:
        team = self.team_of[seat]
        said = sum(one.team == team for one in self.submissions)
        return team not in self.done and said < MAX_ANSWERS

    def finish(self, seat: int) -> None:
        self.done.add(self.team_of[seat])


class TimeChallenge(SpokenRound):
    """What is typed is shown to the other teams, who always vote."""

    outlasts_the_hourglass = False
    needs_vote = True

    def choices(self, seat: int) -> Iterator[Choice]:
        if self._may_speak(seat):
            if not self.context.spoken:
                yield KumppaniMove.SAY, None
            yield KumppaniMove.DONE, None

    def make(self, seat: int, kind: KumppaniMove, target: Any, text: str, effects: Effects) -> None:
        self._submit(self.team_of[seat], 0, text, None).stands = None
        self.context.feed.announce(messages.SAID, name=self.context.name(seat), text=text)

    def may_judge(self, seat: int | None) -> bool:
        return False

    def leaders(self) -> list[int]:
        return []


class Teamwork(SpokenRound):
    """The referee counts what it is sure of. If the rest would decide, the other teams vote."""

    def choices(self, seat: int) -> Iterator[Choice]:
        if self._may_speak(seat) and not (self.context.legacy and self.leaders()):
            yield from ((KumppaniMove.SAY, None), (KumppaniMove.DONE, None))

    def make(self, seat: int, kind: KumppaniMove, target: Any, text: str, effects: Effects) -> None:
        team = self.team_of[seat]
        for answer in _listed(text)[: MAX_ANSWERS - len(self.submissions)]:
            earlier = tuple(one.text for one in self.submissions if one.stands is not False)
            verdict = effects.ask(ListItemQuestion(self.card, answer, earlier))
            submission = self._submit(team, 0, answer, verdict)
            submission.stands = verdict.yes if verdict.certain else None
            said = {True: messages.COUNTS, False: messages.DOES_NOT_COUNT, None: messages.IN_DOUBT}
            self.context.feed.announce(said[submission.stands], text=answer, why=verdict.message)
        # Only an answer ends the round: an overruling may yet be taken back.
        if self.leaders():
            self.finish(seat)

    @property
    def outlasts_the_hourglass(self) -> bool:
        return self.context.spoken and self.card.checkable

    @property
    def needs_vote(self) -> bool:
        possible = sum(one.stands is not False for one in self.submissions)
        typed_all = len(self.submissions) >= (1 if self.context.legacy else self.card.needed)
        unheard = self.context.spoken and not (typed_all and self.card.checkable)
        return not self.leaders() and (unheard or possible >= self.card.needed)

    def may_judge(self, seat: int | None) -> bool:
        return True

    def leaders(self) -> list[int]:
        return [team for team in self.pairs if self._standing(team) >= self.card.needed]


class DrawAndGuess(SpokenRound):
    """The first guess that stands wins. Everyone watches every drawing."""

    def choices(self, seat: int) -> Iterator[Choice]:
        if self._may_speak(seat) and not self.leaders():
            team = self.team_of[seat]
            if seat != self.artists[team]:
                yield KumppaniMove.GUESS, None
            elif self.context.spoken:
                # Whoever holds the only screen reports for every team.
                teams = self.pairs if self.context.on_paper else [team]
                yield from ((KumppaniMove.HIT, self._guesser(one)) for one in teams)
            yield KumppaniMove.DONE, None

    def finish(self, seat: int) -> None:
        super().finish(seat)
        if self.context.on_paper and not self.context.legacy:
            self.done.update(self.pairs)

    def corrections(self) -> Iterator[Choice]:
        yield from super().corrections()
        # Aloud, a guess made in time may have gone unmarked.
        if self.revealed and (self.context.spoken or self.leaders()):
            others = (team for team in self.pairs if team not in self.leaders())
            yield from ((KumppaniMove.CREDIT, self._guesser(team)) for team in others)

    def _guesser(self, team: int) -> int:
        return next(seat for seat in self.pairs[team] if seat != self.artists[team])

    def _mark_hit(self, guesser: int) -> None:
        """A hit that stands is moved, so that it can be moved back."""
        team, name = self.team_of[guesser], self.context.name(guesser)
        hit = next((one for one in self.submissions if one.stands), None)
        if hit:
            hit.team, hit.text = team, hit.text if hit.verdict else name
        else:
            self._submit(team, 0, name, None)

    def make(self, seat: int, kind: KumppaniMove, target: Any, text: str, effects: Effects) -> None:
        name, feed = self.context.name, self.context.feed
        if kind is not KumppaniMove.GUESS:
            self._mark_hit(target)
            said = messages.HIT if kind is KumppaniMove.HIT else messages.CREDITED
            feed.announce(said, name=name(seat), hitter=name(target))
        else:
            verdict = effects.ask(DrawingQuestion(self.card.prompts[0], text))
            self._submit(self.team_of[seat], 0, text, verdict)
            said = messages.RIGHT_GUESS if verdict.yes else MISS
            feed.announce(said, name=name(seat), text=text)
            if not verdict.certain:
                artists = tuple(self.artists.values())
                feed.whisper(artists, messages.IN_DOUBT, text=text, why=verdict.message)

    @property
    def outlasts_the_hourglass(self) -> bool:
        return self.context.spoken if self.context.legacy else self.context.on_paper

    def reveal(self, effects: Effects) -> None:
        super().reveal(effects)
        self.context.feed.announce(messages.IT_WAS, secret=self.card.prompts[0])

    def may_draw(self, seat: int) -> bool:
        return seat in self.artists.values() and self._may_speak(seat)

    def sees_drawing(self, seat: int | None, artist: int) -> bool:
        return True

    def may_judge(self, seat: int | None) -> bool:
        return self.revealed or seat in self.artists.values()

    def leaders(self) -> list[int]:
        return [one.team for one in self.submissions if one.stands][:1]

    def overrulings(self) -> list[Overruling]:
        return [
            Overruling(
                self.card.prompts[0], "accept" if submission.stands else "reject", submission.text
            )
            for submission in self.submissions
            if submission.overruled
        ]


def _listed(text: str) -> list[str]:
    """`maçã, pera e uva` is three answers, while `Trinidad e Tobago` alone is one."""
    *answers, last = _SEPARATOR.split(text)
    two = _LAST_TWO.fullmatch(last) if answers else None
    answers += two.groups() if two else [last]
    return [answer.strip() for answer in answers if fold(answer)]
