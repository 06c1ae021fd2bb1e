"""Measure the clue bot on model-written keywords, chosen without sight of the lexicon.

python benchmarks/bots.py                  how often it has three legal clues; and on our deck
python benchmarks/bots.py --sample         60 sets of its clues, for a reader to answer
python benchmarks/bots.py --score FILE     judge the answers, one a line: `7. baleia`
"""

import argparse
import csv
import re
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from juiz import Referee
from juiz.cards.deck import built_in_deck
from juiz.cards.labels import category_label
from juiz.games.bots.clues import choose_answer, legal_clues
from juiz.games.effects import LiveEffects
from juiz.games.passa.stock import PassaStock, read_deck
from juiz.language.notation import parse_notation
from juiz_lexicon.categories import Category
from juiz_lexicon.folding import fold

DRAWS_PER_KEYWORD = 20
SAMPLE_SIZE = 60
CLUES_SHOWN = 5
"""As many as the bot writes in a round of Expert."""
ANSWER = re.compile(r"\s*(\d+)\W+(\w.*)")


class Pair(NamedTuple):
    category: Category
    keyword: str
    chosen: str | None
    clues: list[str]


def pairs(referee, keywords, seed):
    """Each keyword with the next letters drawn as in a game, and the bot's clues for them."""
    stock = PassaStock.of(read_deck(None, "", None), (), 1)
    effects, chance = LiveEffects(0, referee, seed, 0), Random(seed)
    for category, keyword in keywords:
        letters = stock.draw_letters(effects)
        descriptive = parse_notation(keyword).descriptive
        chosen = choose_answer(referee, keyword, category, letters, chance) if descriptive else None
        clues = legal_clues(referee, keyword, category, chosen, letters)
        playable = chosen or not descriptive
        yield Pair(category, keyword, chosen, list(islice(clues, CLUES_SHOWN)) if playable else [])


def deck_keywords():
    return [(card.category, text) for card in built_in_deck().cards for text in card.keywords]


def blind_keywords():
    with Path(__file__).with_name("blind_keywords.tsv").open(encoding="utf-8") as file:
        return [
            (Category(row["category"]), row["keyword"])
            for row in csv.DictReader(file, delimiter="\t")
        ]


def sample(referee, seed):
    """Different keywords, one draw each. Where the bot would ask for a swap, the next is taken."""
    keywords = blind_keywords()
    Random(seed).shuffle(keywords)
    return list(islice((one for one in pairs(referee, keywords, seed) if one.clues), SAMPLE_SIZE))


def report_coverage(referee, seed):
    for name, keywords in (("Blind keywords", blind_keywords()), ("Our deck", deck_keywords())):
        counts = [len(pair.clues) for pair in pairs(referee, keywords * DRAWS_PER_KEYWORD, seed)]
        one, three = (sum(count >= least for count in counts) / len(counts) for least in (1, 3))
        print(
            f"{name}, {len(keywords)} with {DRAWS_PER_KEYWORD} draws each: "
            f"a legal clue in {one:.1%}, three in {three:.1%} (target 85%)."
        )


def report_score(referee, seed, path):
    lines = map(ANSWER.match, path.read_text(encoding="utf-8-sig").splitlines())
    answers = {int(found[1]): found[2] for found in lines if found and fold(found[2])}
    hits = 0
    for number, pair in enumerate(sample(referee, seed), start=1):
        answer = answers.get(number)
        ruling = answer and referee.judge_guess(
            keyword=pair.keyword, category=pair.category, chosen=pair.chosen, guess=answer
        )
        hit = bool(ruling and ruling.hit)
        hits += hit
        print(
            f"{number}. {'hit ' if hit else 'miss'} {answer or '-'} / {pair.chosen or pair.keyword}"
        )
    print(f"{hits} of {SAMPLE_SIZE} hit (target {SAMPLE_SIZE * 3 // 4}).")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--seed", type=int, default=1)
    task = parser.add_mutually_exclusive_group()
    task.add_argument("--sample", action="store_true")
    task.add_argument("--score", type=Path, metavar="FILE")
    arguments = parser.parse_args()
    referee = Referee(model="none")
    if arguments.sample:
        for number, pair in enumerate(sample(referee, arguments.seed), start=1):
            print(f"{number}. [{category_label(pair.category).pt}] {', '.join(pair.clues)}")
    elif arguments.score:
        report_score(referee, arguments.seed, arguments.score)
    else:
        report_coverage(referee, arguments.seed)


if __name__ == "__main__":
    main()
