"""Ask the table for each move of Kumppani.

The screen is always everyone's. A secret appears only in the prompt, which Enter erases.
"""

from math import ceil
from typing import NamedTuple

from juiz.cli.play import messages as shared
from juiz.cli.play.commands import PlayerCommand, parse_command
from juiz.cli.play.kumppani import messages
from juiz.cli.play.kumppani.cards import card_lines, score_lines
from juiz.cli.play.terminal import SharedTerminal, by_number
from juiz.games.clock import minutes_and_seconds
from juiz.games.kumppani.contest import Phase
from juiz.games.kumppani.messages import together
from juiz.games.kumppani.moves import CORRECTIONS, KumppaniMove
from juiz.games.kumppani.views import KumppaniView
from juiz.games.values import Offer
from juiz.text import Text

_COMMANDS = (
    PlayerCommand.REVIEW,
    PlayerCommand.LOOK,
    PlayerCommand.PAUSE,
    PlayerCommand.HELP,
    PlayerCommand.QUIT,
)
_BY_NUMBER = (
    *(
        KumppaniMove.BEGIN,
        KumppaniMove.SIT_OUT,
        KumppaniMove.DRAW,
        KumppaniMove.STEAL,
        KumppaniMove.ARTIST,
        KumppaniMove.START,
        KumppaniMove.IGNORE,
    ),
    *(KumppaniMove.VOTE, KumppaniMove.AGREE, KumppaniMove.DISPUTE, KumppaniMove.THROW),
)
_BY_ENTER = (KumppaniMove.DRAW, KumppaniMove.START, KumppaniMove.AGREE)
_NO_ANSWER = "-"


class _MenuItem(NamedTuple):
    seat: int
    offer: Offer


class KumppaniTerminal(SharedTerminal[KumppaniView]):
    _card_shown = _secret_shown = 0

    def begin(self) -> None:
        screen, view = self.screen, self.view(None)
        screen.write("Kumppani", "bold")
        screen.say(messages.RULES, "dim", goal=view.goal)
        screen.say(shared.HOW_TO_GET_HELP, "dim")
        screen.say(messages.TEAMS, teams=" · ".join(team.name for team in view.teams))

    def take_turn(self) -> None:
        public = self.view(None)
        seat = public.waiting[0]
        if public.paused:
            self.send(seat, KumppaniMove.RESUME)
            return
        self.show()
        view = self.view(seat)
        if view.offers(KumppaniMove.START) and self._secret_shown != self._card_shown:
            self._secret_shown = self._card_shown
            self._show_secret(public)
        menu = self._menu(public, view)
        line = self._read(public, view, menu)
        if line is None:
            self.screen.ring()
        elif command := parse_command(line, bare=False):
            self._run_command(command, seat)
        elif option := by_number(menu, line) or (None if line else _default(menu)):
            self._choose(option, public)
        elif public.phase in (Phase.PLAYING, Phase.TELLING):
            self._take_text(public, view, line)
        else:
            self.screen.say(shared.MARK_BY_NUMBER, "yellow")

    def _offered(self, seats: tuple[int, ...], kind: KumppaniMove) -> list[_MenuItem]:
        return [_MenuItem(seat, offer) for seat in seats for offer in self.view(seat).offers(kind)]

    def show(self) -> None:
        super().show()
        view, screen, language = self.view(None), self.screen, self.language
        if any(team.yellow or team.blue for team in view.teams):
            screen.update("score", score_lines(view, language))
        if view.challenge and view.challenge.number != self._card_shown:
            self._card_shown = view.challenge.number
            for line, style in card_lines(view.challenge, language):
                screen.write(line, style)

    def _show_secret(self, public: KumppaniView) -> None:
        entrants = public.challenge.entrants if public.challenge else ()
        artists = [entrant.artist for entrant in entrants if entrant.artist is not None]
        if artists and (card := self.view(artists[0]).challenge):
            names = together([self.name(artist) for artist in artists])
            self.wait(messages.ARTISTS_ONLY, names=names)
            self.ask(messages.SECRET.format(self.language, secret=card.prompts[0]))

    def _menu(self, public: KumppaniView, view: KumppaniView) -> list[_MenuItem]:
        menu = [_MenuItem(public.waiting[0], offer) for offer in view.offers(*_BY_NUMBER)]
        others = tuple(team.seats[0] for at, team in enumerate(public.teams) if at != public.turn)
        menu += self._offered(others, KumppaniMove.SIT_OUT)
        # Every artist is offered every team's hit.
        hits = self._offered(public.waiting, KumppaniMove.HIT)
        return menu + list({item.offer: item for item in hits}.values())

    def _read(self, public: KumppaniView, view: KumppaniView, menu: list[_MenuItem]) -> str | None:
        language, seat = self.language, public.waiting[0]
        answer = next(iter(view.offers(KumppaniMove.ANSWER)), None)
        secret = bool(answer or view.offers(KumppaniMove.THROW))
        prompt = self.name(seat) if answer else self._speaker(public, view)
        prompt = messages.IN_SECRET.format(language, name=prompt) if secret else prompt
        prompt += f" · {answer.label}" if answer else ""
        self._now_asking((prompt, menu))
        reviewable = view.offers(*CORRECTIONS)
        commands = [one for one in _COMMANDS if reviewable or one is not PlayerCommand.REVIEW]
        advice = _advice(view, menu).format(language)
        hints = self._hints((item.offer for item in menu), advice, commands)

        def above() -> tuple[list[str], list[str]]:
            clock = public.clock
            left = f"{minutes_and_seconds(ceil(clock.left(self.time.now())))} │ " if clock else ""
            return [left + public.status], hints

        due = self.table.due()
        timeout = None if due is None else due - self.time.now()
        return self.keyboard.read(f"{prompt}> ", above=above, timeout=timeout, secret=secret)

    def _speaker(self, public: KumppaniView, view: KumppaniView) -> str:
        """The team that the game waits for, unless anyone may answer."""
        anyone = view.offers(
            KumppaniMove.BEGIN, KumppaniMove.AGREE, KumppaniMove.HIT, KumppaniMove.GUESS
        )
        return "" if anyone or view.team is None else public.teams[view.team].name

    def _choose(self, option: _MenuItem, public: KumppaniView) -> None:
        seat = option.seat
        yellow = public.challenge and not public.challenge.blue
        if option.offer.type == KumppaniMove.DISPUTE and yellow:
            self.screen.say(messages.WHO_DISPUTES)
            team = self.select([(team.name, team) for team in public.teams])
            if team is None:
                return
            seat = team.seats[0]
        self.send(seat, option.offer.type, option.offer.target)

    def _take_text(self, public: KumppaniView, view: KumppaniView, line: str) -> None:
        seat = public.waiting[0]
        guessers = [option.seat for option in self._offered(public.waiting, KumppaniMove.GUESS)]
        answers = view.offers(KumppaniMove.ANSWER)
        if guessers and line == _NO_ANSWER:
            for guesser in guessers:
                if self.view(guesser).offers(KumppaniMove.DONE):
                    self.send(guesser, KumppaniMove.DONE)
        elif guessers and line:
            self.screen.say(messages.WHOSE_GUESS)
            if (who := self.select([(self.name(one), one) for one in guessers])) is not None:
                self.send(who, KumppaniMove.GUESS, text=line)
        elif answers and line not in ("", _NO_ANSWER):
            self.send(seat, KumppaniMove.ANSWER, answers[0].target, line)
        elif view.offers(KumppaniMove.SAY) and line not in ("", _NO_ANSWER):
            self.send(seat, KumppaniMove.SAY, text=line)
        # One Enter too many must not cost the next player a secret answer.
        elif line or not (answers or guessers):
            self.send(seat, KumppaniMove.DONE)

    def _run_command(self, command: PlayerCommand, seat: int) -> None:
        match command:
            case PlayerCommand.QUIT:
                raise EOFError
            case PlayerCommand.PAUSE:
                self.wait(shared.CARRY_ON)
            case PlayerCommand.LOOK:
                self._card_shown = 0
                self._show_secret(self.view(None))
            case PlayerCommand.REVIEW:
                self.review(seat)
            case _:
                self.begin()
                self.screen.list_commands(_COMMANDS)

    def review(self, seat: int) -> None:
        card = self.view(None).challenge
        why = {call.id: call.message or "" for call in card.calls} if card else {}
        view = self.view(seat)
        rulings = view.offers(KumppaniMove.ACCEPT, KumppaniMove.REJECT)
        options = [(f"{o.label} {why[int(o.target or 0)]}".rstrip(), o) for o in rulings]
        options += [(o.label, o) for o in view.offers(KumppaniMove.CREDIT, KumppaniMove.REOPEN)]
        self.overrule(seat, options)


def _default(menu: list[_MenuItem]) -> _MenuItem | None:
    """Enter never decides who scores."""
    return menu[0] if menu and menu[0].offer.type in _BY_ENTER else None


def _advice(view: KumppaniView, menu: list[_MenuItem]) -> Text:
    if view.offers(KumppaniMove.HIT, KumppaniMove.GUESS):
        return messages.GUESS
    if menu:
        return shared.PICK_A_NUMBER if _default(menu) else shared.MARK_BY_NUMBER
    if view.offers(KumppaniMove.ANSWER):
        return messages.WRITE
    return messages.SAY if view.offers(KumppaniMove.SAY) else messages.PERFORM
