"""Ask the table for each move of Kumppani.

The screen is always everyone's. A secret appears only in the prompt, which Enter erases.
"""

from math import ceil
from typing import NamedTuple, cast

from juiz.cli.play import words as shared
from juiz.cli.play.desk import Desk, by_number
from juiz.cli.play.kumppani import words
from juiz.cli.play.kumppani.cards import card_lines, score_lines
from juiz.cli.play.orders import Order, order_in
from juiz.cli.play.screen import numbered
from juiz.games.clock import minutes_and_seconds
from juiz.games.kumppani.contest import Phase
from juiz.games.kumppani.moves import Do
from juiz.games.kumppani.views import KumppaniView
from juiz.games.kumppani.words import together
from juiz.games.values import Offer
from juiz.text import Text

_ORDERS = (Order.REVIEW, Order.LOOK, Order.PAUSE, Order.HELP, Order.QUIT)
_BY_NUMBER = (
    *(Do.BEGIN, Do.SIT_OUT, Do.DRAW, Do.STEAL, Do.ARTIST, Do.START, Do.IGNORE),
    *(Do.VOTE, Do.AGREE, Do.DISPUTE, Do.THROW),
)
_BY_ENTER = (Do.DRAW, Do.START, Do.AGREE)
_NO_ANSWER = "-"


class _Option(NamedTuple):
    seat: int
    offer: Offer


class KumppaniTurns:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._card_shown = self._secret_shown = 0
        self._asked: object = None

    def begin(self) -> None:
        screen, view = self._desk.screen, self._view(None)
        screen.write("Kumppani", "bold")
        screen.say(words.RULES, "dim", goal=view.goal)
        screen.say(shared.HOW_TO_GET_HELP, "dim")
        screen.say(words.TEAMS, teams=" · ".join(team.name for team in view.teams))

    def show_ending(self) -> None:
        view = self._view(None)
        self._show(view)
        self._desk.screen.write(f"★ {view.status}", "bold green")

    def take_one(self) -> None:
        """Returns after a line, or when the hourglass runs out."""
        desk, public = self._desk, self._view(None)
        seat = public.waiting[0]
        if public.paused:
            desk.send(seat, Do.RESUME)
            return
        self._show(public)
        view = self._view(seat)
        if view.challenge and view.offers(Do.START) and self._secret_shown != self._card_shown:
            self._secret_shown = self._card_shown
            self._show_secret(public)
        menu = self._menu(public, view)
        line = self._read(public, view, menu)
        if line is None:
            desk.screen.ring()
        elif order := order_in(line, bare=False):
            self._obey(order, seat)
        elif option := by_number(menu, line) or (None if line else _default(menu)):
            self._choose(option, public)
        elif public.phase in (Phase.PLAYING, Phase.TELLING):
            self._take_text(public, view, line)
        else:
            desk.screen.say(shared.MARK_BY_NUMBER, "yellow")

    def _view(self, seat: int | None) -> KumppaniView:
        return cast(KumppaniView, self._desk.table.view(seat, self._desk.language))

    def _offered(self, seats: tuple[int, ...], kind: Do) -> list[_Option]:
        return [_Option(seat, offer) for seat in seats for offer in self._view(seat).offers(kind)]

    def _show(self, view: KumppaniView) -> None:
        screen, language = self._desk.screen, self._desk.language
        screen.tell(view)
        if any(team.yellow or team.blue for team in view.teams):
            screen.update("score", score_lines(view, language))
        if view.challenge and view.challenge.number != self._card_shown:
            self._card_shown = view.challenge.number
            for line, style in card_lines(view.challenge, language):
                screen.write(line, style)

    def _show_secret(self, public: KumppaniView) -> None:
        desk, entrants = self._desk, public.challenge.entrants if public.challenge else ()
        artists = [entrant.artist for entrant in entrants if entrant.artist is not None]
        if artists and (card := self._view(artists[0]).challenge):
            names = together([desk.name(artist) for artist in artists])
            desk.wait(words.ARTISTS_ONLY, names=names)
            desk.ask(words.SECRET.format(desk.language, secret=card.prompts[0]))

    def _menu(self, public: KumppaniView, view: KumppaniView) -> list[_Option]:
        menu = [_Option(public.waiting[0], offer) for offer in view.offers(*_BY_NUMBER)]
        others = tuple(team.seats[0] for at, team in enumerate(public.teams) if at != public.turn)
        return menu + self._offered(others, Do.SIT_OUT) + self._offered(public.waiting, Do.HIT)

    def _read(self, public: KumppaniView, view: KumppaniView, menu: list[_Option]) -> str | None:
        desk, language, seat = self._desk, self._desk.language, public.waiting[0]
        answer = next(iter(view.offers(Do.ANSWER)), None)
        secret = bool(answer or view.offers(Do.THROW))
        prompt = desk.name(seat) if answer else self._speaker(public, view)
        prompt = words.IN_SECRET.format(language, name=prompt) if secret else prompt
        prompt += f" · {answer.label}" if answer else ""
        if (asked := (prompt, menu)) != self._asked:
            self._asked, desk.keyboard.draft = asked, ""
        hints = [
            *numbered(option.offer.label for option in menu),
            _advice(view, menu).format(language),
        ]
        if not desk.keyboard.live:
            desk.screen.update("hints", tuple(hints))
        orders = (o for o in _ORDERS if o is not Order.REVIEW or view.offers(Do.ACCEPT, Do.REJECT))
        hints.append("  ".join(f":{o.key} {o.word.format(language)}" for o in orders))

        def above() -> tuple[list[str], list[str]]:
            clock = public.clock
            left = f"{minutes_and_seconds(ceil(clock.left(desk.time.now())))} │ " if clock else ""
            return [left + public.status], hints

        due = desk.table.due()
        timeout = None if due is None else due - desk.time.now()
        return desk.keyboard.read(f"{prompt}> ", above=above, timeout=timeout, secret=secret)

    def _speaker(self, public: KumppaniView, view: KumppaniView) -> str:
        """The team that the game waits for, unless anyone may answer."""
        anyone = view.offers(Do.BEGIN, Do.AGREE, Do.HIT, Do.GUESS)
        return "" if anyone or view.team is None else public.teams[view.team].name

    def _choose(self, option: _Option, public: KumppaniView) -> None:
        desk, seat = self._desk, option.seat
        if option.offer.type == Do.DISPUTE and public.challenge and not public.challenge.blue:
            desk.screen.say(words.WHO_DISPUTES)
            team = desk.select([(team.name, team) for team in public.teams])
            if team is None:
                return
            seat = team.seats[0]
        desk.send(seat, option.offer.type, option.offer.target)

    def _take_text(self, public: KumppaniView, view: KumppaniView, line: str) -> None:
        desk, seat = self._desk, public.waiting[0]
        guessers = [option.seat for option in self._offered(public.waiting, Do.GUESS)]
        answers = view.offers(Do.ANSWER)
        if guessers and line == _NO_ANSWER:
            for guesser in guessers:
                desk.send(guesser, Do.DONE)
        elif guessers and line:
            desk.screen.say(words.WHOSE_GUESS)
            if (who := desk.select([(desk.name(one), one) for one in guessers])) is not None:
                desk.send(who, Do.GUESS, text=line)
        elif answers and line not in ("", _NO_ANSWER):
            desk.send(seat, Do.ANSWER, answers[0].target, line)
        elif view.offers(Do.SAY) and line not in ("", _NO_ANSWER):
            desk.send(seat, Do.SAY, text=line)
        # One Enter too many must not cost the next player a secret answer.
        elif line or not (answers or guessers):
            desk.send(seat, Do.DONE)

    def _obey(self, order: Order, seat: int) -> None:
        desk = self._desk
        match order:
            case Order.QUIT:
                raise EOFError
            case Order.PAUSE:
                desk.wait(shared.CARRY_ON)
            case Order.LOOK:
                self._card_shown = 0
                self._show_secret(self._view(None))
            case Order.REVIEW:
                self._review(seat)
            case _:
                self.begin()
                for one in _ORDERS:
                    word, summary = (
                        one.word.format(desk.language),
                        one.summary.format(desk.language),
                    )
                    desk.screen.write(f"  {f':{one.key}  :{word}':<19}{summary}")

    def _review(self, seat: int) -> None:
        desk, card = self._desk, self._view(None).challenge
        offers = self._view(seat).offers(Do.ACCEPT, Do.REJECT)
        if not (card and offers):
            desk.screen.say(shared.NOTHING_TO_REVIEW, "yellow")
            return
        reasons = (card.calls[int(offer.target or 0)].message or "" for offer in offers)
        options = [(f"{o.label} {why}".rstrip(), o) for o, why in zip(offers, reasons, strict=True)]
        if chosen := desk.select(options):
            desk.send(seat, chosen.type, chosen.target)


def _default(menu: list[_Option]) -> _Option | None:
    """Enter never decides who scores."""
    return menu[0] if menu and menu[0].offer.type in _BY_ENTER else None


def _advice(view: KumppaniView, menu: list[_Option]) -> Text:
    if view.offers(Do.HIT, Do.GUESS):
        return words.GUESS
    if menu:
        return shared.PICK_A_NUMBER if _default(menu) else shared.MARK_BY_NUMBER
    if view.offers(Do.ANSWER):
        return words.WRITE
    return words.SAY if view.offers(Do.SAY) else words.PERFORM
