"""One keyboard and one screen, shared by every person at the table."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar, cast

from juiz.cli.play import messages
from juiz.cli.play.keyboard import GameTime, Keyboard
from juiz.cli.play.screen import Screen, numbered
from juiz.games.passa.views import PassaView
from juiz.games.refusals import RefusedError
from juiz.games.table import Table
from juiz.games.values import Move, Target
from juiz.text import Language, Text

Item = TypeVar("Item")


class SharedTerminal:
    def __init__(self, table: Table, language: Language) -> None:
        self.table = table
        self.language = language
        self.keyboard = Keyboard()
        self.screen = Screen(language, live=self.keyboard.live)
        self.time = GameTime(table.entries[-1].at)
        self.people = [seat for seat, player in enumerate(table.game.players) if not player.bot]
        self.owner = self.people[0] if len(self.people) == 1 else None
        """Whose secrets the screen shows. None when everyone may look."""

    def view(self, seat: int | None) -> PassaView:
        return cast(PassaView, self.table.view(seat, self.language))

    def name(self, seat: int) -> str:
        return self.table.game.players[seat].name

    def send(self, seat: int, kind: str, target: Target = None, text: str = "") -> bool:
        try:
            self.table.request(seat, Move(type=kind, target=target, text=text), self.time.now())
        except RefusedError as refusal:
            self.screen.write(refusal.describe(self.language), "yellow")
            return False
        return True

    def show(self) -> None:
        self.screen.show(self.view(self.owner))

    def hand_to(self, seat: int | None) -> None:
        """Hide one seat's secrets, and show another's once they say that they are alone."""
        if seat == self.owner or len(self.people) < 2:
            return
        public = self.view(None)
        teammates = public.mode != "expert" and {seat, self.owner} <= set(public.givers)
        self.keyboard.draft = ""
        if self.owner is not None and not teammates:
            self.owner = None
            self.screen.wipe(public)
        if seat is not None:
            if not teammates:
                self.show()
                self.wait(messages.HAND_OVER, name=self.name(seat))
            self.owner = seat
            self.screen.wipe(self.view(seat))

    @contextmanager
    def privately(self, seat: int) -> Iterator[None]:
        before = self.owner
        self.hand_to(seat)
        self.screen.show(self.view(self.owner), hand_again=True)
        yield
        self.hand_to(before)

    def ask(self, prompt: str, *, one_key: bool = False) -> str:
        """The clock waits for the answer."""
        with self.time.held():
            return self.keyboard.ask(prompt, one_key=one_key)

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


def by_number(options: Sequence[Item], typed: str) -> Item | None:
    return {str(number): option for number, option in enumerate(options, start=1)}.get(typed)
