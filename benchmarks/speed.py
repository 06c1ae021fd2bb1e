"""Measure the referee beside its baselines, in one run: `python benchmarks/speed.py`.

Needs a spaCy model, Linux (for resident memory) and an otherwise idle machine.
"""

import argparse
import gc
import json
import multiprocessing
import os
import re
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase
from time import perf_counter
from unittest.mock import patch

import spacy
from serving import measure_service
from workload import Workload, rule, text_of

from juiz import Referee
from juiz.api.app import create_app
from juiz.language import model as model_stage
from juiz.language.loading import open_lexicon, teach
from juiz.language.model_files import choose_model
from juiz_lexicon.source import CONCEPT_FIELDS, SECTIONS, built_in_files, read_source

WARM_UP, MEASURED = 20_000, 20_000


def report(what, ours, beside, ratio, target, met):
    verdict = "met" if met else "MISSED"
    print(f"| {what} | {ours} | {beside} | {ratio} | {target} | {verdict} |", flush=True)


def timed(action, *arguments):
    started = perf_counter()
    result = action(*arguments)
    return perf_counter() - started, result


def in_process(workload, folder):
    """No request repeats. A long-running referee has met most words before; a new one has not."""
    referee, nlp = Referee(), spacy.load(folder)
    referee.load_model()
    requests = workload.take(WARM_UP + MEASURED)
    gc.freeze()
    rows = []
    with patch.object(model_stage, "load", wraps=model_stage.load) as asked:
        for request in requests:
            before = asked.call_count
            seconds, ruling = timed(rule, referee, request)
            rows.append((seconds, ruling.certain, asked.call_count > before, request))

    def beside_model(part):
        model = statistics.mean(timed(nlp, text_of(row[3]))[0] for row in part[:1000])
        return statistics.mean(row[0] for row in part), model

    for label, part in (("running", rows[WARM_UP:]), ("first 2,000", rows[:2000])):
        ours, model = beside_model([row for row in part if row[1]])
        what = f"Certain rulings a second, {label}"
        report(
            what,
            f"{1 / ours:,.0f}",
            f"{1 / model:,.0f}",
            f"{model / ours:.1f}",
            "≥ 20",
            model >= 20 * ours,
        )
    needed = [row for row in rows if row[2]]
    ours, model = beside_model(needed)
    what = f"A ruling that needs the model ({len(needed) / len(rows):.2%} of all)"
    report(
        what,
        f"{ours * 1e3:.1f} ms",
        f"{model * 1e3:.1f} ms",
        f"{ours / model:.2f}",
        "≤ 1.5",
        ours <= 1.5 * model,
    )


def start_up():
    def seconds(*arguments):
        command = [sys.executable, *arguments]
        runs = (
            timed(lambda: subprocess.run(command, capture_output=True, check=True))[0]
            for _ in range(7)
        )
        return statistics.median(runs)

    blank = seconds("-c", "import spacy; spacy.blank('pt')")
    for command, most in (
        ("guess Cachorro poodle", 0.25),
        ("clue Pão trigo --letters T", 0.25),
        ("--help", 0.25),
    ):
        ours = seconds("-m", "juiz", *command.split())
        report(
            f"`juiz {command}`",
            f"{ours:.2f} s",
            f"{blank:.2f} s",
            f"{ours / blank:.2f}",
            f"≤ {most}",
            ours <= most * blank,
        )


def resident_mb(status):
    return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


def model_memory(folder):
    """In a bare process: this module's own imports would count against the model."""
    program = (
        "import sys, spacy; nlp = spacy.load(sys.argv[1]); nlp('um teste');"
        "print(open('/proc/self/status').read())"
    )
    return resident_mb(subprocess.check_output([sys.executable, "-c", program, folder], text=True))


def worker_memory(requests_file, count):
    """Resident memory of a loaded service after each fifth of the requests."""
    referee = Referee()
    create_app(referee)
    sizes = []
    with Path(requests_file).open() as lines:
        for _ in range(5):
            for line in islice(lines, count // 5):
                rule(referee, json.loads(line))
            sizes.append(resident_mb(Path("/proc/self/status").read_text()))
    return sizes


def memory(workload, folder, count):
    def apart(action, *arguments):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            return pool.submit(action, *arguments).result()

    with tempfile.NamedTemporaryFile("w") as file:
        file.writelines(json.dumps(request) + "\n" for request in workload.take(count))
        file.flush()
        alone, sizes = model_memory(folder), apart(worker_memory, file.name, count)
    more, growth = max(sizes) - alone, sizes[-1] - sizes[1]
    report(
        "Memory of a worker",
        f"{max(sizes):.0f} MB",
        f"{alone:.0f} MB",
        f"{more:+.0f} MB",
        "≤ +150 MB",
        more <= 150,
    )
    what = f"Memory after {count:,} requests, beside after {count * 2 // 5:,}"
    report(
        what,
        " → ".join(f"{size:.0f}" for size in sizes) + " MB",
        f"{sizes[1]:.0f} MB",
        f"{growth:+.0f} MB",
        "flat (≤ +5 MB)",
        growth <= 5,
    )


def scaled(what, large, small, most=12):
    report(
        what,
        f"{large * 1e3:,.2f} ms",
        f"{small * 1e3:,.2f} ms",
        f"{large / small:.1f}",
        f"≤ {most}",
        large <= most * small,
    )


def long_clues(workload):
    referee = Referee()
    referee.load_model()
    for request in workload.take(WARM_UP):
        rule(referee, request)

    def seconds(length):
        texts = (workload.clue(90)["clue"][:length] for _ in range(300))
        requests = ({"keyword": "Mesa", "letters": "ACP", "clue": text} for text in texts)
        return statistics.mean(timed(rule, referee, request)[0] for request in requests)

    scaled("A clue of 500 characters, beside 50", seconds(500), seconds(50))


def copy_of_lexicon(shift):
    """Our lexicon in a shifted alphabet: as large as ours, with other words."""
    low, up = ascii_lowercase, ascii_uppercase
    shifted = str.maketrans(low + up, low[shift:] + low[:shift] + up[shift:] + up[:shift])
    text = "\n".join(path.read_text("utf-8") for path in built_in_files())
    text = re.sub(r"format: \d|\|\s*(?:also|only|geo):[^|\n]*", "", text)
    kept = {*SECTIONS, *CONCEPT_FIELDS}
    return re.sub(
        r"\w+",
        lambda word: (
            word[0] if word[0].lower() in kept else word[0].translate(shifted) + low[shift]
        ),
        text,
    )


def large_lexicon(workload):
    requests = workload.take(5000)
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, JUIZ_CACHE_DIR=folder):
        files = [Path(folder, f"{shift}.lex") for shift in range(1, 10)]
        for shift, file in enumerate(files, start=1):
            file.write_text(copy_of_lexicon(shift), "utf-8")
        ours, lexicon = timed(open_lexicon)
        report("Compiling our lexicon", f"{ours:.1f} s", "", "", "≤ 30 s", ours <= 30)
        scaled(
            "Compiling a layer nine times our lexicon, beside that",
            timed(teach, lexicon, [*map(read_source, files)], None)[0],
            ours,
        )
        times = []
        for referee in (Referee(lexicon_files=files, model="none"), Referee(model="none")):
            referee.load_model()
            times.append(
                statistics.median(timed(rule, referee, request)[0] for request in requests)
            )
    scaled("A ruling with that layer, beside one without", *times, most=1.2)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=500_000, help="for the memory line")
    parser.add_argument("only", nargs="*", help="process, service, start, memory, clues, lexicon")
    arguments = parser.parse_args()
    if (package := choose_model()) is None:
        raise SystemExit("The baselines need a model: run `juiz model install`.")
    folder, workload = package.folder, Workload(open_lexicon())
    print(f"{package}, {os.cpu_count()} cores, Python {sys.version.split()[0]}\n")
    print("| What | Ours | Beside | Ratio | Target | |\n|---|---|---|---|---|---|")
    parts = {
        "process": lambda: in_process(workload, folder),
        "service": lambda: measure_service(workload, report),
        "start": start_up,
        "memory": lambda: memory(workload, folder, arguments.requests),
        "clues": lambda: long_clues(workload),
        "lexicon": lambda: large_lexicon(workload),
    }
    for name in arguments.only or parts:
        parts[name]()


if __name__ == "__main__":
    main()
