import pytest
from hypothesis import given
from hypothesis import strategies as st

from juiz.language.problems import describe_problem
from juiz_lexicon.compiler import compile_graph
from juiz_lexicon.linking import link, link_built_in
from juiz_lexicon.source import SECTIONS, parse_source, read_source
from juiz_lexicon.store import pack


def graph_of(*layers):
    return link([[parse_source(text, f"{at}.lex")] for at, text in enumerate(layers)])


def test_the_built_in_lexicon_has_no_problem():
    assert [describe_problem(problem, "en") for problem in link_built_in().problems] == []


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("gato", "no-section", 1),
        ("format: 3", "format-version", 1),
        ("\n[bichos]\ngato", "unknown-section", 2),
        ("[animal]\ngato | cor: preto", "unknown-field", 2),
        ("[animal]\nfelino\ngato is: felino", "missing-bar", 3),
        ("[animal]\ngato | is:", "empty", 2),
        ("[animal]\ngato, bichano (manso)", "misplaced-sense", 2),
        ("[animal]\ngato | tr: a; b; c; d; e; f", "too-many-translations", 2),
        ("[animal]\ngato | also: bicho", "unknown-category", 2),
        ("[animal]\ngato, Gato", "repeated", 2),
        ("[animal]\ngato\n\nGato", "duplicate", 4),
        ("[animal]\ngato | is: felino", "missing-parent", 2),
        ("[animal]\ngato | not: ave", "missing-parent", 2),
        ("[animal]\n+gato, bichano", "missing-parent", 2),
        ("[animal]\nperu\n[gastronomia]\nperu\n[objeto]\npena | is: peru", "ambiguous-parent", 6),
        ("[animal]\ngato | is: gato", "cycle", 2),
        ("[animal]\nn0" + "".join(f"\nn{n + 1} | is: n{n}" for n in range(900)), "too-deep", 202),
    ],
    ids=lambda value: str(value)[:40],
)
def test_each_mistake_is_named_with_its_line(text, code, line):
    (problem,) = graph_of(text).problems
    assert (problem.code, str(problem.location)) == (code, f"0.lex:{line}")
    assert describe_problem(problem, "pt") != describe_problem(problem, "en")


def test_one_bad_line_does_not_hide_the_next():
    problems = graph_of("[animal]\ngato | x: y\nrato | is: roedor").problems
    assert [problem.code for problem in problems] == ["unknown-field", "missing-parent"]


def test_a_cycle_is_blamed_on_the_file_that_closed_it():
    (problem,) = graph_of(
        "[animal]\nfelino\ngato | is: felino", "[animal]\nfelino | is: gato"
    ).problems
    assert (problem.code, problem.location.file) == ("cycle", "1.lex")


def test_a_later_file_overrides_or_extends():
    base = "[animal]\ngato, bichano\nrato\n+gato, miau"
    graph = graph_of(base, "[animal]\ngato, felídeo\n+rato, ratazana")
    rows = compile_graph(graph)["concepts"].values()
    assert [row["names"] for row in rows] == [["gato", "felídeo"], ["rato", "ratazana"]]


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeffformat: 1\r\n[animal]\r\nfelino\r\ngato, bichano | is: felino\r\n",
        "[ Animal ]\n\n  felino\n\tgato ;bichano|IS :  felino |  # manso\n",
        "# Meus bichos\r[ANIMAL]\rfelino\rgato,bichano,|is:Felino",
    ],
)
def test_files_as_people_save_them_read_alike(tmp_path, saved):
    path = tmp_path / "mine.lex"
    path.write_bytes(saved.encode())
    graph = link([[read_source(path)]])
    assert (graph.problems, graph.concepts[1].names, graph.kinds[1]) == (
        [],
        ["gato", "bichano"],
        [0],
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, line_break):
    path = tmp_path / "mine.lex"
    path.write_bytes(f"[animal]{line_break}cão, totó".encode(encoding))
    assert [entry.names for entry in read_source(path).concepts] == [["cão", "totó"]]


def test_a_file_that_is_not_text_is_named(tmp_path):
    path = tmp_path / "mine.lex"
    path.write_bytes(b"PK\x03\x04\x00\x00")
    assert [problem.code for problem in read_source(path).problems] == ["encoding"]


PIECES = [*(f"\n[{name}]\n" for name in SECTIONS), *"|,;:+~?()#\n ", "is:", "in:", "tr:", "g:"]
PIECES += ["fam:", "ban:", "gato", "O Rei", "o", "pães", "\x1b[2J", "\x00", "ß", "1"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=40).map("".join))
def test_any_text_is_either_refused_or_compiles(text):
    graph = graph_of("[animal]\n" + text)
    assert all(
        problem.location.line > 1 and describe_problem(problem, "en") for problem in graph.problems
    )
    if not any(problem.is_error for problem in graph.problems):
        assert pack(compile_graph(graph)).startswith(b"SQLite")
