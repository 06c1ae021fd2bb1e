"""The end screen: the result, the keywords to learn, and what to do next."""

from juiz.cli.play import dialogs, messages, saves
from juiz.cli.play.screen import card_title, scores
from juiz.cli.play.terminal import SharedTerminal
from juiz.games.passa.review import about, to_review
from juiz.referee.referee import Referee


def show_ending(terminal: SharedTerminal, referee: Referee) -> None:
    terminal.hand_to(None)
    terminal.show()
    view, screen = terminal.view(None), terminal.screen
    if view.outcome:
        screen.write(f"★ {view.outcome.message}", "bold green" if view.outcome.winners else "bold")
    if standings := scores(view):
        screen.write(standings)
    if cards := to_review(view):
        screen.say(messages.TO_REVIEW, "bold")
    for card in cards:
        fate = messages.FATES.get(card.fate, messages.UNSOLVED).format(terminal.language)
        facts = ", ".join(about(referee, card))
        screen.write(f"  {card_title(card)} ({fate})" + (f" — {facts}" if facts else ""))


def wants_rematch(terminal: SharedTerminal) -> bool:
    """False after an overruling, which may change the result. Leaving raises `EOFError`."""
    while True:
        may_overrule = any(terminal.view(seat).moves for seat in terminal.people)
        choices = [messages.REMATCH, *([messages.OVERRULE] if may_overrule else [])]
        overrulings = terminal.table.game.overrulings()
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
            dialogs.review(
                terminal, terminal.people[0] if terminal.owner is None else terminal.owner
            )
            return False
        if chosen is messages.SAVE_RULINGS:
            try:
                terminal.screen.say(messages.RULINGS_SAVED, path=saves.save_rulings(overrulings))
            except OSError as error:
                terminal.screen.say(messages.NOT_SAVED, "yellow", error=error)
