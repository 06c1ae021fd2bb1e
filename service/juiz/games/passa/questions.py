"""What the game asks the referee. Answers are kept in both languages, for a mixed table."""

from dataclasses import dataclass
from typing import Any

from juiz.games.game import LoggedRuling
from juiz.games.passa import messages
from juiz.games.passa.keywords import DealtKeyword
from juiz.referee.referee import Referee
from juiz.referee.requests import InvalidRequestError
from juiz.referee.rulings import ClueReason
from juiz.text import LANGUAGES, Text
from juiz_lexicon.categories import Category


@dataclass(frozen=True)
class ValidClueQuestion:
    keyword: DealtKeyword
    text: str
    letters: str

    def put_to(self, referee: Referee) -> LoggedRuling:
        pt, en = (
            referee.validate_clue(clue=self.text, letters=self.letters, **fields)
            for fields in _requests(self.keyword)
        )
        # A wrong letter is forgiven only when the whole text is taken for one name.
        whole = pt.reason is ClueReason.WRONG_LETTER
        return LoggedRuling(
            yes=pt.valid,
            certain=pt.certain,
            reason=pt.reason and pt.reason.value,
            message=Text(pt.message, en.message),
            disputed=() if whole else tuple(clue.text for clue in pt.clues if not clue.valid),
        )


@dataclass(frozen=True)
class HitQuestion:
    keyword: DealtKeyword
    text: str

    def put_to(self, referee: Referee) -> LoggedRuling:
        pt, en = (referee.judge_guess(guess=self.text, **f) for f in _requests(self.keyword))
        message = Text(pt.message, en.message)
        return LoggedRuling(yes=pt.hit, certain=pt.certain, reason=pt.reason.value, message=message)


@dataclass(frozen=True)
class ChoiceQuestion:
    """Whether the answer chosen for a description belongs in the card's category."""

    category: Category
    text: str

    def put_to(self, referee: Referee) -> LoggedRuling:
        try:
            options = referee.read_keyword(self.text, self.category)[0].options
        except InvalidRequestError:
            options = ()
        senses = [sense for option in options for sense in option.senses]
        categories = referee.portuguese.lexicon.categories
        fits = any(self.category in categories(sense.concept) for sense in senses)
        message = (
            messages.CHOICE_FITS
            if fits
            else messages.MISFIT
            if senses
            else messages.UNLISTED_CHOICE
        )
        return LoggedRuling(yes=fits, certain=bool(senses), reason=None, message=message)


def _requests(keyword: DealtKeyword) -> list[dict[str, Any]]:
    fields = {"keyword": keyword.text, "category": keyword.category, "chosen": keyword.chosen}
    return [{**fields, "language": language} for language in LANGUAGES]
