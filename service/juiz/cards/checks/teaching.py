"""What is wrong with a deck's lessons, and which keywords the bot still cannot play."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from juiz.cards.checks.analyzed_entry import AnalyzedEntry, analyze_entry
from juiz.cards.checks.words import check_spelling
from juiz.cards.draft import DeckEntry
from juiz.cards.errors import MAX_LESSONS
from juiz.cards.findings import Diagnostic, DiagnosticType, Severity
from juiz.cards.lessons import Lesson, Teaching, lesson_of, teach
from juiz.cards.reading.records import TEACHING, Role
from juiz.language.problems import problem_message
from juiz.referee.associations import associations
from juiz.referee.referee import Referee
from juiz.referee.review import review_hint
from juiz.text import Text
from juiz_lexicon.folding import fold
from juiz_lexicon.problems import Problem
from juiz_lexicon.source import Source

# With clues for fewer letters, two draws in three find none.
_FEWEST_INITIALS = 4

_PROBLEM = Text("Em “{keyword}”, {problem}", "For “{keyword}”, {problem}")
NOT_TAUGHT = DiagnosticType(
    "not_taught",
    Severity.WARNING,
    Text("Não foi ensinado", "Not taught"),
    Text("Em “{keyword}”, {problem}.", "For “{keyword}”, {problem}."),
    Text(
        "Em “é um”, escreva algo mais geral que o juiz conheça, como “doce” ou “ave”.",
        "Under “is a”, write something broader that the referee knows, such as “doce” or “ave”.",
    ),
)
NOTHING_TO_TEACH = NOT_TAUGHT._replace(
    message=Text(
        "“{keyword}” é uma descrição, e suas colunas não ensinam nada.",
        "“{keyword}” is a description, and its columns teach nothing.",
    ),
    advice=Text("Apague essas células.", "Clear those cells."),
)
TOO_MANY_LESSONS = NOT_TAUGHT._replace(
    message=Text(
        "Um baralho ensina até {limit} palavras, e daqui em diante nenhuma foi ensinada.",
        "A deck teaches up to {limit} keywords, and from here on none was taught.",
    ),
    advice=Text("Divida o baralho.", "Split the deck."),
)
NOTHING_TAUGHT = NOT_TAUGHT._replace(
    message=Text(
        "Com esses erros, o baralho não ensina nada.",
        "With those faults, the deck teaches nothing.",
    )
)
HARMFUL_LESSON = DiagnosticType(
    "harmful_lesson",
    Severity.WARNING,
    Text("Muda outras decisões", "Changes other rulings"),
    NOT_TAUGHT.message,
    Text(
        "Se não era a intenção, ponha em “é um” o que ela deve continuar sendo, ou mude a "
        "categoria.",
        "If that was not meant, add under “is a” what it should still be, or change the category.",
    ),
)
BAD_HINT = DiagnosticType(
    "bad_hint",
    Severity.WARNING,
    Text("Pista que não serve", "Unusable hint"),
    _PROBLEM,
    Text("Corrija ou troque a pista.", "Correct or replace the hint."),
)
BAD_SYNONYM = DiagnosticType(
    "bad_synonym",
    Severity.WARNING,
    Text("Grafia de um sinônimo", "A synonym's spelling"),
    _PROBLEM,
    Text("Confira a grafia do sinônimo.", "Check the synonym's spelling."),
)
BOT_CANNOT_PLAY = DiagnosticType(
    "bot_cannot_play",
    Severity.WARNING,
    Text("O robô não sabe jogar", "The bot cannot play it"),
    Text(
        "O robô quase não tem dicas para “{keyword}”.",
        "The bot has hardly any clue for “{keyword}”.",
    ),
    Text(
        "Para jogar com robôs, escreva quinze ou mais “pistas”, com iniciais variadas.",
        "To play with bots, write fifteen or more “hints”, with different first letters.",
    ),
)
_REVIEWED = {
    "lost-hits": (HARMFUL_LESSON, Role.KINDS),
    "lost-bans": (HARMFUL_LESSON, Role.KINDS),
    "twin": (HARMFUL_LESSON, Role.SYNONYMS),
    "hint-spelling": (BAD_HINT, Role.HINTS),
    "bad-hint": (BAD_HINT, Role.HINTS),
    "spelling": (BAD_SYNONYM, Role.SYNONYMS),
}


def check_lessons(
    referee: Referee, entries: Sequence[DeckEntry]
) -> tuple[Referee, list[Diagnostic]]:
    """The referee as the deck's games will have it, and what was found on the way."""
    lessons = {entry: lesson for entry in entries if (lesson := lesson_of(entry))}
    teachers = list(lessons)
    teaching = teach(referee, list(lessons.values()))
    found = list(_untaught(referee, (entry for entry in entries if entry not in lessons)))
    for entry in teachers[MAX_LESSONS:][:1]:
        found.append(TOO_MANY_LESSONS.at(entry.where, limit=MAX_LESSONS))
    if teachers and not teaching.source.concepts:
        found.append(NOTHING_TAUGHT.at(teachers[0].cell_of(Role.KINDS)))
    # Once taught, a misspelled keyword is a known one.
    for analyzed in filter(None, (analyze_entry(referee, e) for e in teachers[:MAX_LESSONS])):
        found += check_spelling(analyzed)
    for problem in chain(teaching.problems, _review(referee, teaching, list(lessons.values()))):
        found += _diagnostics(problem, teachers[problem.location.line])
    return teaching.referee, found


def check_playable(analyzed: AnalyzedEntry) -> Iterator[Diagnostic]:
    """By the bot's candidates, since ruling on each would double a check's time.

    An unknown keyword has its own warning.
    """
    if not analyzed.known:
        return
    entry, initials = analyzed.entry, set()
    terms = {term.key for term in analyzed.keyword.terms}
    for key in map(fold, associations(analyzed.keyword)):
        if terms.isdisjoint(key.split()):
            initials.add(key[0])
        if len(initials) == _FEWEST_INITIALS:
            return
    yield BOT_CANNOT_PLAY.at(entry.cell_of(Role.HINTS), keyword=entry.text)


def _review(referee: Referee, teaching: Teaching, lessons: Sequence[Lesson]) -> Iterator[Problem]:
    """Hints are tried against the card's keyword, which need not be its concept's usual name."""
    lines = [replace(line, fields=line.fields | {"hints": []}) for line in teaching.source.concepts]
    if lines:
        yield from referee.review_sources([Source(concepts=lines)])
    for location in dict.fromkeys(line.location for line in lines):
        keyword, category, *_, hints = lessons[location.line]
        for hint in hints:
            yield from review_hint(teaching.referee, keyword, category, hint, location)


def _untaught(referee: Referee, entries: Iterable[DeckEntry]) -> Iterator[Diagnostic]:
    for entry in entries:
        filled = [role for role in TEACHING if fold(entry.written.get(role, ""))]
        if filled and (analyzed := analyze_entry(referee, entry)) and not analyzed.options:
            yield NOTHING_TO_TEACH.at(entry.cell_of(filled[0]), keyword=entry.text)


def _diagnostics(problem: Problem, entry: DeckEntry) -> Iterator[Diagnostic]:
    """A line of lexicon to paste, or the keyword's own spelling, is of no use here."""
    if problem.is_error or problem.code in _REVIEWED:
        kind, role = _REVIEWED.get(problem.code, (NOT_TAUGHT, Role.KINDS))
        if kind is not BAD_SYNONYM or fold(str(problem.details[0])) not in fold(entry.text):
            yield kind.at(entry.cell_of(role), keyword=entry.text, problem=problem_message(problem))
