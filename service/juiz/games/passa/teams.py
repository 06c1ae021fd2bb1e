"""What Cooperative and Dynamic share: one group gives the clues, and the other guesses."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from pydantic import JsonValue

from juiz.cards.labels import category_label
from juiz.games.checks import Choice
from juiz.games.game import World
from juiz.games.passa import words
from juiz.games.passa.base import PassaPalavras
from juiz.games.passa.keywords import Call, Fate, Keyword
from juiz.games.passa.moves import Do
from juiz.games.passa.stock import Stock
from juiz.games.refusals import Refusal, RefusedError
from juiz.games.values import Settings
from juiz.text import Language
from juiz_lexicon.categories import Category


@dataclass
class Goal:
    """One card to hit. Swaps and annulled hits add keywords to it; any one of them wins it."""

    category: Category
    guessers: tuple[int, ...]
    keywords: list[Keyword] = field(default_factory=list)

    @property
    def hit(self) -> Call | None:
        return next(filter(None, (keyword.hit for keyword in self.keywords)), None)

    @property
    def open(self) -> Keyword | None:
        return next((keyword for keyword in self.keywords if keyword.secret), None)


class TeamGame(PassaPalavras):
    cards_per_category: ClassVar[int]
    fewest_guessers: ClassVar[int]

    def __init__(
        self, settings: Settings, deck: JsonValue, played: Sequence[str], world: World
    ) -> None:
        seats = range(len(settings.players))
        self.givers = tuple(seat for seat in seats if seat in settings.givers)
        self.guessers = tuple(seat for seat in seats if seat not in settings.givers)
        all_seated = 0 < len(self.givers) == len(settings.givers)
        if not all_seated or len(self.guessers) < self.fewest_guessers:
            raise RefusedError(Refusal.BAD_TEAMS, guessers=self.fewest_guessers)
        super().__init__(settings, Stock.of(deck, played, self.cards_per_category))
        self.rows = dict.fromkeys(self.givers, self.stock.draw_row(world))
        self.goals = [
            Goal(category, self.guessers)
            for category in Category
            for _ in range(self.cards_per_category)
        ]
        self.started: float | None = None
        self.swaps: list[Keyword | None] = []
        """The card that was swapped, or None for the letters."""
        self.proposal: Do | None = None
        self.agreed: set[int] = set()
        self.declined = False
        self._tend(self.goals, world)
        self._new_letters(world)

    @property
    def _hits(self) -> list[Call]:
        return [hit for goal in self.goals if (hit := goal.hit)]

    def _all_goals(self) -> list[Goal]:
        return self.goals

    def _goal_of(self, keyword: Keyword) -> Goal:
        return next(goal for goal in self._all_goals() if goal.open is keyword)

    def _turn_choices(self, seat: int) -> Iterator[Choice]:
        keyword = self.current
        if keyword is None:
            waiting = filter(None, (goal.open for goal in self._all_goals()))
            by_category = {one.category: one.id for one in waiting if seat in self.givers}
            yield from ((Do.PICK, card) for card in by_category.values())
        elif seat in self.givers:
            if keyword.needs_choice:
                yield Do.CHOOSE, keyword.id
            elif self.settings.aloud:
                yield from ((Do.HIT, guesser) for guesser in self._goal_of(keyword).guessers)
            else:
                yield Do.CLUE, keyword.id
        elif keyword.shown and seat in self._goal_of(keyword).guessers:
            yield from ((Do.GUESS, keyword.id), (Do.PASS, keyword.id))

    def _side_choices(self, seat: int) -> Iterator[Choice]:
        keyword = self.current
        if keyword is None:
            return
        swaps = [Do.SWAP_CARD, Do.SWAP_LETTERS] if self.stock.categories() else [Do.SWAP_LETTERS]
        for swap in swaps:
            if swap is not self.proposal or seat not in self.agreed:
                yield swap, keyword.id
        if self.proposal:
            yield Do.DECLINE, None
        if seat in self.givers:
            if not keyword.shown and self.stock.categories():
                yield Do.UNKNOWN, keyword.id
            if keyword.chosen and not keyword.calls:
                yield Do.CHOOSE, keyword.id
            if self.settings.aloud and not keyword.needs_choice:
                yield from ((Do.ASK_CLUE, keyword.id), (Do.ASK_GUESS, keyword.id))

    def _why_not(self, seat: int, kind: str) -> Refusal:
        if kind in (Do.SWAP_CARD, Do.UNKNOWN) and not self.stock.categories():
            return Refusal.NO_CARDS
        if kind == Do.GUESS and seat in self.guessers and not (self.current and self.current.shown):
            return Refusal.NOT_NOW if self.settings.aloud else Refusal.NO_CLUES_YET
        return Refusal.NOT_NOW

    def _make(self, seat: int, kind: Do, target: Any, text: str, world: World) -> None:
        if kind is Do.DECLINE:
            self._forget_proposal()
            self.declined = True
            self.feed.announce(words.DECLINED, name=self._name(seat))
            return
        keyword = self.keywords[target]
        match kind:
            case Do.PICK:
                if self.started is None:
                    self.started = self.watch.time(world.now)
                self._turn_up(keyword)
            case Do.CLUE:
                self._give_clue(seat, keyword, text, world)
            case Do.GUESS:
                self._guess(seat, keyword, text, world, wait=False)
            case Do.PASS:
                self._pass(seat, keyword, world)
            case Do.UNKNOWN:
                self.feed.announce(words.UNKNOWN, name=self._name(seat), keyword=keyword.label)
                self._replace(keyword, Fate.UNKNOWN, world)
            case _:
                self._vote(seat, kind, keyword, world)

    def _vote(self, seat: int, swap: Do, keyword: Keyword, world: World) -> None:
        if swap is not self.proposal:
            self.proposal, self.agreed = swap, set()
            said = words.PROPOSED_CARD if swap is Do.SWAP_CARD else words.PROPOSED_LETTERS
            self.feed.announce(said, name=self._name(seat))
        self.agreed.add(seat)
        # People in one room have agreed before anyone presses the key.
        if not self.settings.aloud and len(self.agreed) < len(self.players):
            return
        if swap is Do.SWAP_CARD:
            self.swaps.append(keyword)
            self.feed.announce(words.SWAPPED, keyword=keyword.label)
            self._replace(keyword, Fate.SWAPPED, world)
        else:
            self.swaps.append(None)
            self._new_letters(world)

    def _replace(self, keyword: Keyword, fate: Fate, world: World) -> None:
        goal = self._goal_of(keyword)
        self._retire(keyword, fate)
        self._tend([goal], world)
        self._turn_up(goal.keywords[-1])

    def _turn_up(self, keyword: Keyword) -> None:
        self.current, keyword.face_down, keyword.letters = keyword, False, [self.letters]
        self._forget_proposal()
        self.feed.announce(words.PICKED, category=category_label(keyword.category))

    def _new_letters(self, world: World) -> None:
        self.letters = self.stock.draw_letters(world)
        if self.current:
            self.current.letters = [self.letters]
        self._forget_proposal()
        self.feed.announce(words.LETTERS, letters=" ".join(self.letters))

    def _forget_proposal(self) -> None:
        self.proposal, self.agreed, self.declined = None, set(), False

    def _tend(self, goals: Sequence[Goal], world: World) -> None:
        """A goal has a card in play exactly while it is not won, and the centre has cards."""
        for goal in goals:
            if goal.hit and goal.open:
                self._retire(goal.open, Fate.SPARE)
            elif not (goal.hit or goal.open) and (left := self.stock.categories()):
                category = goal.category if goal.category in left else world.draw(left)
                goal.keywords.append(self._deal(category, self.givers, world))
                goal.keywords[-1].face_down = True
        if self.current and not self.current.secret:
            self.current = None
            self._forget_proposal()

    def _mode_view(self, seat: int | None, language: Language) -> dict[str, Any]:
        return {
            "phase": "over" if self.over else "guessing" if self.current else "picking",
            "round": 1,
            "letters": self.letters,
            "givers": self.givers,
            "guessers": self._goal_of(self.current).guessers if self.current else self.guessers,
            "proposal": self.proposal and self.proposal.value,
            "swap_declined": self.declined,
        }

    def _score(self, seat: int) -> int:
        return sum(hit.seat == seat for hit in self._hits)
