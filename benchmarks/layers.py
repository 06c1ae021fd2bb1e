"""What users' layers cost, with 200 houses loaded: `python benchmarks/layers.py`."""

import gc
import random
import statistics
import tempfile
import tracemalloc
from functools import partial
from itertools import cycle
from pathlib import Path
from time import process_time

from workload import Workload, rule

from juiz import Referee
from juiz.language.loading import open_lexicon
from juiz.referee.houses import Houses
from juiz_lexicon.categories import GENERAL

HOUSES, LINES, WARM_UP, MEASURED = 200, 100, 20_000, 10_000


def house_text(concepts, chance):
    """New concepts with synonyms and hints, additions to ours, and rulings."""

    def word():
        return "".join(chance.choice("bcdfglmnprstv") + chance.choice("aeiou") for _ in range(5))

    lines = []
    for known in chance.sample(concepts, LINES):
        hints = ", ".join(chance.choice(concepts).name for _ in range(5))
        lines.append(
            chance.choice(
                [
                    f"[{known.category}]\n{word()}, {word()} | is: {known.name} | hints: {hints}",
                    f"[{known.category}]\n+{known.name}, {word()} | hints: {hints}",
                    f"[rulings]\n{known.name} | accept: {word()}",
                ]
            )
        )
    return "\n".join(lines)


def seconds_a_ruling(referees, requests):
    started = process_time()
    for referee, request in zip(cycle(referees), requests):
        rule(referee, request)
    return (process_time() - started) / len(requests)


def beside(ours, usual, requests):
    """Each goes first on half of the requests, since the first pays for the dictionary."""
    one, other = requests[::2], requests[1::2]
    first, usual_second = seconds_a_ruling(ours, one), seconds_a_ruling(usual, one)
    usual_first, second = seconds_a_ruling(usual, other), seconds_a_ruling(ours, other)
    return (first + second) / (usual_first + usual_second)


def report(what, figure, target, met):
    print(f"| {what} | {figure} | {target} | {'met' if met else 'MISSED'} |", flush=True)


def load(referee, folder):
    started = process_time()
    Houses(referee, folder=folder)
    milliseconds = 1e3 * (process_time() - started) / HOUSES
    report(
        f"Loading a house of {LINES} lines", f"{milliseconds:.0f} ms", "50 ms", milliseconds < 50
    )
    gc.collect()
    tracemalloc.start()
    houses = Houses(referee, folder=folder)
    megabytes = tracemalloc.get_traced_memory()[0] / 1e6 / HOUSES
    tracemalloc.stop()
    report("Its memory", f"{megabytes:.2f} MB", "1 MB", megabytes < 1)
    return [houses.referee(f"casa{number}") for number in range(HOUSES)]


def main():
    referee, chance = Referee(model="none"), random.Random(1)
    concepts = [
        one
        for one in referee.concepts()
        if one.hints and one.category != GENERAL and len(referee.describe_word(one.name).names) == 1
    ]
    requests = Workload(open_lexicon()).take(WARM_UP + 3 * MEASURED)
    print("| What | Figure | Target | |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for number in range(HOUSES):
            Path(folder, f"casa{number}.lex").write_text(house_text(concepts, chance), "utf-8")
        houses = load(referee, Path(folder))
    gc.freeze()
    usual = Referee(model="none")
    for what, referees, start in (
        ("in one house", houses[:1], WARM_UP),
        (f"in each of {HOUSES} in turn", houses, WARM_UP + MEASURED),
    ):
        for some in (referees, [usual]):
            seconds_a_ruling(some, requests[:WARM_UP])
        rounds = (requests[at : at + 500] for at in range(start, start + MEASURED, 500))
        ratio = statistics.median(map(partial(beside, referees, [usual]), rounds))
        report(f"A ruling {what}, beside the usual", f"{ratio:.2f}", "1.2", ratio <= 1.2)


if __name__ == "__main__":
    main()
