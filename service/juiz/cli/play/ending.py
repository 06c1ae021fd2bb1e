"""The end screen: a rematch, an overruling, or saving the table's rulings."""

from typing import Any

from juiz.cli.play import messages
from juiz.cli.play.terminal import SharedTerminal
from juiz.cli.saved_rulings import save_rulings


def wants_rematch(terminal: SharedTerminal[Any]) -> bool:
    """False after an overruling, which may change the result. Leaving raises `EOFError`."""
    while True:
        may_overrule = any(terminal.view(seat).moves for seat in terminal.people)
        choices = [messages.REMATCH, *([messages.OVERRULE] if may_overrule else [])]
        overrulings = terminal.table.overrulings
        choices += [messages.SAVE_RULINGS, messages.LEAVE] if overrulings else [messages.LEAVE]
        terminal.screen.write("")
        chosen = terminal.select(
            [(text.format(terminal.language), text) for text in choices], messages.WHAT_NEXT
        )
        if chosen is messages.REMATCH:
            return True
        if chosen is messages.LEAVE:
            raise EOFError
        if chosen is messages.OVERRULE:
            terminal.review(terminal.people[0] if terminal.owner is None else terminal.owner)
            return False
        if chosen is messages.SAVE_RULINGS:
            try:
                terminal.screen.say(messages.RULINGS_SAVED, path=save_rulings(overrulings))
            except OSError as error:
                terminal.screen.say(messages.NOT_SAVED, "yellow", error=error)
