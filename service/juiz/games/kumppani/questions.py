"""What the game asks the referee."""

from dataclasses import dataclass

from juiz.cards.kumppani.challenges import Challenge
from juiz.cards.kumppani.fitting import fit
from juiz.games.kumppani import messages
from juiz.games.log import LoggedRuling
from juiz.language.numbers import read_amount
from juiz.referee.referee import Referee
from juiz.text import Text, worded


@dataclass(frozen=True)
class SameAnswerQuestion:
    """Whether a pair gave one answer and, if the card demands it, a right one."""

    card: Challenge
    prompt: int
    one: str
    other: str

    def put_to(self, referee: Referee) -> LoggedRuling:
        same = LoggedRuling.of(referee.rule_on_answers(self.one, self.other))
        if not (same.yes and self.card.must_be_correct):
            return same
        fits = (_fitting(referee, self.card, self.prompt, text) for text in (self.one, self.other))
        right = max(fits, key=lambda verdict: (verdict.yes, verdict.certain))
        both = Text(*map(" ".join, zip(same.message, right.message, strict=True)))
        certain = right.certain and (same.certain or not right.yes)
        return LoggedRuling(yes=right.yes, certain=certain, detail=right.detail, message=both)


@dataclass(frozen=True)
class SamePlayerQuestion:
    """Two players' names are never typos of each other."""

    one: str
    other: str

    def put_to(self, referee: Referee) -> LoggedRuling:
        same = self.one == self.other
        said = messages.SAME_PLAYER if same else messages.TWO_PLAYERS
        message = worded(said, name=self.one, one=self.one, other=self.other)
        return LoggedRuling(yes=same, certain=True, detail=None, message=message)


@dataclass(frozen=True)
class ListItemQuestion:
    """Whether an answer adds one to a team's count."""

    card: Challenge
    text: str
    earlier: tuple[str, ...]

    def put_to(self, referee: Referee) -> LoggedRuling:
        for said in self.earlier:
            if (ruling := referee.match_answers(a=self.text, b=said)).same:
                message = worded(messages.REPEATED, text=said)
                return LoggedRuling(
                    yes=False, certain=ruling.certain, detail="repeated", message=message
                )
        return _fitting(referee, self.card, 0, self.text)


@dataclass(frozen=True)
class DrawingQuestion:
    secret: str
    guess: str

    def put_to(self, referee: Referee) -> LoggedRuling:
        return LoggedRuling.of(referee.rule_on_guess(self.secret, self.guess))


@dataclass(frozen=True)
class NumberQuestion:
    """The ruling's `detail` is the number as a fraction, so that a replay need not read it."""

    text: str

    def put_to(self, referee: Referee) -> LoggedRuling:
        amount = read_amount(self.text)
        if amount is None:
            return LoggedRuling(yes=False, certain=True, detail=None, message=Text("", ""))
        shown = messages.number(amount.value)
        return LoggedRuling(yes=True, certain=True, detail=str(amount.value), message=shown)


def _fitting(referee: Referee, card: Challenge, prompt: int, text: str) -> LoggedRuling:
    found = fit(referee, card, prompt, text)
    message = found.why.in_both_languages()
    if card.checkable and not found.certain:
        message = worded(messages.PROBABLY, why=message)
    reason = "fits" if found.yes else "does_not_fit"
    return LoggedRuling(yes=found.yes, certain=found.certain, detail=reason, message=message)
