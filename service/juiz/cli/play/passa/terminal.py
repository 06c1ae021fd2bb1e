"""Ask whoever has the keyboard for a move, and turn what they type into it."""

from typing import cast

from juiz.cli.play import messages as shared
from juiz.cli.play.commands import PlayerCommand, parse_command
from juiz.cli.play.passa import dialogs, messages
from juiz.cli.play.passa.display import PassaDisplay, card_title, scores
from juiz.cli.play.terminal import by_number
from juiz.games.passa.messages import TIME_UP
from juiz.games.passa.moves import PassaMove
from juiz.games.passa.review import about, to_review
from juiz.games.passa.views import PassaView
from juiz.games.table import Table
from juiz.games.values import Offer
from juiz.referee.referee import Referee
from juiz.text import Language, Text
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


class PassaTerminal(PassaDisplay):
    def __init__(self, table: Table, language: Language) -> None:
        super().__init__(table, language)
        self._seat = self.people[0] if self.people else 0
        self._writing_for = 0
        """Which of an Expert hand's cards a clue is for."""

    def review(self, seat: int) -> None:
        self.overrule(seat, dialogs.reversible_rulings(self, seat))

    def show_ending(self, referee: Referee) -> None:
        super().show_ending(referee)
        view = cast(PassaView, self.table.view_with_hindsight(None, self.language))
        screen = self.screen
        if standings := scores(view):
            screen.write(standings)
        if cards := to_review(view):
            screen.say(messages.TO_REVIEW, "bold")
        for card in cards:
            fate = messages.FATES.get(card.fate, messages.UNSOLVED).format(self.language)
            facts = ", ".join(about(referee, card))
            screen.write(f"  {card_title(card)} ({fate})" + (f" — {facts}" if facts else ""))
            if card.could_have_said:
                screen.say(messages.COULD_HAVE_SAID, clues=", ".join(card.could_have_said))

    def take_turn(self) -> None:
        waiting = [seat for seat in self.view(None).waiting if seat in self.people]
        if waiting and self._seat not in waiting:
            self._seat = waiting[0]
        view = self.view(self._seat)
        if view.paused:
            self.send(self._seat, PassaMove.RESUME)
            return
        self.hand_to(self._seat if waiting and _needs_privacy(view) else None)
        self.show()
        asked = self._text_offer(view)
        self._now_asking((self._seat, asked))
        out_of_time = view.clock and not view.clock.left(self.time.now())
        if out_of_time and view.offers(PassaMove.DONE) and not self.keyboard.draft:
            self._finish_writing(view)
            self.screen.ring(TIME_UP)
        elif (line := self._read(view, asked)) is not None:
            self._take(view, asked, line)

    def _text_offer(self, view: PassaView) -> Offer | None:
        """What a plain line is."""
        unchosen = [o for o in view.offers(PassaMove.CHOOSE) if not view.card_of(o).chosen]
        offers = view.offers(PassaMove.CLUE, PassaMove.GUESS) or (
            [] if view.offers(PassaMove.DRAW) else unchosen
        )
        if not view.offers(PassaMove.DONE):
            self._writing_for = 0
        return offers[self._writing_for % len(offers)] if offers else None

    def _read(self, view: PassaView, asked: Offer | None) -> str | None:
        menu = _menu(view)
        one_key = view.aloud and not asked and len(menu) <= _ONE_KEY_CHOICES
        commands = [*dialogs.offered_commands(view), PlayerCommand.REVIEW, PlayerCommand.HELP]
        hints = self._hints(menu, self._instruction(view, asked), commands, "" if one_key else ":")
        shown = self.view(self.owner)
        prompt = self.name(self._seat) if self._seat in view.waiting else ""
        if asked and view.phase == "writing":
            prompt += f" · {card_title(view.card_of(asked))}"
        return self.keyboard.read(
            f"{prompt}> ",
            above=lambda: (self.status(shown, self.time.now()), hints),
            timeout=self._until_next_event(view),
            one_key=one_key,
        )

    def _until_next_event(self, view: PassaView) -> float | None:
        """The table's next step, or the end of this seat's time to write."""
        now, due = self.time.now(), self.table.due()
        waits = [] if due is None else [due - now]
        if view.clock and view.clock.deadline and view.clock.deadline > now:
            waits.append(view.clock.deadline - now)
        return min(waits, default=None)

    def _instruction(self, view: PassaView, asked: Offer | None) -> str:
        language = self.language
        if asked and asked.type == PassaMove.CHOOSE:
            return messages.CHOOSE.format(language, keyword=view.card_of(asked).keyword)
        if view.offers(PassaMove.MISS):
            names = ", ".join(map(self.name, view.guessers))
            return messages.GUESSING_ORDER.format(language, names=names)
        return " ".join(text.format(language) for text in self._advice(view, asked))

    def _advice(self, view: PassaView, asked: Offer | None) -> list[Text]:
        if view.offers(PassaMove.DONE):
            return [messages.WRITE_ON_PAPER if view.aloud else messages.WRITE_CLUES]
        if menu := _menu(view):
            return [shared.PICK_A_NUMBER if _default(menu) else shared.MARK_BY_NUMBER]
        advice = []
        if asked:
            advice.append(messages.GUESS if asked.type == PassaMove.GUESS else messages.GIVE_CLUES)
        if _proposed(view):
            advice.append(messages.ENTER_AGREES)
        elif self._other_side(view):
            advice.append(messages.ENTER_HANDS_OVER)
        elif view.offers(PassaMove.PASS):
            advice.append(messages.ENTER_PASSES)
        return advice or [messages.WAITING]

    def _take(self, view: PassaView, asked: Offer | None, line: str) -> None:
        menu = _menu(view)
        if command := parse_command(line, bare=view.aloud and not asked):
            dialogs.run_command(self, self._seat, command)
        elif not line:
            self._take_enter(view, menu)
        elif view.offers(PassaMove.DONE) and (card := by_number(view.offers(PassaMove.CLUE), line)):
            self._writing_for = view.offers(PassaMove.CLUE).index(card)
        elif asked:
            self._take_text(view, asked, line)
        elif offer := by_number(menu, line) or _by_label(menu, line):
            self.send(self._seat, offer.type, offer.target)
        elif menu:
            self.screen.say(shared.MARK_BY_NUMBER, "yellow")
        elif self.people and not view.aloud:
            self.send(self._seat, PassaMove.GUESS, text=line)

    def _take_enter(self, view: PassaView, menu: list[Offer]) -> None:
        if view.offers(PassaMove.DONE):
            self._writing_for += 1
            if self._writing_for >= len(view.offers(PassaMove.CLUE)):
                self._finish_writing(view)
        elif offer := _default(menu):
            self.send(self._seat, offer.type, offer.target)
        elif offer := _proposed(view):
            dialogs.swap(self, self._seat, offer)
        elif others := self._other_side(view):
            self._seat = others[0]
        elif view.offers(PassaMove.PASS):
            self.send(self._seat, PassaMove.PASS)
        elif view.offers(PassaMove.CLUE) and len(view.waiting) == len(view.givers):
            self.screen.say(messages.CLUE_FIRST, "yellow")

    def _take_text(self, view: PassaView, asked: Offer, line: str) -> None:
        side = [seat for seat in self._people_waiting(view) if _same_side(view, seat)]
        name, colon, text = line.partition(":")
        if colon and (named := _named(view, side, name)) is not None:
            self._seat, line = named, text
        elif asked.type == PassaMove.GUESS and view.competitive and len(side) > 1:
            self.screen.say(messages.WHO_GUESSED, "yellow", name=self.name(self._seat), text=line)
            return
        self.send(self._seat, asked.type, asked.target, line)

    def _finish_writing(self, view: PassaView) -> None:
        self._writing_for = 0
        for seat in view.waiting if view.aloud else (self._seat,):
            self.send(seat, PassaMove.DONE)

    def _people_waiting(self, view: PassaView) -> list[int]:
        seats = view.waiting if view.fixed_roles else [self._seat]
        return [seat for seat in seats if seat in self.people]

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
    calls = view.current_card.calls if view.current_card else ()
    waiting = [call.id for call in calls if call.stands is None]
    return [one for one in view.offers(PassaMove.ACCEPT, PassaMove.REJECT) if one.target in waiting]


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
    gives_to_a_team = view.fixed_roles and view.seat in view.givers
    return gives_to_a_team or bool(view.offers(*_PRIVATE) or _undecided(view))
