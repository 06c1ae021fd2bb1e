"""Is the referee unsure where it should be, and only there? `python benchmarks/doubt.py`."""

import json
import random
import sqlite3
from contextlib import closing
from unittest.mock import patch

from hiding import lexicon_without

from juiz import Referee
from juiz.language.loading import open_lexicon
from juiz_lexicon.categories import Category
from juiz_lexicon.dictionary import DICTIONARY_FILE
from juiz_lexicon.folding import fold
from juiz_lexicon.source import DATA_FOLDER, read_source

TITLE_FILES = ("films", "series", "cartoons", "soap_operas", "songs", "books", "games")


def share(what, marks, most):
    print(f"| {what} | {sum(marks)} of {len(marks):,} | {sum(marks) / len(marks):.1%} | {most} |")


def hidden_titles():
    sources = [read_source(DATA_FOLDER / "names" / f"{name}.lex") for name in TITLE_FILES]
    listed = {word for source in sources for line in source.word_lines for word in line.words}
    listed |= {entry.names[0] for source in sources for entry in source.concepts}
    usable = sorted(title for title in map(fold, listed) if " " in title and title[0].isalpha())
    titles = random.Random(1).sample(usable, 1000)
    # A title is also listed without its article.
    lexicon = lexicon_without(
        titles + [title.partition(" ")[2] for title in titles if title.count(" ") > 1]
    )
    with patch("juiz.referee.referee.open_lexicon", return_value=lexicon):
        referee = Referee()
    rulings = [referee.validate_clue(keyword="Xilofone", letters=t[0], clue=t) for t in titles]
    refused = [ruling.certain and not ruling.valid for ruling in rulings]
    share("Hidden titles of several words, certainly refused", refused, "5%")
    share("The same, bet to be valid", [ruling.valid for ruling in rulings], "")


def towns(referee):
    lexicon, missed = open_lexicon(), []
    with closing(sqlite3.connect(DICTIONARY_FILE)) as database:
        rows = database.execute("SELECT value FROM towns").fetchall()
    for _, name, division in (town for (row,) in rows for town in json.loads(row)):
        if division.startswith("BR"):
            state = lexicon.concept(lexicon.division(division)).name
            ruling = referee.judge_guess(keyword=state, category="lugar", guess=name)
            missed.append(ruling.certain and not ruling.hit)
    share("Brazil's towns, a certain miss for their own state", missed, "2%")


def random_pairs(referee):
    chance, unsure = random.Random(1), []
    concepts = [concept for concept in referee.concepts() if concept.hints]
    for category in Category:
        names = [concept.name for concept in concepts if concept.category == category]
        for keyword, guess in (chance.sample(names, 2) for _ in range(1000)):
            unsure.append(
                not referee.judge_guess(keyword=keyword, category=category, guess=guess).certain
            )
    share("Random pairs of card concepts within a category, uncertain", unsure, "5%")


def main():
    print("| What | Count | Share | At most |\n|---|---|---|---|")
    hidden_titles()
    referee = Referee()
    towns(referee)
    random_pairs(referee)


if __name__ == "__main__":
    main()
