"""Run every check on a deck, and gather the report."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from itertools import chain, islice

from juiz.budget import checkpoint, seconds_left
from juiz.cards.checks.analyzed_entry import AnalyzedEntry, analyze_entry
from juiz.cards.checks.difficulty import check_difficulties, difficulty_of, frequency_of
from juiz.cards.checks.duplicates import check_duplicates
from juiz.cards.checks.judged import not_judged
from juiz.cards.checks.kumppani import check_challenges
from juiz.cards.checks.pace import check_breadth, check_rarity, check_rows
from juiz.cards.checks.profiles import LISTS_LEFT_OUT, Profiler
from juiz.cards.checks.result import CheckedKeyword, Report, Summary, balance_of
from juiz.cards.checks.samples import check_samples, samples_of
from juiz.cards.checks.teaching import check_lessons, check_playable
from juiz.cards.checks.typeface import check_lettering
from juiz.cards.checks.words import check_words
from juiz.cards.draft import DeckEntry, Draft, entries_of
from juiz.cards.errors import MAX_SAMPLES, DeckError, shorten
from juiz.cards.findings import Diagnostic, Severity
from juiz.cards.structure import LONGEST_KEYWORD, check_structure
from juiz.referee.referee import Referee

# In the slowest format, a workbook.
_SECONDS_TO_REPORT_A_ROW = 0.0002

Progress = Callable[[list[DeckEntry]], Iterable[DeckEntry]]
"""Yields the keywords that it is given, and may show how far it has come."""


def check_deck(
    referee: Referee,
    drafts: Sequence[Draft],
    against: Sequence[Draft] = (),
    language: str = "pt",
    progress: Progress = iter,
) -> Report:
    """The drafts are checked together, as one deck. Raises `DeckError` past a limit."""
    entries, others = entries_of(drafts), entries_of(against)
    samples = len(list(islice(chain.from_iterable(map(samples_of, entries)), MAX_SAMPLES + 1)))
    if samples > MAX_SAMPLES:
        raise DeckError(drafts[-1].name, "too_many_samples", limit=MAX_SAMPLES)

    referee, found = check_lessons(referee, entries)
    found += (diagnostic for draft in drafts for diagnostic in check_structure(draft))
    keywords, deck = {}, []
    for entry in progress(entries):
        analyzed = analyze_entry(referee, entry)
        keywords[entry] = _checked(entry, analyzed)
        if analyzed:
            deck.append(analyzed)
            found += check_words(analyzed)
            found += check_breadth(analyzed)
            found += check_rarity(analyzed, keywords[entry].frequency or 0)
            found += check_playable(analyzed)
            found += check_samples(referee, entry, language)
    found += check_duplicates(deck, filter(None, (analyze_entry(referee, e) for e in others)))
    found += check_rows(deck)
    found += check_difficulties(entries)
    found += check_lettering(entries)
    challenges = [row for draft in drafts for row in draft.challenges]
    found += check_challenges(referee, challenges, [row for d in against for row in d.challenges])
    found += _add_word_lists(keywords, deck, progress, len(found))

    kept = sorted(not_judged(found, entries), key=_file_order(entries))
    errors, warnings, infos = ([d for d in kept if d.type.severity is s] for s in Severity)
    counts = (len(errors), len(warnings), len(infos), len(challenges), len(found) - len(kept))
    return Report(
        tuple(draft.name for draft in drafts),
        Summary(len(keywords), samples, *counts),
        tuple(keywords.values()),
        tuple(diagnostic.format(language) for diagnostic in errors + warnings + infos),
        balance_of([*keywords.values()]),
    )


def _file_order(entries: list[DeckEntry]) -> Callable[[Diagnostic], tuple[int, int]]:
    """Sorts by sheet and line, or by JSON path."""
    order: dict[Hashable, int] = {}
    for where in (entry.where for entry in entries):
        order.setdefault((where.file, where.sheet, where.path), len(order))

    def place(diagnostic: Diagnostic) -> tuple[int, int]:
        where = diagnostic.where
        return order.get((where.file, where.sheet, where.path), -1), where.line or 0

    return place


def _checked(entry: DeckEntry, analyzed: AnalyzedEntry | None) -> CheckedKeyword:
    text = shorten(entry.text) if len(entry.text) > LONGEST_KEYWORD else entry.text
    keyword = CheckedKeyword(text, entry.category, entry.card, entry.row, entry.where)
    if analyzed is None:
        return keyword
    frequency = frequency_of(analyzed)
    return replace(
        keyword,
        known=analyzed.known,
        descriptive=not analyzed.options,
        frequency=frequency,
        difficulty=difficulty_of(analyzed, frequency),
    )


def _add_word_lists(
    keywords: dict[DeckEntry, CheckedKeyword],
    deck: Sequence[AnalyzedEntry],
    progress: Progress,
    findings: int,
) -> list[Diagnostic]:
    """They cost more than all the checks, so they are what a server short of time leaves out."""
    profiler = Profiler()
    for entry, analyzed in zip(progress([one.entry for one in deck]), deck, strict=True):
        if seconds_left() < (len(keywords) + findings) * _SECONDS_TO_REPORT_A_ROW:
            return [LISTS_LEFT_OUT.at(entry.where)]
        checkpoint()
        accepts, bans = profiler.accepts(analyzed), profiler.bans(analyzed)
        keywords[entry] = replace(keywords[entry], accepts=accepts, bans=bans)
    return []
