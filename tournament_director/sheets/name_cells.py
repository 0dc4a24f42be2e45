"""A name without what lists put around it: bullets, numbers, quotes and mail addresses."""

import re
from collections.abc import Iterable

_BULLET = re.compile(r"(?:[-*+>–—]\s+|[-–—](?=\w)|[•·‣◦▪■●○►➤→✓✔✅☐☑\uf0a7\uf0b7]\ufe0f?\s*|\[[ xX]?\]\s*)+")
_NUMBERING = re.compile(r"(?:\(?\d{1,5}(?:\.?\)|[.:](?!\d)|\s*[-–—]\s)|(?:#|Nr\.|No\.)\s?\d{1,5}\b[.:]?)\s*")
BARE_NUMBER = re.compile(r"\d{1,5}\s+")
_MAIL = re.compile(r"(?<![\w.+-])[<(]?[\w.+-]+@[\w-]+(?:\.[\w-]+)+[>)]?")
_QUOTED = re.compile(r"""["“„«»]([^"“”„«»]*)["”“»«]|['‘‚](.*)['’‘]""")
_LETTER = re.compile(r"[^\W\d_]")
_SHEET_ERROR = re.compile(r"#(N/A|NV|[A-Z/0]+[!?])")


def has_letters(cell: str) -> bool:
    return bool(_LETTER.search(cell)) and not _SHEET_ERROR.fullmatch(cell)


def without(start: re.Pattern[str], text: str) -> str:
    found = start.match(text)
    return text[found.end() :] if found else text


def bare(cell: str) -> str:
    """Strip a cell of its bullet, number and enclosing quotes."""
    text = without(_NUMBERING, without(_BULLET, cell.strip())).strip(" ,;")
    quoted = _QUOTED.fullmatch(text)
    return (quoted[1] or quoted[2] or "").strip() if quoted else text


def words_and_rest(cells: Iterable[str]) -> tuple[list[str], list[str]]:
    """Sort cells into those that can be names or their parts, and what else there is."""
    words, rest = [], []
    for cell in cells:
        if cell.isalpha():  # most are, and long lists gain by the short cut
            words.append(cell)
            continue
        if "@" in cell:
            rest += [mail.strip("<>()") for mail in _MAIL.findall(cell)]
            cell = " ".join(_MAIL.sub("", cell).split())
        if text := bare(cell):
            (words if has_letters(text) else rest).append(text)
    return words, rest
