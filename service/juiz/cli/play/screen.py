"""Print a view. The screen belongs to one seat or to everyone, and shows only that view."""

from collections.abc import Iterable, Sequence
from math import ceil

from juiz.cli.display import terminal
from juiz.cli.play import messages
from juiz.cli.play.commands import PlayerCommand
from juiz.games.clock import minutes_and_seconds
from juiz.games.modes import mode_named
from juiz.games.passa.messages import LETTERS
from juiz.games.passa.views import CardView, PassaView
from juiz.games.values import View
from juiz.text import Language, Text, printable

_RECAP = 12
_ERASE_SCROLLBACK = "\x1b[3J"
_STYLES = {"✔": "bold green", "✘": "red"}


class Screen:
    def __init__(self, language: Language, *, live: bool) -> None:
        self.language = language
        self._live = live
        self._console = terminal()
        self._told: dict[int | None, int] = {}
        self._hand: list[str] = []
        self._printed: dict[str, Sequence[str]] = {}

    def write(self, line: str, style: str | None = None) -> None:
        self._console.print(printable(line), style=style, soft_wrap=not self._live)

    def say(self, text: Text, style: str | None = None, /, **blanks: object) -> None:
        self.write(text.format(self.language, **blanks), style)

    def ring(self, text: Text | None = None) -> None:
        """For people who are looking at their paper."""
        self._console.bell()
        if text:
            self.say(text, "bold")

    def begin(self, view: PassaView) -> None:
        self.write(f"Passa Palavras · {mode_named(view.mode).title.format(self.language)}", "bold")
        for text in (messages.RULES[view.mode], messages.CLUE_RULE, messages.HOW_TO_GET_HELP):
            self.say(text, "dim")

    def wipe(self, view: PassaView) -> None:
        """Secrets go from the scrollback too. What `view` was last told is told again."""
        self._printed.clear()
        self._hand = []
        if self._live:
            self._console.clear()
            self._console.file.write(_ERASE_SCROLLBACK)
            self.begin(view)
            self._told[view.seat] = view.messages[-1].number - _RECAP

    def tell(self, view: View) -> None:
        """The messages that are new."""
        for message in view.messages:
            if message.number > self._told.get(view.seat, 0):
                style = "yellow" if message.private else _STYLES.get(message.text[0])
                self.write(message.text, style)
                self._told[view.seat] = message.number

    def show(self, view: PassaView, *, hand_again: bool = False) -> None:
        """Whatever is new."""
        self.tell(view)
        held = [card for card in view.cards if card.keyword and card.fate is None]
        lines = [self._held_card(view, card) for card in held]
        if lines and view.row:
            lines.insert(0, messages.ROW.format(self.language, row=view.row))
        for line in lines:
            if hand_again or line not in self._hand:
                self.write(line, "bold cyan")
        self._hand = lines
        if not self._live:
            self.update("status", self.status(view, None)[:1])

    def update(self, part: str, lines: Sequence[str]) -> None:
        """With piped input nothing is redrawn, so a part is printed each time that it changes."""
        if self._printed.get(part) != lines:
            self._printed[part] = lines
            for line in lines:
                self.write(line)

    def status(self, view: PassaView, now: float | None) -> list[str]:
        """The letters, clock and score; then the card in play with its clues."""
        letters = " ".join(view.letters)
        parts = [LETTERS.format(self.language, letters=letters)] if letters else []
        if view.clock and now is not None:
            parts.append(minutes_and_seconds(ceil(view.clock.left(now))))
        lines = [" │ ".join(filter(None, [*parts, view.status, scores(view)]))]
        if view.current is not None:
            card = view.cards[view.current]
            lines.append(" │ ".join(filter(None, [card_title(card), _clues(card)])))
        return list(map(printable, lines))

    def help(self, view: PassaView, commands: Iterable[PlayerCommand]) -> None:
        self.begin(view)
        for command in commands:
            word, summary = (
                command.word.format(self.language),
                command.summary.format(self.language),
            )
            typed = command.key if view.aloud else f":{command.key}  :{word}"
            self.write(f"  {typed:<{3 if view.aloud else 19}}{summary}")
        if not view.aloud and view.mode != "expert":
            self.say(messages.AS_ANOTHER)

    def _held_card(self, view: PassaView, card: CardView) -> str:
        kept = _clues(card, but=view.letters) if view.phase == "writing" else ""
        return f"  {card_title(card)}" + (f" — {kept}" if kept else "")


def card_title(card: CardView) -> str:
    keyword = f"{card.chosen} ({card.keyword})" if card.chosen else card.keyword
    return f"{card.category_name}: {keyword}" if keyword else card.category_name


def scores(view: PassaView) -> str:
    """Of those who compete."""
    if view.mode == "cooperative":
        return ""
    seats = range(len(view.players))
    rivals = [view.players[s] for s in seats if view.mode == "expert" or s not in view.givers]
    return " · ".join(f"{player.name} {player.score}" for player in rivals)


def numbered(labels: Iterable[str]) -> list[str]:
    return [f"  {number}) {label}" for number, label in enumerate(labels, start=1)]


def _clues(card: CardView, but: str | None = None) -> str:
    clues = (call for call in card.calls if call.kind == "clue" and call.stands)
    return ", ".join(call.text for call in clues if call.letters and call.letters != but)
