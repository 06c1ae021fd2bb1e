"""The rules that all three modes share: clues, guesses, choices, overruling and the pause."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any

from juiz.cards.labels import category_label
from juiz.games.checks import Choice, check_target, check_text
from juiz.games.clock import Stopwatch
from juiz.games.feed import Feed
from juiz.games.game import Verdict, World
from juiz.games.passa import words
from juiz.games.passa.keywords import Call, CallKind, Fate, Keyword
from juiz.games.passa.moves import LABELS, NEEDS_TEXT, Do
from juiz.games.passa.questions import ChoiceQuestion, ClueQuestion, GuessQuestion
from juiz.games.passa.stock import Stock
from juiz.games.passa.views import PassaView, card_view
from juiz.games.refusals import Refusal, RefusedError
from juiz.games.values import (
    ClockView,
    Move,
    Offer,
    Outcome,
    Overruling,
    PlayerView,
    Settings,
)
from juiz.text import Language, Text, tidy, worded
from juiz_lexicon.categories import Category

# Any other move shows that play has gone on, and restarts the clock.
_DURING_A_PAUSE = (Do.PAUSE, Do.ASK_CLUE, Do.ASK_GUESS, Do.ACCEPT, Do.REJECT)


class PassaPalavras(ABC):
    """A move is legal exactly when it is offered. After each, `_settle` draws the consequences."""

    def __init__(self, settings: Settings, stock: Stock) -> None:
        self.settings = settings
        self.players = list(settings.players)
        self.stock = stock
        self.keywords: list[Keyword] = []
        self.calls: list[tuple[Keyword, Call]] = []
        self.current: Keyword | None = None
        self.rows: dict[int, int] = {}
        self.letters = ""
        self.watch = Stopwatch()
        self.feed = Feed()
        self.over = False

    @abstractmethod
    def _turn_choices(self, seat: int) -> Iterator[Choice]:
        """The moves for which the game waits."""

    @abstractmethod
    def _side_choices(self, seat: int) -> Iterator[Choice]:
        """The mode's other moves."""

    @abstractmethod
    def _make(self, seat: int, kind: Do, target: Any, text: str, world: World) -> None:
        """Carry out an offered move that the modes do not share."""

    @abstractmethod
    def _settle(self, world: World) -> None: ...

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

    def expire(self, world: World) -> None:
        raise RefusedError(Refusal.NO_CLOCK)

    def play(self, seat: int, move: Move, world: World) -> None:
        overruling = move.type in (Do.ACCEPT, Do.REJECT)
        choices = self.choices(seat, overrulings=overruling)
        if all(kind != move.type for kind, _ in choices):
            raise RefusedError(Refusal.GAME_OVER if self.over else self._why_not(seat, move.type))
        kind, target = Do(move.type), check_target(move, choices)
        if kind in NEEDS_TEXT or move.text:
            check_text(move.text)
        if kind not in _DURING_A_PAUSE:
            self.watch.run(world.now)
        self._make_shared(seat, kind, target, tidy(move.text), world)
        self._settle(world)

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
            moves=tuple(self._offer(Do(kind), target, language) for kind, target in choices),
            clock=self._clock(seat),
            paused=self._paused,
            messages=self.feed.told(seat, language),
            outcome=self._outcome(language) if self.over else None,
            aloud=self.settings.aloud,
            row=None if seat is None else self.rows.get(seat),
            cards=tuple(card_view(keyword, seat, language) for keyword in self.keywords),
            current=self.current.id if self.current else None,
            **self._mode_view(seat, language),
        )

    def choices(self, seat: int, *, overrulings: bool = True) -> list[Choice]:
        """The legal moves. Overrulings are many, so a caller that wants none can skip them."""
        choices: list[Choice] = []
        if not self.over:
            choices += [*self._turn_choices(seat), *self._side_choices(seat)]
            choices.append((Do.RESUME if self._paused else Do.PAUSE, None))
        for keyword, call in self.calls if overrulings else ():
            may_judge = seat in keyword.holders or not keyword.secret
            if may_judge and call.kind != "pass" and (call.public or call.seat == seat):
                choices.append((Do.REJECT if call.stands else Do.ACCEPT, call.id))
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

    def _why_not(self, seat: int, kind: str) -> Refusal:
        return Refusal.NOT_NOW

    def _offer(self, kind: Do, target: Any, language: Language) -> Offer:
        subject: object = None
        if kind is Do.HIT:
            subject = self._name(target)
        elif kind in (Do.ACCEPT, Do.REJECT):
            subject = self._quote(self.calls[target][1])
        elif target is not None:
            category = Category(target) if kind is Do.DRAW else self.keywords[target].category
            subject = category_label(category)
        label = LABELS[kind].format(language, subject=subject)
        return Offer(kind.value, target, kind in NEEDS_TEXT, label)

    def _make_shared(self, seat: int, kind: Do, target: Any, text: str, world: World) -> None:
        match kind:
            case Do.CHOOSE:
                keyword = self.keywords[target]
                verdict = world.ask(ChoiceQuestion(keyword.category, text))
                keyword.chosen = text
                self.feed.whisper(keyword.holders, words.CHOSE, text=text, why=verdict.message)
            case Do.ASK_CLUE | Do.ASK_GUESS:
                self._consult(seat, self.keywords[target], kind, text, world)
            case Do.ACCEPT | Do.REJECT:
                self._overrule(seat, *self.calls[target], stands=kind is Do.ACCEPT)
            case Do.PAUSE:
                self._pause(seat, world)
            case Do.HIT if self.current:
                call = self._record(self.current, "guess", target, "", None, world)
                call.stands = call.public = True
                self._reveal_if_hit(self.current)
            case Do.RESUME:
                pass
            case _:
                self._make(seat, kind, target, text, world)

    def _pause(self, seat: int, world: World) -> None:
        if not self._paused:
            self.watch.stop(world.now)
            self.feed.announce(words.PAUSED, name=self._name(seat))

    def _consult(self, seat: int, keyword: Keyword, kind: Do, text: str, world: World) -> None:
        if kind is Do.ASK_GUESS:
            verdict = world.ask(GuessQuestion(keyword, text))
        else:
            # A clue on paper does not say its round, so any round's letters will do.
            verdicts = [world.ask(ClueQuestion(keyword, text, x)) for x in keyword.letters[::-1]]
            verdict = max(verdicts, key=lambda one: one.yes)
        self._pause(seat, world)
        asked: CallKind = "guess" if kind is Do.ASK_GUESS else "clue"
        self._record(keyword, asked, seat, text, verdict, world).advisory = True
        self.feed.whisper((seat,), words.RULING, text=text, why=verdict.message)

    def _give_clue(self, seat: int, keyword: Keyword, text: str, world: World) -> None:
        verdict = world.ask(ClueQuestion(keyword, text, self.letters))
        call = self._record(keyword, "clue", seat, text, verdict, world)
        call.letters = self.letters
        if keyword is self.current:
            self._read_out(keyword)
        elif verdict.yes:
            category = category_label(keyword.category)
            self.feed.whisper((seat,), words.CLUE_NOTED, category=category, text=text)
        if not (verdict.yes and verdict.certain):
            self.feed.whisper((seat,), words.RULING, text=text, why=verdict.message)

    def _read_out(self, keyword: Keyword, *, again: bool = False) -> None:
        for clue in keyword.clues:
            if again or not clue.public:
                clue.public = keyword.shown = True
                self.feed.announce(words.CLUE, name=self._name(clue.seat), text=clue.text)

    def _guess(self, seat: int, keyword: Keyword, text: str, world: World, *, wait: bool) -> None:
        """With `wait`, an uncertain ruling is left for the clue giver to decide."""
        verdict = world.ask(GuessQuestion(keyword, text))
        call = self._record(keyword, "guess", seat, text, verdict, world)
        call.public = True
        if wait and not verdict.certain:
            call.stands = None
            giver = self._name(keyword.holders[0])
            self.feed.announce(words.AWAITING, name=self._name(seat), text=text, giver=giver)
        else:
            said = words.GUESSED if verdict.yes else words.MISS
            self.feed.announce(said, name=self._name(seat), text=text)
        if not verdict.certain:
            self.feed.whisper(keyword.holders, words.RULING, text=text, why=verdict.message)
        self._reveal_if_hit(keyword)

    def _pass(self, seat: int, keyword: Keyword, world: World) -> None:
        self._record(keyword, "pass", seat, "", None, world).public = True
        self.feed.announce(words.PASSED, name=self._name(seat))

    def _overrule(self, seat: int, keyword: Keyword, call: Call, *, stands: bool) -> None:
        hit_before = keyword.hit
        call.stands = stands
        call.spoils = call.kind == "clue" and call.public and not (stands or keyword.secret)
        decided = words.ACCEPTED if stands else words.REJECTED
        blanks = {"name": self._name(seat), "text": self._quote(call)}
        if call.public:
            self.feed.announce(decided, **blanks)
        else:
            self.feed.whisper((seat,), decided, **blanks)
        if keyword is self.current and keyword.secret:
            self._read_out(keyword)
        if keyword.hit is not hit_before:
            self._reveal_if_hit(keyword)
            if keyword.hit is None:
                self.feed.announce(words.ANNULLED, keyword=keyword.label)

    def _reveal_if_hit(self, keyword: Keyword) -> None:
        if hit := keyword.hit:
            self._retire(keyword, keyword.fate or Fate.HIT)
            self.feed.announce(words.HIT, name=self._name(hit.seat), keyword=keyword.label)

    def _retire(self, keyword: Keyword, fate: Fate) -> None:
        keyword.fate = fate
        for call in keyword.calls:
            if call.stands is None and call.verdict:
                call.stands = call.verdict.yes

    def _record(
        self,
        keyword: Keyword,
        kind: CallKind,
        seat: int,
        text: str,
        verdict: Verdict | None,
        world: World,
    ) -> Call:
        stands = verdict is not None and verdict.yes
        call = Call(len(self.calls), kind, seat, text, self.watch.time(world.now), verdict, stands)
        keyword.calls.append(call)
        self.calls.append((keyword, call))
        return call

    def _deal(self, category: Category, holders: tuple[int, ...], world: World) -> Keyword:
        row = self.rows[holders[0]]
        card = self.stock.draw_card(category, row, world)
        self.keywords.append(Keyword(len(self.keywords), card, card.keyword(row), holders))
        return self.keywords[-1]

    def _name(self, seat: int) -> str:
        return self.players[seat].name

    def _quote(self, call: Call) -> str | Text:
        """A hit marked aloud has no words of its own."""
        return call.text or worded(words.MARKED_HIT, name=self._name(call.seat))

    def _names(self, seats: Sequence[int]) -> str:
        return ", ".join(map(self._name, seats))

    def _victory(self, winners: Sequence[int], language: Language) -> Outcome:
        said = words.WINNER if len(winners) == 1 else words.SHARED_VICTORY
        return Outcome(tuple(winners), said.format(language, names=self._names(winners)))
