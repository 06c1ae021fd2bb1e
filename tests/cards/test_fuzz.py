"""Any bytes give a report or a `DeckError`, and nothing else."""

import io
import json
import random
import zipfile
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from juiz.cards.deck import load_deck
from juiz.cards.errors import DeckError
from juiz.cards.reports import write_report

FEW = settings(max_examples=80)
WORDS = st.sampled_from(
    [
        *("categoria", "carta", "linha", "palavra", "pontos", "dica", "palpite", "esperado"),
        *("letras", "escolha", "cards", "format", "animal", "lugar", "letra", "Animais:", "#"),
        *("1", "2", "3", "0", "9" * 30, "A", "Gato", "Formiga, MG", "?", "/", "(a)", '"', "", "="),
    ]
)
ODD = st.text(st.characters(codec="utf-8") | st.sampled_from("?/()\n\x1b\u200b\ufffe"), max_size=6)
CELLS = WORDS | ODD | st.builds(str.__add__, WORDS, ODD)
HEADERS = st.sampled_from(
    [
        [],
        ["categoria", "carta", "linha", "palavra", "pontos"],
        ["palavra", "dica", "esperado", "palpite", "letras", "escolha"],
        ["categoria", "1", "2", "3"],
        ["animal", "lugar"],
    ]
)
TREES = st.recursive(
    CELLS | st.none() | st.booleans() | st.floats() | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(CELLS, inner, max_size=4),
)


def survives(check, data, encoding=None):
    with suppress(DeckError):
        assert all(len(card.keywords) == 8 for card in load_deck(data, "deck", encoding).cards)
    try:
        report = check(data, encoding=encoding)
    except DeckError as error:
        shown = [error.describe("pt"), error.describe("en")]
    else:
        assert write_report("html", report, [], "pt")
        assert write_report("csv", report, [], "pt")
        shown = [keyword.text for keyword in report.keywords]
        shown += [f"{f.where} {f.message} {f.advice}" for f in report.findings]
    assert all(text.isprintable() for text in shown), shown


def mutate(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        at, source = chance.randrange(len(data)), chance.randrange(len(data))
        pasted = chance.choice([b"", chance.randbytes(1), data[source : source + 12]])
        data[at : at + chance.randint(0, 3)] = pasted
    return bytes(data)


@FEW
@given(st.binary(), st.sampled_from([None, "cp1252", "utf-16", "utf-7", "hex", "\0"]))
def test_any_bytes(check, data, encoding):
    survives(check, data, encoding)


@FEW
@given(HEADERS, st.lists(st.lists(CELLS, max_size=6), max_size=8), st.sampled_from(",;\t\n"))
def test_any_table(check, header, rows, delimiter):
    survives(check, "\n".join(map(delimiter.join, [header, *rows])).encode())


@FEW
@given(TREES)
def test_any_json(check, tree):
    survives(check, json.dumps(tree).encode())


def test_damaged_samples(check, samples):
    chance = random.Random(1)
    for sample in sorted(samples.iterdir()) * 30:
        survives(check, mutate(sample.read_bytes(), chance))


def test_damaged_workbooks(check, workbook):
    chance = random.Random(2)
    data = workbook({"Animal": [["palavra", "linha"], ["Gato", 1], ["=1+1", 2.5]]})
    for _ in range(15):
        survives(check, mutate(data, chance))
        file = io.BytesIO()
        with zipfile.ZipFile(io.BytesIO(data)) as whole, zipfile.ZipFile(file, "w") as damaged:
            victim = chance.choice([part for part in whole.namelist() if "xl/" in part])
            for part in whole.namelist():
                content = whole.read(part)
                damaged.writestr(part, mutate(content, chance) if part == victim else content)
        survives(check, file.getvalue())
