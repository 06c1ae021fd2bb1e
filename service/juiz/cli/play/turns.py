"""Ask whoever has the keyboard for a move, and turn what they type into it."""

from juiz.cli.play import dialogs, words
from juiz.cli.play.desk import Desk, by_number
from juiz.cli.play.orders import Order, order_in
from juiz.cli.play.screen import card_title, numbered
from juiz.games.passa.moves import Do
from juiz.games.passa.views import PassaView
from juiz.games.passa.words import TIME_UP
from juiz.games.values import Offer
from juiz.text import Text
from juiz_lexicon.folding import fold

_PRIVATE = (Do.DRAW, Do.CHOOSE, Do.START, Do.CLUE)
_BY_NUMBER = (
    *(Do.DRAW, Do.START, Do.PICK, Do.SKIP, Do.HIT, Do.MISS),
    *(Do.TAKE_FROM_CENTRE, Do.TAKE_FROM_HAND),
)
_ONE_KEY_CHOICES = 9


class Turns:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._seat = desk.people[0] if desk.people else 0
        self._writing_for = 0
        """Which of an Expert hand's cards a clue is for."""
        self._asked: object = None

    def begin(self) -> None:
        self._desk.screen.begin(self._desk.view(None))

    def take_one(self) -> None:
        """Returns after a line, or as soon as the game has something new to show."""
        desk = self._desk
        waiting = [seat for seat in desk.view(None).waiting if seat in desk.people]
        if waiting and self._seat not in waiting:
            self._seat = waiting[0]
        view = desk.view(self._seat)
        if view.paused:
            desk.send(self._seat, Do.RESUME)
            return
        desk.hand_to(self._seat if waiting and _needs_privacy(view) else None)
        desk.show()
        asked = self._text_offer(view)
        if (self._seat, asked) != self._asked:
            self._asked, desk.keyboard.draft = (self._seat, asked), ""
        out_of_time = view.clock and not view.clock.left(desk.time.now())
        if out_of_time and view.offers(Do.DONE) and not desk.keyboard.draft:
            self._finish_writing(view)
            desk.screen.ring(TIME_UP)
        elif (line := self._read(view, asked)) is not None:
            self._take(view, asked, line)

    def _text_offer(self, view: PassaView) -> Offer | None:
        """What a plain line is."""
        unchosen = [o for o in view.offers(Do.CHOOSE) if not view.cards[int(o.target or 0)].chosen]
        offers = view.offers(Do.CLUE, Do.GUESS) or ([] if view.offers(Do.DRAW) else unchosen)
        if not view.offers(Do.DONE):
            self._writing_for = 0
        return offers[self._writing_for % len(offers)] if offers else None

    def _read(self, view: PassaView, asked: Offer | None) -> str | None:
        desk, menu = self._desk, _menu(view)
        one_key = view.aloud and not asked and len(menu) <= _ONE_KEY_CHOICES
        hints = [*numbered(offer.label for offer in menu), self._instruction(view, asked)]
        if not desk.keyboard.live:
            desk.screen.update("hints", tuple(hints))
        hints.append(self._orders(view, one_key))
        shown = desk.view(desk.owner)
        prompt = desk.name(self._seat) if self._seat in view.waiting else ""
        if asked and view.phase == "writing":
            prompt += f" · {card_title(view.cards[int(asked.target or 0)])}"
        return desk.keyboard.read(
            f"{prompt}> ",
            above=lambda: (desk.screen.status(shown, desk.time.now()), hints),
            timeout=self._until_next_event(view),
            one_key=one_key,
        )

    def _until_next_event(self, view: PassaView) -> float | None:
        """The table's next step, or the end of this seat's time to write."""
        now, due = self._desk.time.now(), self._desk.table.due()
        waits = [] if due is None else [due - now]
        if view.clock and view.clock.deadline and view.clock.deadline > now:
            waits.append(view.clock.deadline - now)
        return min(waits, default=None)

    def _instruction(self, view: PassaView, asked: Offer | None) -> str:
        language = self._desk.language
        if asked and asked.type == Do.CHOOSE:
            return words.CHOOSE.format(language, keyword=view.cards[int(asked.target or 0)].keyword)
        if view.offers(Do.MISS):
            names = ", ".join(map(self._desk.name, view.guessers))
            return words.GUESSING_ORDER.format(language, names=names)
        return " ".join(text.format(language) for text in self._advice(view, asked))

    def _advice(self, view: PassaView, asked: Offer | None) -> list[Text]:
        if view.offers(Do.DONE):
            return [words.WRITE_ON_PAPER if view.aloud else words.WRITE_CLUES]
        if menu := _menu(view):
            return [words.PICK_A_NUMBER if _default(menu) else words.MARK_BY_NUMBER]
        advice = [words.GUESS if asked.type == Do.GUESS else words.GIVE_CLUES] if asked else []
        if _proposed(view):
            advice.append(words.ENTER_AGREES)
        elif self._other_side(view):
            advice.append(words.ENTER_HANDS_OVER)
        elif view.offers(Do.PASS):
            advice.append(words.ENTER_PASSES)
        return advice or [words.WAITING]

    def _orders(self, view: PassaView, one_key: bool) -> str:
        orders = [*dialogs.offered_orders(view), Order.REVIEW, Order.HELP]
        mark, language = "" if one_key else ":", self._desk.language
        return "  ".join(f"{mark}{order.key} {order.word.format(language)}" for order in orders)

    def _take(self, view: PassaView, asked: Offer | None, line: str) -> None:
        desk, menu = self._desk, _menu(view)
        if order := order_in(line, bare=view.aloud and not asked):
            dialogs.obey(desk, self._seat, order)
        elif not line:
            self._take_enter(view, menu)
        elif view.offers(Do.DONE) and (card := by_number(view.offers(Do.CLUE), line)):
            self._writing_for = view.offers(Do.CLUE).index(card)
        elif asked:
            self._take_text(view, asked, line)
        elif offer := by_number(menu, line) or _by_label(menu, line):
            desk.send(self._seat, offer.type, offer.target)
        elif menu:
            desk.screen.say(words.MARK_BY_NUMBER, "yellow")
        elif desk.people and not view.aloud:
            desk.send(self._seat, Do.GUESS, text=line)

    def _take_enter(self, view: PassaView, menu: list[Offer]) -> None:
        desk = self._desk
        if view.offers(Do.DONE):
            self._writing_for += 1
            if self._writing_for >= len(view.offers(Do.CLUE)):
                self._finish_writing(view)
        elif offer := _default(menu):
            desk.send(self._seat, offer.type, offer.target)
        elif offer := _proposed(view):
            dialogs.swap(desk, self._seat, offer)
        elif others := self._other_side(view):
            self._seat = others[0]
        elif view.offers(Do.PASS):
            desk.send(self._seat, Do.PASS)
        elif view.offers(Do.CLUE) and len(view.waiting) == len(view.givers):
            desk.screen.say(words.CLUE_FIRST, "yellow")

    def _take_text(self, view: PassaView, asked: Offer, line: str) -> None:
        desk = self._desk
        side = [seat for seat in self._people_waiting(view) if _same_side(view, seat)]
        name, colon, text = line.partition(":")
        if colon and (named := _named(view, side, name)) is not None:
            self._seat, line = named, text
        elif asked.type == Do.GUESS and view.mode == "dynamic" and len(side) > 1:
            desk.screen.say(words.WHO_GUESSED, "yellow", name=desk.name(self._seat), text=line)
            return
        desk.send(self._seat, asked.type, asked.target, line)

    def _finish_writing(self, view: PassaView) -> None:
        self._writing_for = 0
        for seat in view.waiting if view.aloud else (self._seat,):
            self._desk.send(seat, Do.DONE)

    def _people_waiting(self, view: PassaView) -> list[int]:
        seats = [self._seat] if view.mode == "expert" else view.waiting
        return [seat for seat in seats if seat in self._desk.people]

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
    return [offer for offer in view.offers(Do.ACCEPT, Do.REJECT) if offer.target in waiting]


def _menu(view: PassaView) -> list[Offer]:
    return _undecided(view) or view.offers(*_BY_NUMBER)


def _default(menu: list[Offer]) -> Offer | None:
    """Enter never decides who scores."""
    harmless = len(menu) == 1 or (menu and menu[0].type not in (Do.HIT, Do.ACCEPT))
    return menu[0] if harmless else None


def _by_label(menu: list[Offer], typed: str) -> Offer | None:
    found = [offer for offer in menu if f" {fold(typed)} " in f" {fold(offer.label)} "]
    return found[0] if len(found) == 1 else None


def _proposed(view: PassaView) -> Offer | None:
    return next(iter(view.offers(view.proposal)), None) if view.proposal else None


def _needs_privacy(view: PassaView) -> bool:
    gives_to_a_team = view.mode != "expert" and view.seat in view.givers
    return gives_to_a_team or bool(view.offers(*_PRIVATE) or _undecided(view))
