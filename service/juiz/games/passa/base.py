"""The rules that all three modes share: clues, guesses, choices, overruling and the pause."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from juiz.cards.labels import category_label
from juiz.games.checks import Choice, check_move
from juiz.games.clock import Stopwatch
from juiz.games.feed import Feed
from juiz.games.game import Effects
from juiz.games.log import LoggedRuling, Setup
from juiz.games.passa import messages
from juiz.games.passa.keywords import Attempt, AttemptKind, DealtKeyword, Fate
from juiz.games.passa.moves import CORRECTIONS, LABELS, NEEDS_TEXT, PassaMove, read_credit
from juiz.games.passa.questions import ChoiceQuestion, HitQuestion, ValidClueQuestion
from juiz.games.passa.stock import PassaStock
from juiz.games.passa.views import PassaView, card_view
from juiz.games.refusals import GameRefusal, RefusedError
from juiz.games.values import ClockView, Move, Offer, Outcome, Overruling, PlayerView, Target
from juiz.text import Language, Text, has_picture, tidy, worded
from juiz_lexicon.categories import Category

# Any other move shows that play has gone on, and restarts the clock.
_DURING_A_PAUSE = (PassaMove.PAUSE, PassaMove.ASK_CLUE, PassaMove.ASK_GUESS, *CORRECTIONS)


class PassaPalavras(ABC):
    """A move is legal exactly when it is offered. After each, `_settle` draws the consequences."""

    def __init__(self, setup: Setup, stock: PassaStock) -> None:
        self.settings = setup.settings
        self.legacy = setup.legacy
        self.players = list(self.settings.players)
        self.stock = stock
        self.keywords: list[DealtKeyword] = []
        self.attempts: list[tuple[DealtKeyword, Attempt]] = []
        self.current: DealtKeyword | None = None
        self.rows: dict[int, int] = {}
        self.letters = ""
        self.watch = Stopwatch()
        self.feed = Feed()
        self.over = False

    @abstractmethod
    def scene(self) -> Hashable: ...

    @abstractmethod
    def _guessers_of(self, keyword: DealtKeyword) -> Sequence[int]: ...

    @abstractmethod
    def _turn_choices(self, seat: int) -> Iterator[Choice]:
        """The moves for which the game waits."""

    @abstractmethod
    def _side_choices(self, seat: int) -> Iterator[Choice]:
        """The mode's other moves."""

    @abstractmethod
    def _make(self, seat: int, kind: PassaMove, target: Any, text: str, effects: Effects) -> None:
        """Carry out an offered move that the modes do not share."""

    @abstractmethod
    def _settle(self, effects: Effects) -> None: ...

    @abstractmethod
    def _score(self, seat: int) -> int: ...

    @abstractmethod
    def _outcome(self, language: Language) -> Outcome: ...

    @abstractmethod
    def _mode_view(self, seat: int | None, language: Language) -> dict[str, Any]:
        """The fields of `PassaView` that differ by mode."""

    def _clock(self, seat: int | None) -> ClockView | None:
        return None

    def deadline(self) -> float | None:
        return None

    def expire(self, effects: Effects) -> None:
        raise RefusedError(GameRefusal.NO_CLOCK)

    def play(self, seat: int, move: Move, effects: Effects) -> None:
        choices = self.choices(seat, corrections=move.type in CORRECTIONS)
        if move.type == PassaMove.GUESS and self._has_left_play(move.target) and not self.over:
            raise RefusedError(GameRefusal.TOO_LATE)
        why_not = GameRefusal.GAME_OVER if self.over else self._why_not(seat, move.type)
        target = check_move(move, choices, NEEDS_TEXT, why_not)
        kind = PassaMove(move.type)
        if kind is PassaMove.CLUE and has_picture(move.text) and not self.legacy:
            raise RefusedError(GameRefusal.PICTURE)
        if kind not in _DURING_A_PAUSE:
            self.watch.run(effects.now)
        self._make_shared(seat, kind, target, tidy(move.text), effects)
        self._settle(effects)

    def view(self, seat: int | None, language: Language) -> PassaView:
        choices = [] if seat is None else self.choices(seat)
        return PassaView(
            mode=self.settings.mode,
            seat=seat,
            players=tuple(
                PlayerView(player.name, player.bot, self._score(at))
                for at, player in enumerate(self.players)
            ),
            waiting=self.waiting(),
            moves=tuple(self._offer(PassaMove(kind), target, language) for kind, target in choices),
            clock=self._clock(seat),
            paused=self._paused,
            messages=self.feed.visible_to(seat, language),
            outcome=self._outcome(language) if self.over else None,
            aloud=self.settings.aloud,
            row=None if seat is None else self.rows.get(seat),
            cards=tuple(card_view(keyword, seat, language) for keyword in self.keywords),
            current=self.current.id if self.current else None,
            **self._mode_view(seat, language),
        )

    def choices(self, seat: int, *, corrections: bool = True) -> list[Choice]:
        """The legal moves. Corrections are many, so a caller that wants none can skip them."""
        choices: list[Choice] = []
        if not self.over:
            choices += [*self._turn_choices(seat), *self._side_choices(seat)]
            choices.append((PassaMove.RESUME if self._paused else PassaMove.PAUSE, None))
        if corrections:
            choices += self._corrections(seat)
        return list(dict.fromkeys(choices))

    def waiting(self) -> tuple[int, ...]:
        seats = () if self.over else range(len(self.players))
        return tuple(seat for seat in seats if any(self._turn_choices(seat)))

    def played(self) -> list[str]:
        return [keyword.text for keyword in self.keywords]

    def overrulings(self) -> list[Overruling]:
        revealed = (keyword for keyword in self.keywords if not keyword.secret)
        return [overruling for keyword in revealed for overruling in keyword.overrulings()]

    @property
    def _paused(self) -> bool:
        return self.watch.stopped_at is not None and not self.over

    def _corrections(self, seat: int) -> Iterator[Choice]:
        for keyword, attempt in self.attempts:
            heard = attempt.public or attempt.seat == seat
            if heard and attempt.kind != "pass" and keyword.may_judge(seat):
                yield PassaMove.REJECT if attempt.stands else PassaMove.ACCEPT, attempt.id
        for keyword in self.keywords:
            hit = keyword.hit
            played = keyword.fate is Fate.HIT or (keyword.shown and keyword is not self.current)
            # Aloud, a hit may also have gone unmarked.
            creditable = hit or (self.settings.aloud and played)
            if creditable and keyword.may_judge(seat) and not keyword.set_aside:
                others = (one for one in self._guessers_of(keyword) if not hit or one != hit.seat)
                yield from ((PassaMove.CREDIT, f"{keyword.id}:{other}") for other in others)

    def _has_left_play(self, card: Target) -> bool:
        return any(keyword.id == card and not keyword.secret for keyword in self.keywords)

    def _why_not(self, seat: int, kind: str) -> GameRefusal:
        return GameRefusal.NOT_NOW

    def _offer(self, kind: PassaMove, target: Any, language: Language) -> Offer:
        subject: object = None
        if kind is PassaMove.HIT:
            subject = self._name(target)
        elif kind in (PassaMove.ACCEPT, PassaMove.REJECT):
            subject = self._quote(self.attempts[target][1])
        elif kind is PassaMove.CREDIT:
            subject = self._name(read_credit(target)[1])
        elif kind is PassaMove.DRAW:
            subject = category_label(Category(target))
        elif target is not None:
            subject = category_label(self.keywords[target].category)
        label = LABELS[kind].format(language, subject=subject)
        return Offer(kind.value, target, kind in NEEDS_TEXT, label)

    def _make_shared(
        self, seat: int, kind: PassaMove, target: Any, text: str, effects: Effects
    ) -> None:
        match kind:
            case PassaMove.CHOOSE:
                keyword = self.keywords[target]
                verdict = effects.ask(ChoiceQuestion(keyword.category, text))
                keyword.chosen = text
                self.feed.whisper(keyword.holders, messages.CHOSE, text=text, why=verdict.message)
            case PassaMove.ASK_CLUE | PassaMove.ASK_GUESS:
                self._consult(seat, self.keywords[target], kind, text, effects)
            case PassaMove.ACCEPT | PassaMove.REJECT:
                self._overrule(seat, target, effects, stands=kind is PassaMove.ACCEPT)
            case PassaMove.CREDIT:
                self._credit(seat, *read_credit(target), effects)
            case PassaMove.PAUSE:
                self._pause(seat, effects)
            case PassaMove.HIT if self.current:
                self._mark_hit(self.current, target, effects)
            case PassaMove.RESUME:
                pass
            case _:
                self._make(seat, kind, target, text, effects)

    def _pause(self, seat: int, effects: Effects) -> None:
        if not self._paused:
            self.watch.stop(effects.now)
            self.feed.announce(messages.PAUSED, name=self._name(seat))

    def _consult(
        self, seat: int, keyword: DealtKeyword, kind: PassaMove, text: str, effects: Effects
    ) -> None:
        if kind is PassaMove.ASK_GUESS:
            verdict = effects.ask(HitQuestion(keyword, text))
        else:
            # A clue on paper does not say its round, so any round's letters will do.
            verdicts = [
                effects.ask(ValidClueQuestion(keyword, text, x)) for x in keyword.letters[::-1]
            ]
            verdict = max(verdicts, key=lambda one: one.yes)
        self._pause(seat, effects)
        asked: AttemptKind = "guess" if kind is PassaMove.ASK_GUESS else "clue"
        self._record(keyword, asked, seat, text, verdict, effects).advisory = True
        self.feed.whisper((seat,), messages.RULING, text=text, why=verdict.message)

    def _give_clue(self, seat: int, keyword: DealtKeyword, text: str, effects: Effects) -> None:
        verdict = effects.ask(ValidClueQuestion(keyword, text, self.letters))
        attempt = self._record(keyword, "clue", seat, text, verdict, effects)
        attempt.letters = self.letters
        if keyword is self.current:
            self._read_out(keyword)
        elif verdict.yes:
            category = category_label(keyword.category)
            self.feed.whisper((seat,), messages.CLUE_NOTED, category=category, text=text)
        if not (verdict.yes and verdict.certain):
            self.feed.whisper((seat,), messages.RULING, text=text, why=verdict.message)

    def _read_out(self, keyword: DealtKeyword, *, again: bool = False) -> None:
        for clue in keyword.clues:
            if again or not clue.public:
                clue.public = keyword.shown = True
                self.feed.announce(messages.CLUE, name=self._name(clue.seat), text=clue.text)

    def _guess(
        self, seat: int, keyword: DealtKeyword, text: str, effects: Effects, *, wait: bool
    ) -> None:
        """With `wait`, an uncertain ruling is left for the clue giver to decide."""
        verdict = effects.ask(HitQuestion(keyword, text))
        attempt = self._record(keyword, "guess", seat, text, verdict, effects)
        attempt.public = True
        if wait and not verdict.certain:
            attempt.stands = None
            giver = self._name(keyword.holders[0])
            self.feed.announce(messages.AWAITING, name=self._name(seat), text=text, giver=giver)
        else:
            said = messages.GUESSED if verdict.yes else messages.MISS
            self.feed.announce(said, name=self._name(seat), text=text)
        if not verdict.certain:
            self.feed.whisper(keyword.holders, messages.RULING, text=text, why=verdict.message)
        self._reveal_if_hit(keyword)

    def _pass(self, seat: int, keyword: DealtKeyword, effects: Effects) -> None:
        self._record(keyword, "pass", seat, "", None, effects).public = True
        self.feed.announce(messages.PASSED, name=self._name(seat))

    def _mark_hit(self, keyword: DealtKeyword, hitter: int, effects: Effects) -> None:
        attempt = self._record(keyword, "guess", hitter, "", None, effects)
        attempt.stands = attempt.public = True
        self._reveal_if_hit(keyword)

    def _credit(self, seat: int, card: int, hitter: int, effects: Effects) -> None:
        keyword = self.keywords[card]
        names = {"name": self._name(seat), "hitter": self._name(hitter)}
        self.feed.announce(messages.CREDITED, keyword=keyword.label, **names)
        if hit := keyword.hit:
            hit.seat = hitter
        else:
            self._mark_hit(keyword, hitter, effects)

    def _score_advice(self, keyword: DealtKeyword, guess: Attempt, effects: Effects) -> None:
        """A guess that was put to the referee and then accepted is a hit, once it has an author."""
        author, *others = self._guessers_of(keyword)
        if others:
            self.feed.whisper((guess.seat,), messages.MARK_WHO, text=guess.text)
        else:
            guess.seat, guess.advisory, guess.public = author, False, True
            self.watch.run(effects.now)

    def _overrule(self, seat: int, call: int, effects: Effects, *, stands: bool) -> None:
        keyword, attempt = self.attempts[call]
        hit_before = keyword.hit
        attempt.stands = stands
        helped = attempt.kind == "clue" and attempt.public and not attempt.withdrawn
        attempt.spoils = helped and not (stands or keyword.secret)
        decided = messages.ACCEPTED if stands else messages.REJECTED
        blanks = {"name": self._name(seat), "text": self._quote(attempt)}
        if attempt.public:
            self.feed.announce(decided, **blanks)
        else:
            self.feed.whisper((seat,), decided, **blanks)
        if keyword is self.current and keyword.secret:
            self._read_out(keyword)
            asked = attempt.advisory and attempt.kind == "guess"
            if asked and stands and attempt.overruled and not self.legacy:
                self._score_advice(keyword, attempt, effects)
        if keyword.hit is not hit_before:
            self._reveal_if_hit(keyword)
            if keyword.hit is None:
                self.feed.announce(messages.ANNULLED, keyword=keyword.label)

    def _reveal_if_hit(self, keyword: DealtKeyword) -> None:
        if hit := keyword.hit:
            self._retire(keyword, keyword.fate or Fate.HIT)
            self.feed.announce(messages.HIT, name=self._name(hit.seat), keyword=keyword.label)

    def _retire(self, keyword: DealtKeyword, fate: Fate) -> None:
        if keyword.secret and not self.legacy:
            for attempt in keyword.attempts:
                attempt.withdrawn = not attempt.stands
        keyword.fate = fate
        for attempt in keyword.undecided:
            if attempt.verdict:
                attempt.stands = attempt.verdict.yes

    def _record(
        self,
        keyword: DealtKeyword,
        kind: AttemptKind,
        seat: int,
        text: str,
        verdict: LoggedRuling | None,
        effects: Effects,
    ) -> Attempt:
        stands = verdict is not None and verdict.yes
        at = self.watch.time(effects.now)
        attempt = Attempt(len(self.attempts), kind, seat, text, at, verdict, stands)
        keyword.attempts.append(attempt)
        self.attempts.append((keyword, attempt))
        return attempt

    def _deal(self, category: Category, holders: tuple[int, ...], effects: Effects) -> DealtKeyword:
        row = self.rows[holders[0]]
        card = self.stock.draw_card(category, row, effects)
        self.keywords.append(DealtKeyword(len(self.keywords), card, card.keyword(row), holders))
        return self.keywords[-1]

    def _name(self, seat: int) -> str:
        return self.players[seat].name

    def _quote(self, attempt: Attempt) -> str | Text:
        """A hit marked aloud has no words of its own."""
        return attempt.text or worded(messages.MARKED_HIT, name=self._name(attempt.seat))

    def _names(self, seats: Sequence[int]) -> str:
        return ", ".join(map(self._name, seats))

    def _victory(self, winners: Sequence[int], language: Language) -> Outcome:
        said = messages.WINNER if len(winners) == 1 else messages.SHARED_VICTORY
        return Outcome(tuple(winners), said.format(language, names=self._names(winners)))
