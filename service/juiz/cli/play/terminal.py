"""One keyboard and one screen, shared by every person at the table."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar, cast

from juiz.cli.play import messages
from juiz.cli.play.commands import PlayerCommand
from juiz.cli.play.keyboard import GameTime, Keyboard
from juiz.cli.play.screen import Screen, numbered
from juiz.games.refusals import RefusedError
from juiz.games.table import Table
from juiz.games.values import Move, Offer, Target, View
from juiz.referee.referee import Referee
from juiz.text import Language, Text

Item = TypeVar("Item")
GameView = TypeVar("GameView", bound=View)


class SharedTerminal(ABC, Generic[GameView]):
    """Each game has a subclass, which shows its views and asks for its moves."""

    def __init__(self, table: Table, language: Language) -> None:
        self.table = table
        self.language = language
        self.keyboard = Keyboard()
        self.screen = Screen(language, live=self.keyboard.live)
        self.time = GameTime(table.entries[-1].at)
        self.people = [seat for seat, player in enumerate(table.game.players) if not player.bot]
        self.owner = self.people[0] if len(self.people) == 1 else None
        """Whose secrets the screen shows. None when everyone may look."""
        self._asked: object = None

    @abstractmethod
    def begin(self) -> None:
        """Print the game's title and rules."""

    @abstractmethod
    def take_turn(self) -> None:
        """Returns after a line, or as soon as the game has something new to show."""

    @abstractmethod
    def review(self, seat: int) -> None:
        """Let the seat reverse one of the referee's rulings."""

    def show_ending(self, referee: Referee) -> None:
        self.hide_secrets()
        self.show()
        if outcome := self.view(None).outcome:
            self.screen.write(f"★ {outcome.message}", "bold green" if outcome.winners else "bold")

    def show(self) -> None:
        """Whatever is new."""
        self.screen.tell(self.view(self.owner))

    def hide_secrets(self) -> None:
        """For a game that leaves any on the screen."""

    def view(self, seat: int | None) -> GameView:
        return cast(GameView, self.table.view(seat, self.language))

    def name(self, seat: int) -> str:
        return self.table.game.players[seat].name

    def send(self, seat: int, kind: str, target: Target = None, text: str = "") -> None:
        try:
            self.table.request(seat, Move(type=kind, target=target, text=text), self.time.now())
        except RefusedError as refusal:
            self.screen.write(refusal.describe(self.language), "yellow")

    def ask(self, prompt: str) -> str:
        """The clock waits for the answer."""
        self.keyboard.draft = ""
        with self.time.held():
            return self.keyboard.read(prompt) or ""

    def wait(self, prompt: Text, /, **blanks: object) -> None:
        """For Enter. Piped input has nobody to wait for."""
        if self.keyboard.live:
            self.ask(prompt.format(self.language, **blanks))

    def select(
        self, options: Sequence[tuple[str, Item]], prompt: Text = messages.WHICH
    ) -> Item | None:
        """From a menu of labels. None if the player goes back."""
        for line in numbered(label for label, _ in options):
            self.screen.write(line)
        while answer := self.ask(prompt.format(self.language)):
            if found := by_number(options, answer):
                return found[1]
        return None

    def overrule(self, seat: int, options: Sequence[tuple[str, Offer]]) -> None:
        if not options:
            self.screen.say(messages.NOTHING_TO_REVIEW, "yellow")
        elif chosen := self.select(options):
            self.send(seat, chosen.type, chosen.target)

    def _now_asking(self, question: object) -> None:
        """What was half typed for another question is dropped."""
        if question != self._asked:
            self._asked, self.keyboard.draft = question, ""

    def _hints(
        self, menu: Iterable[Offer], advice: str, commands: Iterable[PlayerCommand], mark: str = ":"
    ) -> list[str]:
        """The lines above the prompt."""
        hints = [*numbered(offer.label for offer in menu), advice]
        if not self.keyboard.live:
            self.screen.update("hints", hints)
        keys = (f"{mark}{one.key} {one.word.format(self.language)}" for one in commands)
        return [*hints, "  ".join(keys)]


def by_number(options: Sequence[Item], typed: str) -> Item | None:
    return {str(number): option for number, option in enumerate(options, start=1)}.get(typed)
