"""What the lexicon holds against one keyword: its spelling, its category, its senses."""

import re
from collections.abc import Iterator

from juiz.cards.checks.analyzed_entry import AnalyzedEntry
from juiz.cards.findings import Diagnostic, DiagnosticType, Severity
from juiz.cards.labels import category_label
from juiz.cards.structure import BAD_DESCRIPTION
from juiz.language.keywords import Option
from juiz.language.notation import ICONS
from juiz.text import Text
from juiz_lexicon.categories import GENERAL, Category
from juiz_lexicon.concepts import Concept
from juiz_lexicon.folding import fold, key_of, spelling_of
from juiz_lexicon.sections import Section

MISSPELLING = DiagnosticType(
    "misspelling",
    Severity.WARNING,
    Text("Erro de grafia", "Misspelling"),
    Text(
        "“{keyword}” parece ter um erro de grafia: seria “{suggestion}”?",
        "“{keyword}” looks misspelled: is it “{suggestion}”?",
    ),
    Text(
        "Corrija-a ou, se está certa, escreva “sim” na coluna “julgado”.",
        "Correct it or, if it is right, write “yes” in the column “judged”.",
    ),
)
UNKNOWN_KEYWORD = DiagnosticType(
    "unknown_keyword",
    Severity.WARNING,
    Text("O juiz não conhece", "Unknown to the referee"),
    Text(
        "O juiz não conhece {option}: não aceitará sinônimos, e o robô não terá dicas.",
        "The referee lacks {option}: it will accept no synonym, and the bot has no clue.",
    ),
    Text(
        "Ensine-a nas colunas “é um”, “sinônimos” e “pistas”. O relatório em XLSX já as traz.",
        "Teach it in the columns “is a”, “synonyms” and “hints”. The XLSX report has them ready.",
    ),
)
WRONG_CATEGORY = DiagnosticType(
    "wrong_category",
    Severity.WARNING,
    Text("Outra categoria", "Another category"),
    Text(
        "{option} está em {category}, mas o juiz só conhece esse nome em {known_in}.",
        "{option} is under {category}, but the referee knows that name only under {known_in}.",
    ),
    Text(
        "Mude a categoria ou, se o sentido é outro, diga qual na coluna “é um”.",
        "Change the category or, for another sense, say which in the column “is a”.",
    ),
)
MISSING_ACCENT = DiagnosticType(
    "missing_accent",
    Severity.INFO,
    Text("Falta acento", "Missing accent"),
    Text("“{keyword}” é lida como “{suggestion}”.", "“{keyword}” is read as “{suggestion}”."),
    Text("Confira os acentos antes de imprimir.", "Check the accents before printing."),
)
TWO_SENSES = DiagnosticType(
    "two_senses",
    Severity.INFO,
    Text("Mais de um sentido", "More than one sense"),
    Text(
        "“{keyword}” tem mais de um sentido: {senses}.",
        "“{keyword}” has more than one sense: {senses}.",
    ),
    Text(
        "Todos acertam. Para ficar com um só, diga qual entre parênteses.",
        "Each of them hits. To keep only one, say which in brackets.",
    ),
)
MISPLACED_ACCENT = MISSPELLING._replace(
    advice=Text("Confira os acentos antes de imprimir.", "Check the accents before printing.")
)
MISPLACED_ICON = BAD_DESCRIPTION._replace(
    message=Text(
        "Em “{keyword}”, o ícone de descrição não está no começo.",
        "In “{keyword}”, the icon of a description is not at the start.",
    )
)
NOTHING_TO_CHOOSE = BAD_DESCRIPTION._replace(
    message=Text(
        "“{keyword}” dá um nome em vez de uma descrição, e não deixa o que escolher.",
        "“{keyword}” gives a name in place of a description, and leaves nothing to choose.",
    )
)
_LEXICON_SYNTAX = re.compile(r"[|,;:#\[\]()+~]")


def check_words(analyzed: AnalyzedEntry) -> Iterator[Diagnostic]:
    yield from _check_description(analyzed)
    for description in analyzed.keyword.descriptions:
        if not description.senses and (diagnostic := _misspelling(analyzed, description)):
            yield diagnostic
    for option in analyzed.options:
        if not option.senses:
            yield _misspelling(analyzed, option) or _about(UNKNOWN_KEYWORD, analyzed, option)
        else:
            diagnostics = (
                check(analyzed, option) for check in (_wrong_category, _accents, _senses)
            )
            yield from filter(None, diagnostics)


def check_spelling(analyzed: AnalyzedEntry) -> Iterator[Diagnostic]:
    """Of the options that have no concept."""
    unknown = (option for option in analyzed.options if not option.senses)
    return filter(None, (_misspelling(analyzed, option) for option in unknown))


def _about(
    kind: DiagnosticType, analyzed: AnalyzedEntry, option: Option, **blanks: object
) -> Diagnostic:
    """A fault that a line in the designer's own lexicon would mend."""
    entry, written = analyzed.entry, analyzed.written(option)
    name = " ".join(_LEXICON_SYNTAX.sub(" ", written).split())
    # A capital marks a proper name in the lexicon, and on a card only the start of a line.
    if entry.category not in (Category.INDIVIDUAL, Category.PLACE):
        name = name.lower()
    fields = ("is", "in") if entry.category == Category.PLACE else ("is",)
    return kind.at(
        entry.where,
        keyword=entry.text,
        option=f"“{written}”" if written == entry.text else f"“{written}” (“{entry.text}”)",
        lexicon_line=" | ".join((name, *(f"{field}: …" for field in fields))),
        **blanks,
    )


def _check_description(analyzed: AnalyzedEntry) -> Iterator[Diagnostic]:
    entry, keyword = analyzed.entry, analyzed.keyword
    if analyzed.options and any(icon in entry.text for icon in ICONS):
        whole = keyword.options[0].phrase.respelled(spelling_of(entry.text))
        if Section.NAMES not in whole.sections:
            yield MISPLACED_ICON.at(entry.where, keyword=entry.text)
    senses = [(one.phrase, sense) for one in keyword.descriptions for sense in one.senses]
    if senses and all(
        sense.name.proper
        and not sense.variation
        and not phrase.is_common_word
        and not any(sense.concept.descendants())
        for phrase, sense in senses
    ):
        yield NOTHING_TO_CHOOSE.at(entry.where, keyword=entry.text)


def _misspelling(analyzed: AnalyzedEntry, option: Option) -> Diagnostic | None:
    meant = option.phrase.correction(analyzed.entry.category)
    if meant is None:
        return None
    return _about(MISSPELLING, analyzed, option, suggestion=_cased(meant, analyzed.written(option)))


def _cased(suggestion: str, written: str) -> str:
    return suggestion[0].upper() + suggestion[1:] if written[0].isupper() else suggestion


def _wrong_category(analyzed: AnalyzedEntry, option: Option) -> Diagnostic | None:
    category = analyzed.entry.category
    concepts = [meaning.concept for meaning in option.phrase.meanings]
    concepts += [sense.concept for sense in option.senses]
    # What the lexicon files under no category, such as a plant, may suit several.
    if any(c.category == GENERAL or c.fits(category) for c in concepts):
        return None
    known_in = category_label(option.senses[0].concept.category)
    return _about(
        WRONG_CATEGORY, analyzed, option, category=category_label(category), known_in=known_in
    )


def _accents(analyzed: AnalyzedEntry, option: Option) -> Diagnostic | None:
    entry, written = analyzed.entry, analyzed.written(option)
    typed = spelling_of(written)
    if typed == option.spelling or key_of(typed) != key_of(option.spelling):
        return None
    if any(name.spelling == typed for name in option.phrase.respelled(typed).names):
        return None
    stray = any(
        ours != right and not ours.isascii()
        for ours, right in zip(typed, option.spelling, strict=False)
    )
    kind = MISPLACED_ACCENT if stray else MISSING_ACCENT
    return kind.at(entry.where, keyword=entry.text, suggestion=_cased(option.label, written))


def _senses(analyzed: AnalyzedEntry, option: Option) -> Diagnostic | None:
    """Those that neither the category, nor a gloss, nor another option tells apart."""
    entry = analyzed.entry
    if "(" in entry.text or len(option.senses) < 2 or len(analyzed.options) > 1:
        return None
    # The lexicon puts a label on a sense that is not the usual one.
    concepts = {
        sense.concept.number: sense.concept
        for sense in option.senses
        if sense.name.spelling == option.spelling and sense.concept.listed
        if not sense.concept.sense and entry.category in (None, sense.concept.category)
    }
    # A narrower kind that goes by the same name, as school scissors do, is no other sense.
    distinct = [one for one in concepts.values() if not any(map(one.is_a, concepts.values()))]
    if len(distinct) < 2:
        return None
    senses = "; ".join(map(_sense_label, distinct))
    return TWO_SENSES.at(entry.where, keyword=entry.text, senses=senses)


def _sense_label(concept: Concept) -> str:
    kinds = (kind.name for kind in concept.parents()[: len(concept.kinds)])
    others = (name for name in kinds if fold(name) != fold(concept.name))
    return f"{concept.name} ({next(others, concept.category)})"
