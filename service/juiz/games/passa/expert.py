"""Expert: everyone writes clues for three keywords, then the others guess in turn."""

from collections.abc import Hashable, Iterator, Sequence
from math import ceil
from typing import Any

from juiz.cards.labels import category_label
from juiz.games.checks import Choice, clock_seconds
from juiz.games.game import Effects
from juiz.games.log import Setup
from juiz.games.passa import messages
from juiz.games.passa.base import PassaPalavras
from juiz.games.passa.keywords import DealtKeyword, Fate
from juiz.games.passa.moves import PassaMove
from juiz.games.passa.piles import winners
from juiz.games.passa.stock import PassaStock, StoredCard
from juiz.games.passa.writing import GRACE_SECONDS, WritingPhase
from juiz.games.values import ClockView, Outcome
from juiz.text import Language
from juiz_lexicon.categories import Category

WRITING_SECONDS = 150
HAND = 3
GOAL = 8
_TWO_ATTEMPTS_WITH = 3


class Expert(PassaPalavras):
    def __init__(self, setup: Setup, effects: Effects) -> None:
        settings = setup.settings
        self.limit = clock_seconds(setup.settings, WRITING_SECONDS)
        self.seats = range(len(settings.players))
        per_category = ceil(HAND * len(self.seats) / len(Category))
        super().__init__(setup, PassaStock.of(setup.deck, setup.played, per_category))
        self.rows = {seat: self.stock.draw_row(effects) for seat in self.seats}
        self.starter = effects.draw(self.seats)
        self.prizes: dict[int, StoredCard | None] = {}
        """For each keyword that was hit, the card that the hitter took from the centre, if any."""
        self.round = 0
        self.called_off = False
        """An overruling ended the game before this round's first card. Another may resume it."""
        self.awaits_prize = False
        """The turn then ends by a move, so that an overruling costs nobody their choice."""
        self._begin_round()

    def scene(self) -> Hashable:
        turn = self.giver, self.current and self.current.id, len(self.presented)
        return self.round, self.writing.finished, turn, self.over

    def pile(self, seat: int) -> list[Category]:
        hits = ((keyword, keyword.hit) for keyword in self.keywords)
        return [one.category for one, hit in hits if hit and seat in (hit.seat, *one.holders)]

    def deadline(self) -> float | None:
        start = self.writing.earliest()
        return None if start is None else self.watch.when(start + self.limit + GRACE_SECONDS)

    def expire(self, effects: Effects) -> None:
        start = self.writing.earliest()
        for seat in filter(self.writing.is_writing, self.seats):
            if self.writing.began[seat] == start:
                self._out_of_time(seat)
        self._settle(effects)

    def _begin_round(self) -> None:
        self.round += 1
        self.over, self.letters = False, ""
        self.writing = WritingPhase(len(self.seats), self.limit, self.settings.shared_keyboard)
        self.giver = self.starter
        self.chances: list[int] = []
        self.presented: set[int] = set()
        self.offered: set[int] = set()
        """The giver's cards of this turn. Withdrawing their clues does not pass it."""
        side = messages.LEFT if self.round % 2 else messages.RIGHT
        self.feed.announce(messages.ROUND, round=self.round, side=side)

    def _around(self, seat: int) -> list[int]:
        """Every seat in this round's order, starting from `seat`."""
        step = 1 if self.round % 2 else -1
        return [(seat + step * places) % len(self.seats) for places in self.seats]

    def _hand(self, seat: int) -> list[DealtKeyword]:
        return [keyword for keyword in self.keywords if keyword.secret and seat in keyword.holders]

    def _playable(self, seat: int) -> list[DealtKeyword]:
        """Clues on paper are unknown to the program, so aloud it is the giver who skips."""
        unplayed = (keyword for keyword in self._hand(seat) if keyword.id not in self.presented)
        return [
            one for one in unplayed if one.clues or self.settings.aloud or one.id in self.offered
        ]

    def _guessers_of(self, keyword: DealtKeyword) -> Sequence[int]:
        return self._around(keyword.holders[0])[1:]

    def _matching_card(self, seat: int, category: Category) -> DealtKeyword | None:
        return next((keyword for keyword in self._hand(seat) if keyword.category is category), None)

    def _turn_choices(self, seat: int) -> Iterator[Choice]:
        if seat not in self.writing.ready:
            yield from self._preparing_choices(seat)
        elif self.writing.is_writing(seat):
            if not self.settings.aloud:
                yield from ((PassaMove.CLUE, keyword.id) for keyword in self._hand(seat))
            yield PassaMove.DONE, None
        elif self.current:
            yield from self._guessing_choices(seat, self.current)
        elif self.writing.finished and seat == self.giver:
            cards = self._playable(seat)
            yield from ((PassaMove.PICK, keyword.id) for keyword in cards)
            yield from ((PassaMove.SKIP, keyword.id) for keyword in cards if not keyword.clues)

    def _preparing_choices(self, seat: int) -> list[Choice]:
        hand = self._hand(seat)
        held = [keyword.category for keyword in hand]
        drawable = self.stock.categories() if len(hand) < HAND else []
        draws: list[Choice] = [(PassaMove.DRAW, one.value) for one in drawable if one not in held]
        answers: list[Choice] = [(PassaMove.CHOOSE, one.id) for one in hand if one.needs_choice]
        return draws or answers or [(PassaMove.START, None)]

    def _guessing_choices(self, seat: int, keyword: DealtKeyword) -> Iterator[Choice]:
        if hit := keyword.hit:
            if seat == hit.seat:
                yield from self._prize_choices(seat, keyword.category)
        elif keyword.undecided or self.settings.aloud or not keyword.secret:
            if seat == self.giver:
                yield from self._deciding_choices(keyword)
        elif seat == self.chances[0]:
            yield from ((PassaMove.GUESS, keyword.id), (PassaMove.PASS, keyword.id))

    def _prize_choices(self, seat: int, category: Category) -> Iterator[Choice]:
        yield PassaMove.TAKE_FROM_CENTRE, None
        if own := self._matching_card(seat, category):
            yield PassaMove.TAKE_FROM_HAND, own.id

    def _deciding_choices(self, keyword: DealtKeyword) -> Iterator[Choice]:
        if undecided := keyword.undecided:
            yield from ((kind, undecided[0].id) for kind in (PassaMove.ACCEPT, PassaMove.REJECT))
            return
        if self.settings.aloud:
            yield from ((PassaMove.HIT, guesser) for guesser in self._guessers_of(keyword))
        yield PassaMove.MISS, keyword.id

    def _side_choices(self, seat: int) -> Iterator[Choice]:
        for keyword in self._hand(seat):
            if seat not in self.writing.ready and not keyword.shown:
                if self.stock.piles[keyword.category]:
                    yield PassaMove.UNKNOWN, keyword.id
                if keyword.descriptive and not keyword.attempts:
                    yield PassaMove.CHOOSE, keyword.id
            elif self.settings.aloud and seat in self.writing.began:
                yield PassaMove.ASK_CLUE, keyword.id
                if keyword is self.current:
                    yield PassaMove.ASK_GUESS, keyword.id

    def _make(self, seat: int, kind: PassaMove, target: Any, text: str, effects: Effects) -> None:
        match kind:
            case PassaMove.DRAW:
                self._deal(Category(target), (seat,), effects)
            case PassaMove.UNKNOWN:
                keyword = self.keywords[target]
                self._retire(keyword, Fate.UNKNOWN)
                self.feed.announce(messages.UNKNOWN, name=self._name(seat), keyword=keyword.label)
                self._deal(keyword.category, (seat,), effects)
            case PassaMove.START:
                self._start_writing(seat, effects)
            case PassaMove.CLUE:
                self._give_clue(seat, self.keywords[target], text, effects)
                if self.writing.is_late(seat, self.watch.time(effects.now)):
                    self._out_of_time(seat)
            case PassaMove.DONE:
                self._stop_writing(seat)
            case PassaMove.PICK | PassaMove.SKIP:
                self._present(self.keywords[target], skip=kind is PassaMove.SKIP)
            case _ if self.current:
                self._answer(seat, kind, self.current, text, effects)

    def _start_writing(self, seat: int, effects: Effects) -> None:
        self.writing.start(seat, self.watch.time(effects.now))
        if self.writing.began:
            self.letters = self.letters or self.stock.draw_letters(effects)
            writers = [seat] if self.writing.own_clocks else list(self.seats)
            self.feed.whisper(writers, messages.LETTERS, letters=" ".join(self.letters))
            for writer in writers:
                for keyword in self._hand(writer):
                    keyword.letters.append(self.letters)

    def _out_of_time(self, seat: int) -> None:
        self.feed.announce(messages.WRITING_OVER, name=self._name(seat))
        self._stop_writing(seat)

    def _stop_writing(self, seat: int) -> None:
        self.writing.done.add(seat)
        for keyword in self._hand(seat):
            if keyword not in self._playable(seat):
                category = category_label(keyword.category)
                self.feed.announce(messages.SKIPPED, name=self._name(seat), category=category)

    def _present(self, keyword: DealtKeyword, *, skip: bool) -> None:
        self.presented.add(keyword.id)
        self.offered.clear()
        said, category = messages.SKIPPED if skip else messages.PRESENTED, keyword.category
        self.feed.announce(said, name=self._name(self.giver), category=category_label(category))
        others = self._around(self.giver)[1:]
        if skip:
            self.giver = others[0]
        else:
            self.current, keyword.shown = keyword, True
            self.chances = others * (2 if len(self.seats) == _TWO_ATTEMPTS_WITH else 1)
            self._read_out(keyword, again=True)

    def _answer(
        self, seat: int, kind: PassaMove, keyword: DealtKeyword, text: str, effects: Effects
    ) -> None:
        match kind:
            case PassaMove.GUESS:
                self._guess(seat, keyword, text, effects, wait=True)
                self.chances.pop(0)
            case PassaMove.PASS:
                self._pass(seat, keyword, effects)
                self.chances.pop(0)
            case PassaMove.MISS:
                self.chances, self.awaits_prize = [], False
            case PassaMove.TAKE_FROM_HAND if own := self._matching_card(seat, keyword.category):
                self.prizes[keyword.id] = None
                self._retire(own, Fate.UNSOLVED)
                self.feed.announce(messages.GAVE_UP_CARD, name=self._name(seat), keyword=own.label)
            case _:
                self._take_from_centre(keyword, effects)

    def _take_from_centre(self, keyword: DealtKeyword, effects: Effects) -> None:
        """The point counts even when the category's deck is empty."""
        pile = self.stock.piles[keyword.category]
        card = self.prizes[keyword.id] = effects.draw(pile) if pile else None
        if card:
            pile.remove(card)

    def _settle(self, effects: Effects) -> None:
        self._give_prizes(effects)
        if self.current and self._turn_is_over(self.current):
            if self.current.secret:
                self.feed.announce(messages.NOBODY_HIT, name=self._name(self.giver))
            self.current, self.chances, self.giver = None, [], self._around(self.giver)[1]
            self.awaits_prize = False
        self._call_off_or_resume(effects)
        if self.writing.finished and not (self.current or self.called_off):
            self._find_giver()

    def _give_prizes(self, effects: Effects) -> None:
        for keyword in self.keywords:
            if (hit := keyword.hit) and keyword.id not in self.prizes:
                chooses = self.awaits_prize or self._matching_card(hit.seat, keyword.category)
                if chooses and keyword is self.current:
                    self.awaits_prize = not self.legacy
                else:
                    self._take_from_centre(keyword, effects)

    def _turn_is_over(self, keyword: DealtKeyword) -> bool:
        if keyword.secret:
            return not self.chances and not keyword.undecided
        return keyword.id in self.prizes or not (keyword.hit or self.awaits_prize)

    def _call_off_or_resume(self, effects: Effects) -> None:
        needless = not (self.presented or self.legacy) and max(map(self._score, self.seats)) >= GOAL
        if needless != self.called_off:
            self.called_off = self.over = needless
            (self.watch.stop if needless else self.watch.run)(effects.now)
            for keyword in self.keywords:
                keyword.set_aside = needless and keyword.secret

    def _find_giver(self) -> None:
        if givers := [seat for seat in self._around(self.giver) if self._playable(seat)]:
            self.giver = givers[0]
            if not self.legacy:
                self.offered = {keyword.id for keyword in self._playable(self.giver)}
        else:
            self._end_round()

    def _end_round(self) -> None:
        """Also after the last one, since an overruling may take the eighth card back."""
        held = [keyword for keyword in self.keywords if keyword.secret]
        if max(map(self._score, self.seats)) < GOAL and (held or self.stock.categories()):
            self._begin_round()
            return
        self.over = True
        for keyword in held:
            self._retire(keyword, Fate.UNSOLVED)

    def _score(self, seat: int) -> int:
        return len(self.pile(seat))

    def _outcome(self, language: Language) -> Outcome:
        piles = [self.pile(seat) for seat in self.seats]
        victory, most = self._victory(winners(piles), language), max(map(len, piles))
        if sum(len(pile) == most for pile in piles) == len(victory.winners):
            return victory
        said = messages.WON_BY_VARIETY.format(language, victory=victory.message, cards=most)
        return Outcome(victory.winners, said)

    def _clock(self, seat: int | None) -> ClockView | None:
        if self.over or self.writing.finished or seat in self.writing.done:
            return None
        start = self.writing.earliest() if seat is None else self.writing.began.get(seat)
        return self.watch.countdown(start, self.limit)

    def _mode_view(self, seat: int | None, language: Language) -> dict[str, Any]:
        guessing = self.writing.finished and not self.over
        phase = "guessing" if self.current else "picking" if guessing else "writing"
        number = self.round - self.called_off
        return {
            "phase": "over" if self.over else phase,
            "round": number,
            "letters": self.letters if self.writing.may_see_letters(seat) else "",
            "givers": (self.giver,) if guessing else (),
            "guessers": tuple(self.chances),
            "status": messages.EXPERT_STATUS.format(language, round=number, goal=GOAL),
        }
