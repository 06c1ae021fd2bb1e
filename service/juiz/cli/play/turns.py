"""Ask whoever has the keyboard for a move, and turn what they type into it."""

from juiz.cli.play import dialogs, messages
from juiz.cli.play.commands import PlayerCommand, parse_command
from juiz.cli.play.screen import card_title, numbered
from juiz.cli.play.terminal import SharedTerminal, by_number
from juiz.games.passa.messages import TIME_UP
from juiz.games.passa.moves import PassaMove
from juiz.games.passa.views import PassaView
from juiz.games.values import Offer
from juiz.text import Text
from juiz_lexicon.folding import fold

_PRIVATE = (PassaMove.DRAW, PassaMove.CHOOSE, PassaMove.START, PassaMove.CLUE)
_BY_NUMBER = (
    *(
        PassaMove.DRAW,
        PassaMove.START,
        PassaMove.PICK,
        PassaMove.SKIP,
        PassaMove.HIT,
        PassaMove.MISS,
    ),
    *(PassaMove.TAKE_FROM_CENTRE, PassaMove.TAKE_FROM_HAND),
)
_ONE_KEY_CHOICES = 9


class PassaTurns:
    def __init__(self, terminal: SharedTerminal) -> None:
        self._terminal = terminal
        self._seat = terminal.people[0] if terminal.people else 0
        self._writing_for = 0
        """Which of an Expert hand's cards a clue is for."""
        self._asked: object = None

    def begin(self) -> None:
        self._terminal.screen.begin(self._terminal.view(None))

    def take_turn(self) -> None:
        """Returns after a line, or as soon as the game has something new to show."""
        terminal = self._terminal
        waiting = [seat for seat in terminal.view(None).waiting if seat in terminal.people]
        if waiting and self._seat not in waiting:
            self._seat = waiting[0]
        view = terminal.view(self._seat)
        if view.paused:
            terminal.send(self._seat, PassaMove.RESUME)
            return
        terminal.hand_to(self._seat if waiting and _needs_privacy(view) else None)
        terminal.show()
        asked = self._text_offer(view)
        if (self._seat, asked) != self._asked:
            self._asked, terminal.keyboard.draft = (self._seat, asked), ""
        out_of_time = view.clock and not view.clock.left(terminal.time.now())
        if out_of_time and view.offers(PassaMove.DONE) and not terminal.keyboard.draft:
            self._finish_writing(view)
            terminal.screen.ring(TIME_UP)
        elif (line := self._read(view, asked)) is not None:
            self._take(view, asked, line)

    def _text_offer(self, view: PassaView) -> Offer | None:
        """What a plain line is."""
        unchosen = [
            o for o in view.offers(PassaMove.CHOOSE) if not view.cards[int(o.target or 0)].chosen
        ]
        offers = view.offers(PassaMove.CLUE, PassaMove.GUESS) or (
            [] if view.offers(PassaMove.DRAW) else unchosen
        )
        if not view.offers(PassaMove.DONE):
            self._writing_for = 0
        return offers[self._writing_for % len(offers)] if offers else None

    def _read(self, view: PassaView, asked: Offer | None) -> str | None:
        terminal, menu = self._terminal, _menu(view)
        one_key = view.aloud and not asked and len(menu) <= _ONE_KEY_CHOICES
        hints = [*numbered(offer.label for offer in menu), self._instruction(view, asked)]
        if not terminal.keyboard.live:
            terminal.screen.update("hints", tuple(hints))
        hints.append(self._command_hints(view, one_key))
        shown = terminal.view(terminal.owner)
        prompt = terminal.name(self._seat) if self._seat in view.waiting else ""
        if asked and view.phase == "writing":
            prompt += f" · {card_title(view.cards[int(asked.target or 0)])}"
        return terminal.keyboard.read(
            f"{prompt}> ",
            above=lambda: (terminal.screen.status(shown, terminal.time.now()), hints),
            timeout=self._until_next_event(view),
            one_key=one_key,
        )

    def _until_next_event(self, view: PassaView) -> float | None:
        """The table's next step, or the end of this seat's time to write."""
        now, due = self._terminal.time.now(), self._terminal.table.due()
        waits = [] if due is None else [due - now]
        if view.clock and view.clock.deadline and view.clock.deadline > now:
            waits.append(view.clock.deadline - now)
        return min(waits, default=None)

    def _instruction(self, view: PassaView, asked: Offer | None) -> str:
        language = self._terminal.language
        if asked and asked.type == PassaMove.CHOOSE:
            return messages.CHOOSE.format(
                language, keyword=view.cards[int(asked.target or 0)].keyword
            )
        if view.offers(PassaMove.MISS):
            names = ", ".join(map(self._terminal.name, view.guessers))
            return messages.GUESSING_ORDER.format(language, names=names)
        return " ".join(text.format(language) for text in self._advice(view, asked))

    def _advice(self, view: PassaView, asked: Offer | None) -> list[Text]:
        if view.offers(PassaMove.DONE):
            return [messages.WRITE_ON_PAPER if view.aloud else messages.WRITE_CLUES]
        if menu := _menu(view):
            return [messages.PICK_A_NUMBER if _default(menu) else messages.MARK_BY_NUMBER]
        advice = (
            [messages.GUESS if asked.type == PassaMove.GUESS else messages.GIVE_CLUES]
            if asked
            else []
        )
        if _proposed(view):
            advice.append(messages.ENTER_AGREES)
        elif self._other_side(view):
            advice.append(messages.ENTER_HANDS_OVER)
        elif view.offers(PassaMove.PASS):
            advice.append(messages.ENTER_PASSES)
        return advice or [messages.WAITING]

    def _command_hints(self, view: PassaView, one_key: bool) -> str:
        commands = [*dialogs.offered_commands(view), PlayerCommand.REVIEW, PlayerCommand.HELP]
        mark, language = "" if one_key else ":", self._terminal.language
        return "  ".join(
            f"{mark}{command.key} {command.word.format(language)}" for command in commands
        )

    def _take(self, view: PassaView, asked: Offer | None, line: str) -> None:
        terminal, menu = self._terminal, _menu(view)
        if command := parse_command(line, bare=view.aloud and not asked):
            dialogs.run_command(terminal, self._seat, command)
        elif not line:
            self._take_enter(view, menu)
        elif view.offers(PassaMove.DONE) and (card := by_number(view.offers(PassaMove.CLUE), line)):
            self._writing_for = view.offers(PassaMove.CLUE).index(card)
        elif asked:
            self._take_text(view, asked, line)
        elif offer := by_number(menu, line) or _by_label(menu, line):
            terminal.send(self._seat, offer.type, offer.target)
        elif menu:
            terminal.screen.say(messages.MARK_BY_NUMBER, "yellow")
        elif terminal.people and not view.aloud:
            terminal.send(self._seat, PassaMove.GUESS, text=line)

    def _take_enter(self, view: PassaView, menu: list[Offer]) -> None:
        terminal = self._terminal
        if view.offers(PassaMove.DONE):
            self._writing_for += 1
            if self._writing_for >= len(view.offers(PassaMove.CLUE)):
                self._finish_writing(view)
        elif offer := _default(menu):
            terminal.send(self._seat, offer.type, offer.target)
        elif offer := _proposed(view):
            dialogs.swap(terminal, self._seat, offer)
        elif others := self._other_side(view):
            self._seat = others[0]
        elif view.offers(PassaMove.PASS):
            terminal.send(self._seat, PassaMove.PASS)
        elif view.offers(PassaMove.CLUE) and len(view.waiting) == len(view.givers):
            terminal.screen.say(messages.CLUE_FIRST, "yellow")

    def _take_text(self, view: PassaView, asked: Offer, line: str) -> None:
        terminal = self._terminal
        side = [seat for seat in self._people_waiting(view) if _same_side(view, seat)]
        name, colon, text = line.partition(":")
        if colon and (named := _named(view, side, name)) is not None:
            self._seat, line = named, text
        elif asked.type == PassaMove.GUESS and view.mode == "dynamic" and len(side) > 1:
            terminal.screen.say(
                messages.WHO_GUESSED, "yellow", name=terminal.name(self._seat), text=line
            )
            return
        terminal.send(self._seat, asked.type, asked.target, line)

    def _finish_writing(self, view: PassaView) -> None:
        self._writing_for = 0
        for seat in view.waiting if view.aloud else (self._seat,):
            self._terminal.send(seat, PassaMove.DONE)

    def _people_waiting(self, view: PassaView) -> list[int]:
        seats = [self._seat] if view.mode == "expert" else view.waiting
        return [seat for seat in seats if seat in self._terminal.people]

    def _other_side(self, view: PassaView) -> list[int]:
        return [seat for seat in self._people_waiting(view) if not _same_side(view, seat)]


def _same_side(view: PassaView, seat: int) -> bool:
    return (seat in view.givers) == (view.seat in view.givers)


def _named(view: PassaView, seats: list[int], typed: str) -> int | None:
    """By a whole name, or by a start that only one has."""
    names = {seat: fold(view.players[seat].name) for seat in seats}
    found = [seat for seat, name in names.items() if name == fold(typed)]
    found = found or [seat for seat, name in names.items() if name.startswith(fold(typed))]
    return found[0] if len(found) == 1 else None


def _undecided(view: PassaView) -> list[Offer]:
    calls = view.cards[view.current].calls if view.current is not None else ()
    waiting = [call.id for call in calls if call.stands is None]
    return [
        offer
        for offer in view.offers(PassaMove.ACCEPT, PassaMove.REJECT)
        if offer.target in waiting
    ]


def _menu(view: PassaView) -> list[Offer]:
    return _undecided(view) or view.offers(*_BY_NUMBER)


def _default(menu: list[Offer]) -> Offer | None:
    """Enter never decides who scores."""
    harmless = len(menu) == 1 or (menu and menu[0].type not in (PassaMove.HIT, PassaMove.ACCEPT))
    return menu[0] if harmless else None


def _by_label(menu: list[Offer], typed: str) -> Offer | None:
    found = [offer for offer in menu if f" {fold(typed)} " in f" {fold(offer.label)} "]
    return found[0] if len(found) == 1 else None


def _proposed(view: PassaView) -> Offer | None:
    return next(iter(view.offers(view.proposal)), None) if view.proposal else None


def _needs_privacy(view: PassaView) -> bool:
    gives_to_a_team = view.mode != "expert" and view.seat in view.givers
    return gives_to_a_team or bool(view.offers(*_PRIVATE) or _undecided(view))
