"""Ask the table for each move of Kumppani.

The screen is always everyone's. A secret appears only in the prompt, which Enter erases.
"""

from math import ceil
from typing import NamedTuple, cast

from juiz.cli.play import messages as shared
from juiz.cli.play.commands import PlayerCommand, parse_command
from juiz.cli.play.kumppani import messages
from juiz.cli.play.kumppani.cards import card_lines, score_lines
from juiz.cli.play.screen import numbered
from juiz.cli.play.terminal import SharedTerminal, by_number
from juiz.games.clock import minutes_and_seconds
from juiz.games.kumppani.contest import Phase
from juiz.games.kumppani.messages import together
from juiz.games.kumppani.moves import KumppaniMove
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


class KumppaniTurns:
    def __init__(self, terminal: SharedTerminal) -> None:
        self._terminal = terminal
        self._card_shown = self._secret_shown = 0
        self._asked: object = None

    def begin(self) -> None:
        screen, view = self._terminal.screen, self._view(None)
        screen.write("Kumppani", "bold")
        screen.say(messages.RULES, "dim", goal=view.goal)
        screen.say(shared.HOW_TO_GET_HELP, "dim")
        screen.say(messages.TEAMS, teams=" · ".join(team.name for team in view.teams))

    def show_ending(self) -> None:
        view = self._view(None)
        self._show(view)
        self._terminal.screen.write(f"★ {view.status}", "bold green")

    def take_turn(self) -> None:
        """Returns after a line, or when the hourglass runs out."""
        terminal, public = self._terminal, self._view(None)
        seat = public.waiting[0]
        if public.paused:
            terminal.send(seat, KumppaniMove.RESUME)
            return
        self._show(public)
        view = self._view(seat)
        if (
            view.challenge
            and view.offers(KumppaniMove.START)
            and self._secret_shown != self._card_shown
        ):
            self._secret_shown = self._card_shown
            self._show_secret(public)
        menu = self._menu(public, view)
        line = self._read(public, view, menu)
        if line is None:
            terminal.screen.ring()
        elif command := parse_command(line, bare=False):
            self._run_command(command, seat)
        elif option := by_number(menu, line) or (None if line else _default(menu)):
            self._choose(option, public)
        elif public.phase in (Phase.PLAYING, Phase.TELLING):
            self._take_text(public, view, line)
        else:
            terminal.screen.say(shared.MARK_BY_NUMBER, "yellow")

    def _view(self, seat: int | None) -> KumppaniView:
        return cast(KumppaniView, self._terminal.table.view(seat, self._terminal.language))

    def _offered(self, seats: tuple[int, ...], kind: KumppaniMove) -> list[_MenuItem]:
        return [_MenuItem(seat, offer) for seat in seats for offer in self._view(seat).offers(kind)]

    def _show(self, view: KumppaniView) -> None:
        screen, language = self._terminal.screen, self._terminal.language
        screen.tell(view)
        if any(team.yellow or team.blue for team in view.teams):
            screen.update("score", score_lines(view, language))
        if view.challenge and view.challenge.number != self._card_shown:
            self._card_shown = view.challenge.number
            for line, style in card_lines(view.challenge, language):
                screen.write(line, style)

    def _show_secret(self, public: KumppaniView) -> None:
        terminal, entrants = self._terminal, public.challenge.entrants if public.challenge else ()
        artists = [entrant.artist for entrant in entrants if entrant.artist is not None]
        if artists and (card := self._view(artists[0]).challenge):
            names = together([terminal.name(artist) for artist in artists])
            terminal.wait(messages.ARTISTS_ONLY, names=names)
            terminal.ask(messages.SECRET.format(terminal.language, secret=card.prompts[0]))

    def _menu(self, public: KumppaniView, view: KumppaniView) -> list[_MenuItem]:
        menu = [_MenuItem(public.waiting[0], offer) for offer in view.offers(*_BY_NUMBER)]
        others = tuple(team.seats[0] for at, team in enumerate(public.teams) if at != public.turn)
        return (
            menu
            + self._offered(others, KumppaniMove.SIT_OUT)
            + self._offered(public.waiting, KumppaniMove.HIT)
        )

    def _read(self, public: KumppaniView, view: KumppaniView, menu: list[_MenuItem]) -> str | None:
        terminal, language, seat = self._terminal, self._terminal.language, public.waiting[0]
        answer = next(iter(view.offers(KumppaniMove.ANSWER)), None)
        secret = bool(answer or view.offers(KumppaniMove.THROW))
        prompt = terminal.name(seat) if answer else self._speaker(public, view)
        prompt = messages.IN_SECRET.format(language, name=prompt) if secret else prompt
        prompt += f" · {answer.label}" if answer else ""
        if (asked := (prompt, menu)) != self._asked:
            self._asked, terminal.keyboard.draft = asked, ""
        hints = [
            *numbered(option.offer.label for option in menu),
            _advice(view, menu).format(language),
        ]
        if not terminal.keyboard.live:
            terminal.screen.update("hints", tuple(hints))
        commands = (
            o
            for o in _COMMANDS
            if o is not PlayerCommand.REVIEW
            or view.offers(KumppaniMove.ACCEPT, KumppaniMove.REJECT)
        )
        hints.append("  ".join(f":{o.key} {o.word.format(language)}" for o in commands))

        def above() -> tuple[list[str], list[str]]:
            clock = public.clock
            left = (
                f"{minutes_and_seconds(ceil(clock.left(terminal.time.now())))} │ " if clock else ""
            )
            return [left + public.status], hints

        due = terminal.table.due()
        timeout = None if due is None else due - terminal.time.now()
        return terminal.keyboard.read(f"{prompt}> ", above=above, timeout=timeout, secret=secret)

    def _speaker(self, public: KumppaniView, view: KumppaniView) -> str:
        """The team that the game waits for, unless anyone may answer."""
        anyone = view.offers(
            KumppaniMove.BEGIN, KumppaniMove.AGREE, KumppaniMove.HIT, KumppaniMove.GUESS
        )
        return "" if anyone or view.team is None else public.teams[view.team].name

    def _choose(self, option: _MenuItem, public: KumppaniView) -> None:
        terminal, seat = self._terminal, option.seat
        if (
            option.offer.type == KumppaniMove.DISPUTE
            and public.challenge
            and not public.challenge.blue
        ):
            terminal.screen.say(messages.WHO_DISPUTES)
            team = terminal.select([(team.name, team) for team in public.teams])
            if team is None:
                return
            seat = team.seats[0]
        terminal.send(seat, option.offer.type, option.offer.target)

    def _take_text(self, public: KumppaniView, view: KumppaniView, line: str) -> None:
        terminal, seat = self._terminal, public.waiting[0]
        guessers = [option.seat for option in self._offered(public.waiting, KumppaniMove.GUESS)]
        answers = view.offers(KumppaniMove.ANSWER)
        if guessers and line == _NO_ANSWER:
            for guesser in guessers:
                terminal.send(guesser, KumppaniMove.DONE)
        elif guessers and line:
            terminal.screen.say(messages.WHOSE_GUESS)
            if (
                who := terminal.select([(terminal.name(one), one) for one in guessers])
            ) is not None:
                terminal.send(who, KumppaniMove.GUESS, text=line)
        elif answers and line not in ("", _NO_ANSWER):
            terminal.send(seat, KumppaniMove.ANSWER, answers[0].target, line)
        elif view.offers(KumppaniMove.SAY) and line not in ("", _NO_ANSWER):
            terminal.send(seat, KumppaniMove.SAY, text=line)
        # One Enter too many must not cost the next player a secret answer.
        elif line or not (answers or guessers):
            terminal.send(seat, KumppaniMove.DONE)

    def _run_command(self, command: PlayerCommand, seat: int) -> None:
        terminal = self._terminal
        match command:
            case PlayerCommand.QUIT:
                raise EOFError
            case PlayerCommand.PAUSE:
                terminal.wait(shared.CARRY_ON)
            case PlayerCommand.LOOK:
                self._card_shown = 0
                self._show_secret(self._view(None))
            case PlayerCommand.REVIEW:
                self._review(seat)
            case _:
                self.begin()
                for one in _COMMANDS:
                    word, summary = (
                        one.word.format(terminal.language),
                        one.summary.format(terminal.language),
                    )
                    terminal.screen.write(f"  {f':{one.key}  :{word}':<19}{summary}")

    def _review(self, seat: int) -> None:
        terminal, card = self._terminal, self._view(None).challenge
        offers = self._view(seat).offers(KumppaniMove.ACCEPT, KumppaniMove.REJECT)
        if not (card and offers):
            terminal.screen.say(shared.NOTHING_TO_REVIEW, "yellow")
            return
        reasons = (card.calls[int(offer.target or 0)].message or "" for offer in offers)
        options = [(f"{o.label} {why}".rstrip(), o) for o, why in zip(offers, reasons, strict=True)]
        if chosen := terminal.select(options):
            terminal.send(seat, chosen.type, chosen.target)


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
