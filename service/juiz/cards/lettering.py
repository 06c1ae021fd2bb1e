"""The typeface of printed cards, and what becomes of a character that it lacks."""

from importlib.resources import files

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from unidecode import unidecode

from juiz.language.notation import ICONS, parse_notation
from juiz.text import has_picture

_FONT = TTFont("Fredoka One", str(files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf"))
registerFont(_FONT)
FONT = _FONT.fontName


def missing_characters(text: str) -> list[str]:
    return [character for character in dict.fromkeys(text) if not _has(character)]


def as_printed(text: str) -> str:
    """With the nearest plain letters for each missing character, and without a missing picture."""
    printed = (c if _has(c) else "" if has_picture(c) else unidecode(c) for c in text)
    return " ".join("".join(printed).split())


def without_icon(keyword: str) -> str:
    """A description's icon is drawn, and not lettered."""
    return keyword.lstrip(f"{ICONS}()[] \ufe0f") if parse_notation(keyword).descriptive else keyword


def _has(character: str) -> bool:
    return ord(character) in _FONT.face.charToGlyph
