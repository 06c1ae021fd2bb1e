"""What the costliest requests we could devise take from a worker: `python benchmarks/burden.py`.

Each goes to a new server, whose caches are cold. Needs Linux, for the worker's processor time.
"""

import json
import os
import random
import time
from collections import Counter
from http.client import HTTPConnection
from pathlib import Path

from serving import running
from workload import Workload

from juiz.api.schemas import MAX_BATCH_CHARACTERS, MAX_BODY_BYTES, MAX_DECK_WORDS
from juiz.cards.deck import BUILT_IN, BUILT_IN_FILES
from juiz.language.loading import open_lexicon

MOST_SECONDS = 3
JSON = {"Content-Type": "application/json"}
CARDS = Path(__file__).parents[1] / "service/juiz/cards"


def loads():
    """By name: the path and the body."""
    lexicon, chance = open_lexicon(), random.Random(3)
    concepts = list(map(lexicon.concept, range(lexicon.size)))
    names = [one.name for one in concepts if one.name.replace(" ", "").isalpha()]
    words = [name for name in names if " " not in name]
    people = [name for name in names if name[0].isupper() and " " in name]
    junk = ["".join(chance.choices("aeiobcdfglmnprstv", k=8)) for _ in range(20_000)]
    parents = Counter(parent.name for one in concepts for parent in one.all_kinds())
    broad = [name for name, _ in parents.most_common() if name.isalpha()]

    def text(pool, between=" ", length=500):
        return between.join(chance.sample(pool, 100))[:length]

    def guesses(count):
        return [{"keyword": text(names, "/"), "guess": text(names)} for _ in range(count)]

    def deck(rows, header="categoria,palavra"):
        return "\n".join([header, *(f"objeto,{row}" for row in rows)])

    def lesson(keyword):
        return f"{keyword},{chance.choice(junk)},ferramenta,{';'.join(chance.sample(words, 10))}"

    usual = [one for one in Workload(lexicon).take(3000) if "clue" in one][:1000]
    long, most = MAX_BATCH_CHARACTERS // 1000, MAX_DECK_WORDS
    lists = [text(names, length=chance.randint(3, 500)) for _ in range(200)]
    return {
        "1,000 usual clues": ("/validate-clue/batch", {"items": usual}),
        "900 guesses of 1,000 characters": ("/judge-guess/batch", {"items": guesses(900)}),
        "100 of those": ("/judge-guess/batch", {"items": guesses(long)}),
        "100 pairs of 500 characters of people": (
            "/match-answers/batch",
            {"items": [{"a": text(people), "b": text(people)} for _ in range(long)]},
        ),
        "1,000 clues of invented words": (
            "/validate-clue/batch",
            {"items": [{"keyword": "Mesa", "clue": text(junk, length=90)} for _ in range(1000)]},
        ),
        "A long clue under two full lists": (
            "/validate-clue",
            {"keyword": "Mesa", "clue": text(junk), "allow": lists, "ban": lists},
        ),
        "Clues for 500 characters of options": ("/suggest-clues", {"keyword": text(broad, "/")}),
        "The broadest word explained": ("/explain", {"word": broad[0]}),
        "The built-in deck": ("/check-cards", (CARDS / BUILT_IN_FILES[BUILT_IN]).read_text()),
        "2,000 keywords": ("/check-cards", deck(chance.sample(words, 2000))),
        "The 1,000 broadest, as a workbook": ("/check-cards?report=xlsx", deck(broad[:1000])),
        "10,000 invented keywords": ("/check-cards", deck(junk[:most])),
        "1 MiB of keywords of 100 characters of options": (
            "/check-cards",
            deck(text(words, "/", 99) for _ in range(MAX_BODY_BYTES // 115)),
        ),
        "700 of those": ("/check-cards", deck(text(words, "/", 99) for _ in range(700))),
        "750 keywords that teach 12 words each": (
            "/check-cards",
            deck(map(lesson, junk[:750]), "categoria,palavra,sinônimos,é um,pistas"),
        ),
        "10,000 keywords printed": ("/print-cards", deck(junk[:most])),
    }


def seconds_used(process):
    user, system = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def send(port, path, body):
    connection = HTTPConnection("127.0.0.1", port, timeout=120)
    text = body if isinstance(body, str) else json.dumps(body, ensure_ascii=False)
    connection.request("POST", path, text.encode(), JSON)
    return connection


def outcome(reply):
    body = reply.read()
    if reply.status != 200:
        return f"refused: {json.loads(body)['error']['code']}"
    if left := body.count(b'"too_much_work"'):
        return f"{left} items left over"
    return "answered, without some word lists" if b"lists_left_out" in body else "answered"


def report(what, result, seconds, most):
    print(f"| {what} | {result} | {seconds:.2f} s | {'met' if seconds < most else 'MISSED'} |")


def main():
    print("| Request | Outcome | Processor time | |\n|---|---|---|---|")
    requests = loads()
    for name, request in requests.items():
        with running("juiz", "serve") as (port, worker):
            before = seconds_used(worker)
            result = outcome(send(port, *request).getresponse())
            report(name, result, seconds_used(worker) - before, MOST_SECONDS)
    for name in ("100 pairs of 500 characters of people", "2,000 keywords"):
        with running("juiz", "serve") as (port, worker):
            connection = send(port, *requests[name])
            time.sleep(0.5)
            connection.close()
            before = seconds_used(worker)
            time.sleep(MOST_SECONDS * 2)
            report(name, "after its caller left", seconds_used(worker) - before, 0.5)


if __name__ == "__main__":
    main()
