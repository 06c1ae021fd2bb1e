"""What the screen shows of a game of Passa Palavras, and to whom."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil

from juiz.cli.play import messages as shared
from juiz.cli.play.passa import messages
from juiz.cli.play.terminal import SharedTerminal
from juiz.games.clock import minutes_and_seconds
from juiz.games.passa.messages import LETTERS
from juiz.games.passa.views import CardView, PassaView
from juiz.text import printable


class PassaDisplay(SharedTerminal[PassaView]):
    _hand: Sequence[str] = ()
    """The lines of the owner's cards that are on the screen."""

    def begin(self) -> None:
        view = self.view(None)
        self.screen.write(f"Passa Palavras · {self.table.mode.title.format(self.language)}", "bold")
        for text in (messages.RULES[view.mode], messages.CLUE_RULE, shared.HOW_TO_GET_HELP):
            self.screen.say(text, "dim")

    def show(self, *, hand_again: bool = False) -> None:
        super().show()
        view = self.view(self.owner)
        held = [card for card in view.cards if card.keyword and card.fate is None]
        lines = [self._held_card(view, card) for card in held]
        if lines and view.row:
            lines.insert(0, messages.ROW.format(self.language, row=view.row))
        for line in lines:
            if hand_again or line not in self._hand:
                self.screen.write(line, "bold cyan")
        self._hand = lines
        if not self.keyboard.live:
            self.screen.update("status", self.status(view, None)[:1])

    def hand_to(self, seat: int | None) -> None:
        """Hide one seat's secrets, and show another's once they say that they are alone."""
        if seat == self.owner or len(self.people) < 2:
            return
        public = self.view(None)
        teammates = public.fixed_roles and {seat, self.owner} <= set(public.givers)
        self.keyboard.draft = ""
        if self.owner is not None and not teammates:
            self.owner = None
            self._wipe()
        if seat is not None:
            if not teammates:
                self.show()
                self.wait(messages.HAND_OVER, name=self.name(seat))
            self.owner = seat
            self._wipe()

    @contextmanager
    def privately(self, seat: int) -> Iterator[None]:
        before = self.owner
        self.hand_to(seat)
        self.show(hand_again=True)
        yield
        self.hand_to(before)

    def hide_secrets(self) -> None:
        self.hand_to(None)

    def _wipe(self) -> None:
        self._hand = ()
        self.screen.wipe(self.view(self.owner))
        if self.keyboard.live:
            self.begin()

    def status(self, view: PassaView, now: float | None) -> list[str]:
        """The letters, clock and score; then the card in play with its clues."""
        letters = " ".join(view.letters)
        parts = [LETTERS.format(self.language, letters=letters)] if letters else []
        if view.clock and now is not None:
            parts.append(minutes_and_seconds(ceil(view.clock.left(now))))
        lines = [" │ ".join(filter(None, [*parts, view.status, scores(view)]))]
        if card := view.current_card:
            lines.append(" │ ".join(filter(None, [card_title(card), _clues(card)])))
        return list(map(printable, lines))

    def _held_card(self, view: PassaView, card: CardView) -> str:
        kept = _clues(card, but=view.letters) if view.phase == "writing" else ""
        return f"  {card_title(card)}" + (f" — {kept}" if kept else "")


def card_title(card: CardView) -> str:
    keyword = f"{card.chosen} ({card.keyword})" if card.chosen else card.keyword
    return f"{card.category_name}: {keyword}" if keyword else card.category_name


def scores(view: PassaView) -> str:
    """Of those who compete."""
    if not view.competitive:
        return ""
    seats = range(len(view.players))
    rivals = [view.players[s] for s in seats if not view.fixed_roles or s not in view.givers]
    return " · ".join(f"{player.name} {player.score}" for player in rivals)


def _clues(card: CardView, but: str | None = None) -> str:
    clues = (call for call in card.calls if call.kind == "clue" and call.stands)
    return ", ".join(call.text for call in clues if call.letters and call.letters != but)
