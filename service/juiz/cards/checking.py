"""Run every check on a deck, and gather the report."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import chain, islice

from juiz.cards.checks.duplicates import check_duplicates
from juiz.cards.checks.pace import check_reach, check_rows
from juiz.cards.checks.samples import check_samples, samples_of
from juiz.cards.checks.structure import LONGEST_KEYWORD, check_structure
from juiz.cards.checks.words import MISSPELLING, check_words
from juiz.cards.draft import Draft, Entry
from juiz.cards.errors import MAX_KEYWORDS, MAX_SAMPLES, DeckError, shorten
from juiz.cards.findings import Fault, Severity
from juiz.cards.kumppani.checks import check_challenges
from juiz.cards.profiles import Profiler, difficulty_of
from juiz.cards.readings import Reading, read_entry
from juiz.cards.report import CheckedKeyword, Report, Summary, balance_of
from juiz.referee.referee import Referee

Progress = Callable[[list[Entry]], Iterable[Entry]]
"""Yields the keywords that it is given, and may show how far it has come."""


def check_deck(
    referee: Referee,
    drafts: Sequence[Draft],
    against: Sequence[Draft] = (),
    language: str = "pt",
    progress: Progress = iter,
) -> Report:
    """The drafts are checked together, as one deck. Raises `DeckError` past a limit."""
    entries, others = _entries(drafts), _entries(against)
    samples = len(list(islice(chain.from_iterable(map(samples_of, entries)), MAX_SAMPLES + 1)))
    if samples > MAX_SAMPLES:
        raise DeckError(drafts[-1].name, "too_many_samples", limit=MAX_SAMPLES)

    profiler = Profiler(referee.portuguese)
    faults = [fault for draft in drafts for fault in check_structure(draft)]
    keywords, readings = [], []
    for entry in progress(entries):
        reading = read_entry(referee, entry)
        keywords.append(_profile(entry, reading, profiler))
        if reading:
            readings.append(reading)
            faults += _keyword_faults(reading, profiler)
            faults += check_samples(referee, entry, language)
    faults += check_duplicates(readings, filter(None, (read_entry(referee, e) for e in others)))
    faults += check_rows(readings)
    challenges = [row for draft in drafts for row in draft.challenges]
    faults += check_challenges(referee, challenges, [row for d in against for row in d.challenges])

    order = {entry.where: at for at, entry in enumerate(entries)}
    severities = list(Severity)
    faults.sort(key=lambda f: (severities.index(f.kind.severity), order.get(f.where, -1)))
    counts = Counter(fault.kind.severity for fault in faults)
    errors, warnings, infos = (counts[severity] for severity in severities)
    return Report(
        tuple(draft.name for draft in drafts),
        Summary(len(keywords), samples, errors, warnings, infos, len(challenges)),
        tuple(keywords),
        tuple(fault.say(language) for fault in faults),
        balance_of(keywords),
    )


def _entries(drafts: Sequence[Draft]) -> list[Entry]:
    entries = [entry for draft in drafts for entry in draft.entries]
    if len(entries) > MAX_KEYWORDS:
        raise DeckError(drafts[-1].name, "too_many_keywords", limit=MAX_KEYWORDS)
    return entries


def _keyword_faults(reading: Reading, profiler: Profiler) -> list[Fault]:
    faults = list(check_words(reading))
    misspelled = any(fault.kind is MISSPELLING for fault in faults)
    return [*faults, *check_reach(reading, profiler, misspelled=misspelled)]


def _profile(entry: Entry, reading: Reading | None, profiler: Profiler) -> CheckedKeyword:
    text = shorten(entry.text) if len(entry.text) > LONGEST_KEYWORD else entry.text
    keyword = CheckedKeyword(text, entry.category, entry.card, entry.row, entry.where)
    if reading is None:
        return keyword
    frequency = profiler.frequency(reading)
    return replace(
        keyword,
        known=reading.known,
        descriptive=not reading.options,
        frequency=frequency,
        difficulty=difficulty_of(frequency),
        accepts=profiler.accepts(reading),
        bans=profiler.bans(reading),
    )
