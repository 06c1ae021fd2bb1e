"""What Cooperative and Dynamic share: one group gives the clues, and the other guesses."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from juiz.cards.labels import category_label
from juiz.games.checks import Choice
from juiz.games.game import Effects
from juiz.games.log import Setup
from juiz.games.passa import messages
from juiz.games.passa.base import PassaPalavras
from juiz.games.passa.keywords import Attempt, DealtKeyword, Fate
from juiz.games.passa.moves import PassaMove
from juiz.games.passa.stock import PassaStock
from juiz.games.refusals import GameRefusal, RefusedError
from juiz.text import Language
from juiz_lexicon.categories import Category


@dataclass
class Goal:
    """One card to hit. Swaps and annulled hits add keywords to it; any one of them wins it."""

    category: Category
    guessers: tuple[int, ...]
    keywords: list[DealtKeyword] = field(default_factory=list)

    @property
    def won_by(self) -> DealtKeyword | None:
        return next((keyword for keyword in self.keywords if keyword.hit), None)

    @property
    def hit(self) -> Attempt | None:
        return card.hit if (card := self.won_by) else None

    @property
    def unrevealed(self) -> DealtKeyword | None:
        return next((keyword for keyword in self.keywords if keyword.secret), None)

    @property
    def open(self) -> DealtKeyword | None:
        return None if self.won_by else self.unrevealed


class TeamGame(PassaPalavras):
    cards_per_category: ClassVar[int]
    fewest_guessers: ClassVar[int]

    def __init__(self, setup: Setup, effects: Effects) -> None:
        settings = setup.settings
        seats = range(len(settings.players))
        self.givers = tuple(seat for seat in seats if seat in settings.givers)
        self.guessers = tuple(seat for seat in seats if seat not in settings.givers)
        all_seated = 0 < len(self.givers) == len(settings.givers)
        if not all_seated or len(self.guessers) < self.fewest_guessers:
            raise RefusedError(GameRefusal.BAD_TEAMS, guessers=self.fewest_guessers)
        super().__init__(setup, PassaStock.of(setup.deck, setup.played, self.cards_per_category))
        self.rows = dict.fromkeys(self.givers, self.stock.draw_row(effects))
        copies = range(self.cards_per_category)
        self.goals = [Goal(category, self.guessers) for category in Category for _ in copies]
        self.started: float | None = None
        self.swaps: list[DealtKeyword | None] = []
        """The card that was swapped, or None for the letters."""
        self.proposal: PassaMove | None = None
        self.agreed: set[int] = set()
        self.declined = False
        self.interrupted: DealtKeyword | None = None
        """The card that was being played when an overruling set it aside."""
        self._refill(self.goals, effects)
        self._new_letters(effects)

    def scene(self) -> Hashable:
        return self.current and self.current.id, len(self.swaps), self.over

    @property
    def _hits(self) -> list[Attempt]:
        return [hit for goal in self.goals if (hit := goal.hit)]

    def _all_goals(self) -> list[Goal]:
        return self.goals

    def _guessers_of(self, keyword: DealtKeyword) -> Sequence[int]:
        goals = (goal for goal in self._all_goals() if keyword in goal.keywords)
        return next((goal.guessers for goal in goals), ())

    def _turn_choices(self, seat: int) -> Iterator[Choice]:
        keyword = self.current
        if keyword is None:
            waiting = filter(None, (goal.open for goal in self._all_goals()))
            by_category = {one.category: one.id for one in waiting if seat in self.givers}
            yield from ((PassaMove.PICK, card) for card in by_category.values())
        elif seat in self.givers:
            if keyword.needs_choice:
                yield PassaMove.CHOOSE, keyword.id
            elif self.settings.aloud:
                yield from ((PassaMove.HIT, guesser) for guesser in self._guessers_of(keyword))
            else:
                yield PassaMove.CLUE, keyword.id
        elif keyword.shown and seat in self._guessers_of(keyword):
            yield from ((PassaMove.GUESS, keyword.id), (PassaMove.PASS, keyword.id))

    def _side_choices(self, seat: int) -> Iterator[Choice]:
        keyword = self.current
        if keyword is None:
            return
        swaps = [PassaMove.SWAP_CARD] if self.stock.categories() else []
        for swap in (*swaps, PassaMove.SWAP_LETTERS):
            if swap is not self.proposal or seat not in self.agreed:
                yield swap, keyword.id
        if self.proposal:
            yield PassaMove.DECLINE, None
        if seat in self.givers:
            if not keyword.shown and self.stock.categories():
                yield PassaMove.UNKNOWN, keyword.id
            if keyword.chosen and not keyword.attempts:
                yield PassaMove.CHOOSE, keyword.id
            if self.settings.aloud and not keyword.needs_choice:
                yield from ((PassaMove.ASK_CLUE, keyword.id), (PassaMove.ASK_GUESS, keyword.id))

    def _why_not(self, seat: int, kind: str) -> GameRefusal:
        if kind in (PassaMove.SWAP_CARD, PassaMove.UNKNOWN) and not self.stock.categories():
            return GameRefusal.NO_CARDS
        clued = self.current and self.current.shown
        if kind == PassaMove.GUESS and seat in self.guessers and not clued:
            return GameRefusal.NOT_NOW if self.settings.aloud else GameRefusal.NO_CLUES_YET
        return GameRefusal.NOT_NOW

    def _make(self, seat: int, kind: PassaMove, target: Any, text: str, effects: Effects) -> None:
        if kind is PassaMove.DECLINE:
            self._forget_proposal()
            self.declined = True
            self.feed.announce(messages.DECLINED, name=self._name(seat))
            return
        keyword = self.keywords[target]
        match kind:
            case PassaMove.PICK:
                if self.started is None:
                    self.started = self.watch.time(effects.now)
                self._turn_up(keyword)
            case PassaMove.CLUE:
                self._give_clue(seat, keyword, text, effects)
            case PassaMove.GUESS:
                self._guess(seat, keyword, text, effects, wait=False)
            case PassaMove.PASS:
                self._pass(seat, keyword, effects)
            case PassaMove.UNKNOWN:
                self.feed.announce(messages.UNKNOWN, name=self._name(seat), keyword=keyword.label)
                self._replace(keyword, Fate.UNKNOWN, effects)
            case _:
                self._vote(seat, kind, keyword, effects)

    def _vote(self, seat: int, swap: PassaMove, keyword: DealtKeyword, effects: Effects) -> None:
        if swap is not self.proposal:
            self.proposal, self.agreed = swap, set()
            said = (
                messages.PROPOSED_CARD if swap is PassaMove.SWAP_CARD else messages.PROPOSED_LETTERS
            )
            self.feed.announce(said, name=self._name(seat))
        self.agreed.add(seat)
        # People in one room have agreed before anyone presses the key.
        if not self.settings.aloud and len(self.agreed) < len(self.players):
            return
        if swap is PassaMove.SWAP_CARD:
            self.swaps.append(keyword)
            self.feed.announce(messages.SWAPPED, keyword=keyword.label)
            self._replace(keyword, Fate.SWAPPED, effects)
        else:
            self.swaps.append(None)
            self._new_letters(effects)

    def _replace(self, keyword: DealtKeyword, fate: Fate, effects: Effects) -> None:
        goal = next(goal for goal in self._all_goals() if goal.open is keyword)
        self._retire(keyword, fate)
        self._refill([goal], effects)
        self._turn_up(goal.keywords[-1])

    def _turn_up(self, keyword: DealtKeyword) -> None:
        self.current, keyword.face_down, keyword.letters = keyword, False, [self.letters]
        self.interrupted = None
        self._forget_proposal()
        self.feed.announce(messages.PICKED, category=category_label(keyword.category))

    def _new_letters(self, effects: Effects) -> None:
        self.letters = self.stock.draw_letters(effects)
        if self.current:
            self.current.letters = [self.letters]
        self._forget_proposal()
        self.feed.announce(messages.LETTERS, letters=" ".join(self.letters))

    def _forget_proposal(self) -> None:
        self.proposal, self.agreed, self.declined = None, set(), False

    def _refill(self, goals: Sequence[Goal], effects: Effects) -> None:
        """A goal has a card in play exactly while it is not won, and the centre has cards."""
        for goal in goals:
            if self.legacy and goal.hit and goal.unrevealed:
                self._retire(goal.unrevealed, Fate.SPARE)
            elif not (goal.hit or goal.open) and (left := self.stock.categories()):
                category = goal.category if goal.category in left else effects.draw(left)
                goal.keywords.append(self._deal(category, self.givers, effects))
                goal.keywords[-1].face_down = True

    def _set_needless_cards_aside(self) -> None:
        """They are kept as they are, since the overruling that made them needless may be undone."""
        needed = {card.id for goal in self._all_goals() if (card := goal.won_by or goal.open)}
        for keyword in self.keywords:
            hit, was_aside = keyword.hit, keyword.set_aside
            keyword.set_aside = bool(hit or keyword.secret) and keyword.id not in needed
            if hit and keyword.set_aside != was_aside:
                said = messages.COUNTS_AGAIN if was_aside else messages.SET_ASIDE
                self.feed.announce(said, name=self._name(hit.seat), keyword=keyword.label)
        if (card := self.current) and (card.set_aside or not card.secret):
            if card.secret:
                self.interrupted, card.face_down = card, True
            self.current = None
            self._forget_proposal()
        if (card := self.interrupted) and card.secret and not card.set_aside:
            self._turn_up(card)

    def _mode_view(self, seat: int | None, language: Language) -> dict[str, Any]:
        everyone = set(range(len(self.players)))
        return {
            "phase": "over" if self.over else "guessing" if self.current else "picking",
            "round": 1,
            "fixed_roles": True,
            "letters": self.letters,
            "givers": self.givers,
            "guessers": self._guessers_of(self.current) if self.current else self.guessers,
            "proposal": self.proposal and self.proposal.value,
            "undecided": tuple(sorted(everyone - self.agreed)) if self.proposal else (),
            "swap_declined": self.declined,
        }

    def _score(self, seat: int) -> int:
        return sum(hit.seat == seat for hit in self._hits)
