"""The names in a sheet or a pasted list. Only blank rows vanish."""

import re
from collections.abc import Mapping
from itertools import zip_longest
from typing import Literal

from msgspec import Struct

from tournament_director.base.i18n import _
from tournament_director.tournament.model import limits

from .player_columns import BARE_NUMBER, FIRST, LAST, LISTED, NAME, find_titles, guess_roles, without, words_and_rest
from .table import COLUMNS, TOTAL, Roles, Row, Sheet
from .text import split

_REMARK = re.compile(r"#+\s|//|sep=.?$")
_Found = tuple[list[str], list[str]]  # the names in a row, and the rest of it


class Line(Struct, frozen=True, gc=False):
    """One name, or a line without one. Names that shared a line share its number."""

    number: int
    text: str
    kind: Literal["name", "heading", "no_name"] = "name"
    rest: str = ""  # what stood beside the name and is no part of it
    doubt: str = ""  # why the name may be misread


class PlayerList(Struct, frozen=True):
    lines: list[Line]
    roles: Roles
    titles: Row | None


def read_players(sheet: Sheet, roles: Roles | None = None) -> PlayerList:
    """Read the names in a sheet. Without `roles`, the meaning of the columns is worked out."""
    rows, titles = sheet.rows, find_titles(sheet)
    roles = guess_roles(sheet, titles) if roles is None else roles
    columns = {role: sorted(at for at in roles if roles[at] == role) for role in (NAME, FIRST, LAST, LISTED)}
    listed = set(roles.values()) == {LISTED}
    # "50 Cent" keeps his number unless the whole list is numbered that way.
    first = min(roles, default=0)
    counted = sum(bool(BARE_NUMBER.match(row.cell(first))) for row in rows) > max(1, len(rows) / 2)
    top = titles.number if titles else _title_above_table(rows)
    lines = []
    for row in rows:
        if row.number <= top or _is_heading(row, listed=listed) or (titles and row.cells == titles.cells):
            lines.append(Line(row.number, row.text, "heading"))
            continue
        names, rest = (
            _by_shape(row, roles, alone=len(rows) == 1) if listed else _by_columns(row, columns, roles, titles)
        )
        if counted:
            names = [without(BARE_NUMBER, name) for name in names]
        doubt = _doubt(row, None if listed else titles, columns)
        found = [Line(row.number, name, "name", ", ".join(rest), doubt) for name in names if _is_name(name)]
        lines += found or [Line(row.number, row.text, "no_name")]
    return PlayerList(lines, roles, titles)


def why_no_name(line: Line) -> str:
    return _("Left out: a heading") if line.kind == "heading" else _("Left out: no name in it")


def why_not_registered(name: str, earlier: int | None) -> str | None:
    """Say why a name cannot be registered in any event, or return None. `earlier` is a line with the same name."""
    if len(name) > limits.NAME_LENGTH:
        return _("Left out: more than {limit} characters").format(limit=limits.NAME_LENGTH)
    return _("Left out: also in line {line}").format(line=earlier) if earlier else None


def _is_name(text: str) -> bool:
    """Tell whether a text can be a name: it is not empty, and no spreadsheet's line of totals."""
    return bool(text) and not TOTAL.fullmatch(text.lower())


def _is_heading(row: Row, *, listed: bool) -> bool:
    marked = row.text.rstrip(" ,;").endswith(":") or _REMARK.match(row.text)
    return bool(marked) and (len(row.filled) == 1 or listed)


def _title_above_table(rows: tuple[Row, ...]) -> int:
    """Find the last of the lone cells that an empty row parts from a table without titles. Return its row, or 0."""
    table = next((index for index, row in enumerate(rows[:4]) if len(row.filled) > 1), 0)
    parted = table and rows[table].number > rows[table - 1].number + 1
    is_table = len(rows) > table + 1 and all(len(row.filled) > 1 for row in rows[table : table + 5])
    return rows[table - 1].number if parted and is_table else 0


def _doubt(row: Row, titles: Row | None, columns: Mapping[str, list[int]]) -> str:
    if "\ufffd" in row.text:
        return _("a letter is unreadable")
    if titles and row.separator == "," and any(row.cells[len(titles.cells) :]):
        return _("the row has more cells than there are titles")
    if columns[FIRST] and columns[LAST] and not (row.cell(columns[FIRST][0]) and row.cell(columns[LAST][0])):
        return _("the first or last name is missing")
    return ""


def _by_columns(row: Row, columns: Mapping[str, list[int]], roles: Roles, titles: Row | None) -> _Found:
    # That a column with a title is not imported goes without saying in each row.
    unused = ((column, cell) for column, cell in enumerate(row.cells) if cell and roles.get(column, LISTED) == LISTED)
    rest = [cell for column, cell in unused if column in roles or not (titles and titles.cell(column))]
    names = []
    for parts in zip_longest(columns[FIRST], columns[NAME], columns[LAST]):
        words, beside = words_and_rest([row.cell(column) for column in parts if column is not None])
        # "Guest" and "2" are one name.
        if words and beside and parts[2] is not None and beside[-1] == row.cell(parts[2]):
            words.append(beside.pop())
        names.append(" ".join(words))
        rest += beside
    return names, rest


def _by_shape(row: Row, roles: Roles, *, alone: bool) -> _Found:
    """Read a line that has no column titles: its cells are either the parts of one name or several names."""
    parts, rest = words_and_rest(cell for column, cell in enumerate(row.cells) if column in roles or column >= COLUMNS)
    full_names = all(" " in part for part in parts)
    if row.separator == ",":
        several = full_names or len(parts) > 2
    else:
        several = (alone and (full_names or len(parts) > 2)) or (row.separator == ";" and full_names)
    if several:
        return parts, rest
    return [(", " if row.separator == "," else " ").join(parts)], rest


def read_list(text: str) -> list[Line]:
    return read_players(split(text)).lines
