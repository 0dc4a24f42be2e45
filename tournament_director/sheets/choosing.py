"""Whether a sheet holds players or levels, and which sheet of a workbook to read first."""

from collections.abc import Sequence
from typing import Literal

from . import player_columns
from .level_words import LEVEL_LABEL
from .levels import read_levels
from .name_cells import has_letters
from .table import Sheet

Kind = Literal["players", "levels"]


def kind_of(sheet: Sheet) -> Kind:
    found = read_levels(sheet)
    if found.titles and len(found.roles) > 1:
        return "levels"
    if player_columns.find_titles(sheet):
        return "players"
    # Names with two amounts beside them are no structure.
    rows = [step.row for step in found.steps if step.level and not step.level.is_break]
    worded = sum(
        any(
            has_letters(cell) and not LEVEL_LABEL.match(cell)
            for at, cell in enumerate(row.cells)
            if at not in found.roles
        )
        for row in rows
    )
    numbers_only = not any(has_letters(row.text) for row in sheet.rows)
    return "levels" if numbers_only or worded < len(rows) / 2 else "players"


def best_sheet(sheets: Sequence[Sheet], kind: Kind) -> Sheet:
    """Choose the first sheet that is visible, of this kind, and has column titles; failing that, the nearest to it."""

    def fit(sheet: Sheet) -> tuple[bool, ...]:
        titles = player_columns.find_titles(sheet) if kind == "players" else read_levels(sheet).titles
        return kind_of(sheet) == kind, not sheet.hidden, titles is not None

    return max(sheets, key=fit) if len(sheets) > 1 else sheets[0]
