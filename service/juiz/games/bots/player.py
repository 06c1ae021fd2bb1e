"""What a bot does next, and how soon. It plays at a pace that people can follow."""

from collections.abc import Iterator
from random import Random
from string import ascii_uppercase

from juiz.games.bots.clues import choose_answer, legal_clues
from juiz.games.bots.guesses import candidates
from juiz.games.checks import MAX_MOVE_LENGTH
from juiz.games.passa.moves import PassaMove
from juiz.games.passa.views import CardView, PassaView
from juiz.games.values import BotPlan, Move, Offer
from juiz.language.notation import parse_notation
from juiz.referee.referee import Referee
from juiz_lexicon.folding import fold

_AT_ONCE, _READABLE, _BETWEEN_CLUES, _BEFORE_A_SWAP = 0.1, 1.5, 4.0, 10.0
# Against people, a bot waits this long after the first, second and any later clue.
_HEAD_START = (12.0, 9.0, 3.5)
_GUESSES_PER_CLUE = 2
_CLUES_PER_ROUND = 5
_DRAWS_PER_CARD = 3
_ROUTINE = (PassaMove.DRAW, PassaMove.START, PassaMove.DONE, PassaMove.PICK)


def plan(view: PassaView, referee: Referee, chance: Random) -> BotPlan | None:
    if view.paused or view.outcome:
        return None
    return next(_Bot(view, referee, chance).plans(), None)


class _Bot:
    def __init__(self, view: PassaView, referee: Referee, chance: Random) -> None:
        self._view = view
        self._referee = referee
        self._chance = chance

    def plans(self) -> Iterator[BotPlan]:
        """The best first."""
        view = self._view
        if view.proposal:
            yield from (BotPlan(_move(offer), _AT_ONCE) for offer in view.offers(view.proposal))
        if view.seat not in view.waiting:
            return
        yield from self._prepare()
        yield from self._write() if view.phase == "writing" else self._give_clue()
        yield from self._guess()
        yield from self._decide()
        if simple := view.offers(*_ROUTINE, PassaMove.TAKE_FROM_CENTRE):
            pause = _AT_ONCE if view.phase == "writing" else _READABLE
            yield BotPlan(_move(self._chance.choice(simple)), pause)

    def _clues(self, card: CardView, letters: str) -> Iterator[str]:
        """Those not given yet."""
        given = {fold(call.text) for call in card.calls if call.kind == "clue"}
        legal = legal_clues(self._referee, card.keyword or "", card.category, card.chosen, letters)
        return (clue for clue in legal if fold(clue) not in given)

    def _prepare(self) -> Iterator[BotPlan]:
        """Chooses for a description, and returns a keyword that it knows nothing of."""
        view = self._view
        unknown = {offer.target: offer for offer in view.offers(PassaMove.UNKNOWN)}
        for offer in view.offers(PassaMove.CHOOSE):
            card = view.card_of(offer)
            if card.chosen is None and card.keyword:
                letters = view.letters or ascii_uppercase
                answer = choose_answer(
                    self._referee, card.keyword, card.category, letters, self._chance
                )
                if answer or card.id not in unknown:
                    # With no card left to swap for, the description is the only answer it has.
                    text = answer or " ".join(parse_notation(card.keyword).options)
                    yield BotPlan(_move(offer, text[:MAX_MOVE_LENGTH]), _AT_ONCE)
        for offer in unknown.values():
            card = view.card_of(offer)
            if not card.calls and not any(self._clues(card, ascii_uppercase)):
                yield BotPlan(_move(offer), _AT_ONCE)

    def _write(self) -> Iterator[BotPlan]:
        letters = self._view.letters
        for offer in self._view.offers(PassaMove.CLUE):
            card = self._view.card_of(offer)
            if sum(call.letters == letters for call in card.calls) < _CLUES_PER_ROUND:
                yield from (BotPlan(_move(offer, c), _AT_ONCE) for c in self._clues(card, letters))

    def _give_clue(self) -> Iterator[BotPlan]:
        view = self._view
        for offer in view.offers(PassaMove.CLUE):
            card = view.card_of(offer)
            last = card.calls[-1] if card.calls else None
            unanswered = last is not None and last.letters == view.letters
            for clue in self._clues(card, view.letters):
                yield BotPlan(_move(offer, clue), after_itself=_BETWEEN_CLUES if unanswered else 0)
            draws = {view.letters, *(call.letters for call in card.calls if call.letters)}
            hopeful = len(draws) < _DRAWS_PER_CARD and any(self._clues(card, ascii_uppercase))
            swaps = [] if hopeful else view.offers(PassaMove.SWAP_CARD)
            swaps += view.offers(PassaMove.SWAP_LETTERS)
            if swaps and not (view.proposal or view.swap_declined):
                asked_for_more = last is None or last.kind == "pass"
                yield BotPlan(_move(swaps[0]), 1.0 if asked_for_more else _BEFORE_A_SWAP)

    def _guess(self) -> Iterator[BotPlan]:
        view = self._view
        for offer in view.offers(PassaMove.GUESS):
            calls = view.card_of(offer).calls
            clues = [call for call in calls if call.kind == "clue" and call.stands]
            tried = {fold(call.text) for call in calls if call.text}
            ranked = candidates(
                self._referee, view.card_of(offer).category, [c.text for c in clues]
            )
            guess = next((name for name in ranked if fold(name) not in tried), None)
            move = _move(offer, guess) if guess else Move(type=PassaMove.PASS, target=offer.target)
            if not view.fixed_roles:
                yield BotPlan(move, _READABLE)
            elif clues:
                since = [c.kind for c in calls if c.id > clues[-1].id and c.seat == view.seat]
                if len(since) < _GUESSES_PER_CLUE and "pass" not in since:
                    yield BotPlan(move, self._thinking_time(len(clues)))

    def _thinking_time(self, clues: int) -> float:
        view = self._view
        if all(view.players[seat].bot for seat in view.guessers):
            return _READABLE + self._chance.random()
        return _HEAD_START[min(clues, len(_HEAD_START)) - 1]

    def _decide(self) -> Iterator[BotPlan]:
        """It leaves an uncertain guess as the referee would bet."""
        if not ((card := self._view.current_card) and card.keyword):
            return
        for call in card.calls:
            if call.stands is None:
                ruling = self._referee.judge_guess(
                    keyword=card.keyword,
                    category=card.category,
                    chosen=card.chosen,
                    guess=call.text,
                )
                decision = PassaMove.ACCEPT if ruling.hit else PassaMove.REJECT
                yield BotPlan(Move(type=decision, target=call.id))


def _move(offer: Offer, text: str = "") -> Move:
    return Move(type=offer.type, target=offer.target, text=text)
