"""What the game asks the referee."""

from dataclasses import dataclass

from juiz.games.log import LoggedRuling
from juiz.games.passa import messages
from juiz.games.passa.keywords import DealtKeyword
from juiz.referee.referee import Referee
from juiz.referee.rulings import ClueReason
from juiz_lexicon.categories import Category


@dataclass(frozen=True)
class ValidClueQuestion:
    keyword: DealtKeyword
    text: str
    letters: str

    def put_to(self, referee: Referee) -> LoggedRuling:
        card = self.keyword
        verdict = referee.rule_on_clue(
            card.text, self.text, self.letters, card.category, card.chosen
        )
        # A wrong letter is forgiven only when the whole text is taken for one name.
        broken = () if verdict.reason == ClueReason.WRONG_LETTER else verdict.clues
        return LoggedRuling.of(verdict, tuple(clue.text for clue in broken if clue.violations))


@dataclass(frozen=True)
class HitQuestion:
    keyword: DealtKeyword
    text: str

    def put_to(self, referee: Referee) -> LoggedRuling:
        card = self.keyword
        return LoggedRuling.of(
            referee.rule_on_guess(card.text, self.text, card.category, card.chosen)
        )


@dataclass(frozen=True)
class ChoiceQuestion:
    """Whether the answer chosen for a description belongs in the card's category."""

    category: Category
    text: str

    def put_to(self, referee: Referee) -> LoggedRuling:
        fits = referee.fits_category(self.text, self.category)
        why = {True: messages.CHOICE_FITS, False: messages.MISFIT, None: messages.UNLISTED_CHOICE}
        return LoggedRuling(
            yes=bool(fits), certain=fits is not None, detail=None, message=why[fits]
        )
