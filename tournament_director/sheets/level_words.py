"""The words of a structure, and a structure typed as plain lines cut into cells."""

import re

from msgspec.structs import replace

from .amounts import DURATION, chips
from .table import Row, Sheet

BREAK = re.compile(r"\b(break|dinner|lunch|interval|unterbrechung|abendessen)\b|pause\b", re.IGNORECASE)
COLOUR_UP = re.compile(r"\b(colou?r|chip)[ -]?(up|race)\b|\brace[ -]?off\b", re.IGNORECASE)
_LEVEL_WORD = r"(?:level|lvl|lv|l|round|runde|stufe|#)\.? ?"
LEVEL_LABEL = re.compile(rf"(?:{_LEVEL_WORD})?(\d{{1,3}})[.:)]?(?: {_LEVEL_WORD})?", re.IGNORECASE)

_AMOUNT = r"[$€£]?\d(?:[\d.,']*\d)?[kKM]?"
_CELL = re.compile(
    rf"{_LEVEL_WORD}\d+[.:)]?|^\d+[.:)](?= )"
    rf"|{_AMOUNT}(?:(?: ?/ ?|[–-]){_AMOUNT})+(?:,? ?(?:\(?(?:bba|(?:bb )?ante):?|[(+]) ?{_AMOUNT}\)?)?(?![^\W_])"
    rf"|{DURATION.pattern}|(?<!small blind )(?<!sb )(?:big blind|bb) ante|(?:small|big) blind|\S*[^\s,]",
    re.IGNORECASE,
)
_DASHED = re.compile(rf"({_AMOUNT}) [–-] (?=({_AMOUNT}))")
_GROUPING = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_TWO_NUMBERS = re.compile(r"\d ?/ ?\d|\d \S*\d")
_LONGEST_LINE = 300


def in_cells(sheet: Sheet) -> Sheet:
    """Cut lines such as "Level 1: 500/1,000 20 min", or columns parted by spaces, into cells. A table is left alone."""
    numeric = [row for row in sheet.rows if re.search(r"\d", row.text)]
    if sum(map(_is_typed, numeric)) <= len(numeric) / 2:
        return sheet
    return replace(sheet, rows=tuple(map(_cut, sheet.rows)))


def _is_typed(row: Row) -> bool:
    if len(row.cells) == 1:
        return True
    plain = _GROUPING.sub("", row.text)
    return (
        row.separator == ","
        and '"' not in plain
        and not re.search(r",(?! )", plain)
        and bool(_TWO_NUMBERS.search(plain))
    )


def _joined(dashed: re.Match[str]) -> str:
    """Turn a dash into a slash if it joins two blinds. Otherwise it stands for no ante."""
    small, big = chips(dashed[1]) or 0, chips(dashed[2]) or 0
    return f"{dashed[1]}/" if small <= big <= 3 * small else dashed[0]


def _cut(row: Row) -> Row:
    text = row.cells[0] if len(row.cells) == 1 else row.text
    found = (cell[0] for cell in _CELL.finditer(_DASHED.sub(_joined, text))) if len(text) <= _LONGEST_LINE else ()
    cells = tuple(cell for cell in found if cell not in ("-", "–", "|", "•") or "/" not in text)
    return replace(row, cells=cells or (text,), separator=" ")
