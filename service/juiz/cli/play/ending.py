"""The end screen: the result, the keywords to learn, and what to do next."""

from juiz.cli.play import dialogs, saves, words
from juiz.cli.play.desk import Desk
from juiz.cli.play.screen import card_title, scores
from juiz.games.passa.review import about, to_review
from juiz.referee.referee import Referee


def show_ending(desk: Desk, referee: Referee) -> None:
    desk.hand_to(None)
    desk.show()
    view, screen = desk.view(None), desk.screen
    if view.outcome:
        screen.write(f"★ {view.outcome.message}", "bold green" if view.outcome.winners else "bold")
    if standings := scores(view):
        screen.write(standings)
    if cards := to_review(view):
        screen.say(words.TO_REVIEW, "bold")
    for card in cards:
        fate = words.FATES.get(card.fate, words.UNSOLVED).format(desk.language)
        facts = ", ".join(about(referee, card))
        screen.write(f"  {card_title(card)} ({fate})" + (f" — {facts}" if facts else ""))


def wants_rematch(desk: Desk) -> bool:
    """False after an overruling, which may change the result. Leaving raises `EOFError`."""
    while True:
        may_overrule = any(desk.view(seat).moves for seat in desk.people)
        choices = [words.REMATCH, *([words.OVERRULE] if may_overrule else [])]
        overrulings = desk.table.game.overrulings()
        choices += [words.SAVE_RULINGS, words.LEAVE] if overrulings else [words.LEAVE]
        desk.screen.write("")
        chosen = desk.select(
            [(text.format(desk.language), text) for text in choices], words.WHAT_NEXT
        )
        if chosen is words.REMATCH:
            return True
        if chosen is words.LEAVE:
            raise EOFError
        if chosen is words.OVERRULE:
            dialogs.review(desk, desk.people[0] if desk.owner is None else desk.owner)
            return False
        if chosen is words.SAVE_RULINGS:
            try:
                desk.screen.say(words.RULINGS_SAVED, path=saves.save_rulings(overrulings))
            except OSError as error:
                desk.screen.say(words.NOT_SAVED, "yellow", error=error)
