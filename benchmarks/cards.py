"""Measure `juiz check-cards`: its time, how it tells typos from new words, and what decks teach.

Run: python benchmarks/cards.py. Exits with 1 if a timing target is missed.
"""

import csv
import json
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from string import ascii_lowercase

from hiding import lexicon_without

from juiz import Referee
from juiz.cards.deck import built_in_deck
from juiz.games.modes import MODES
from juiz.games.table import Table
from juiz.games.values import Player, Settings
from juiz.language.knowledge import Knowledge
from juiz.language.loading import open_lexicon
from juiz.language.misspellings import correction
from juiz_lexicon.categories import GENERAL, Category
from juiz_lexicon.folding import fold, spelling_of

MOST_SECONDS, MOST_RATIO = 15, 12
TYPO_SHARE = 0.1
REGIONAL_DECK = Path(__file__).with_name("regional_deck.csv")
GAMES = 200

Keywords = list[tuple[Category, str]]


def sample_keywords(size: int) -> Keywords:
    lexicon = open_lexicon()
    concepts = map(lexicon.concept, range(lexicon.size))
    named = [(Category(c.category), c.name) for c in concepts if c.category != GENERAL]
    return random.Random(size).sample(named, size)


def mistype(text: str, chance: random.Random) -> str:
    """One letter dropped, doubled, replaced or swapped with the next. Never the first."""
    at = chance.randrange(1, max(2, len(text) - 1))
    before, this, after = text[:at], text[at : at + 1], text[at + 1 :]
    endings = (after, this * 2 + after, chance.choice(ascii_lowercase) + after)
    return before + chance.choice((*endings, after[:1] + this + after[1:]))


def children_seconds() -> float:
    return os.times().children_user + os.times().children_system


def seconds_to_check(size: int, folder: Path) -> float:
    """In CPU time, the best of three runs of the whole command, start-up included."""
    chance, path = random.Random(0), folder / f"{size}.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(("categoria", "palavra"))
        for category, text in sample_keywords(size):
            writer.writerow(
                (category, mistype(text, chance) if chance.random() < TYPO_SHARE else text)
            )
    times = []
    for _ in range(3):
        started = children_seconds()
        command = [sys.executable, "-m", "juiz", "check-cards", str(path), "--json"]
        reply = subprocess.run(command, capture_output=True, check=False).stdout
        times.append(children_seconds() - started)
        assert len(json.loads(reply)["keywords"]) == size
    return min(times)


def unknown_among(knowledge: Knowledge, keywords: Keywords) -> Keywords:
    return [(c, text) for c, text in keywords if not knowledge.meanings.of(spelling_of(text))]


def report_spelling() -> None:
    held_out = sample_keywords(2000)
    lacking = Knowledge(lexicon_without([text for _, text in held_out]), None)
    good = unknown_among(lacking, held_out)
    alarms = sum(bool(correction(lacking, spelling_of(text), c)) for c, text in good)
    print(f"good keywords hidden from the lexicon, called misspelled: {alarms} of {len(good)}")

    knowledge, chance = Knowledge(open_lexicon(), None), random.Random(0)
    meant = {
        (card.category, mistype(text, chance)): text
        for card in built_in_deck().cards
        for text in card.keywords
        if not set(text) & set("?/(")
    }
    typos = unknown_among(knowledge, list(meant))
    found = {(c, text): correction(knowledge, spelling_of(text), c) for c, text in typos}
    right = sum(fold(found[typo] or "") == fold(meant[typo]) for typo in typos)
    caught = sum(map(bool, found.values()))
    print(f"mistyped keywords called misspelled: {caught} of {len(typos)}, {right} rightly mended")


def games_opened_with_a_clue(referee: Referee, rows: list[list[str]]) -> int:
    """With no swap of letters or cards before it."""
    deck = MODES["cooperative"].read_deck("\n".join(map(";".join, rows)).encode(), "deck", None)
    game = Settings(mode="cooperative", players=(Player(name="A", bot=True), Player(name="B")))
    opened = 0
    for seed in range(GAMES):
        table = Table.open(game, referee, 0, deck=deck, seed=seed)
        table.advance(8)
        moves = (entry.move.type for entry in table.entries if entry.move)
        telling = (move for move in moves if move in ("clue", "unknown") or "swap" in move)
        opened += next(telling, None) == "clue"
    return opened


def report_teaching() -> None:
    referee = Referee()
    rows = [line.split(";") for line in REGIONAL_DECK.read_text(encoding="utf-8").splitlines()]
    decks = {
        "untaught": [row[:2] for row in rows],
        "with 12 hints": [[*row[:-1], ",".join(row[-1].split(",")[:12])] for row in rows],
        "with 15 hints": rows,
    }
    for name, deck in decks.items():
        opened = games_opened_with_a_clue(referee, deck)
        print(f"regional deck, {name}: the bot opens {opened} of {GAMES} games with a clue")


def main() -> int:
    report_spelling()
    report_teaching()
    with tempfile.TemporaryDirectory() as folder:
        small, large = (seconds_to_check(size, Path(folder)) for size in (1_000, 10_000))
    print(f"1,000 keywords: {small:.1f} s")
    print(f"10,000 keywords: {large:.1f} s (target: under {MOST_SECONDS})")
    print(f"ratio: {large / small:.1f} (target: at most {MOST_RATIO})")
    return int(large >= MOST_SECONDS or large > MOST_RATIO * small)


if __name__ == "__main__":
    sys.exit(main())
