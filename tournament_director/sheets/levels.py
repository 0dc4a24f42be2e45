"""The levels and breaks in a sheet. Every row is taken, left out with its cause, or named as a problem."""

import re
from collections.abc import Iterator, Set
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tournament_director.base.i18n import _, formats
from tournament_director.tournament.model import limits
from tournament_director.tournament.model.structure import Level

from . import amounts
from . import level_columns as columns
from .level_columns import ANTE, ANTE_EACH, BIG, BLINDS, BREAK_AFTER, LABEL, MINUTES, SMALL, UNCLEAR
from .level_words import BREAK, COLOUR_UP, LEVEL_LABEL, in_cells
from .table import TOTAL, Roles, Row, Sheet

NO_MINUTES = 0
_MOST_ROWS = 4 * limits.LEVELS  # with titles and remarks
_WIDEST_BLINDS = 5  # times the small blind
_SHOWN = 30


class Step(Struct, frozen=True):
    """What became of a row. A level that names the break after it makes two steps."""

    row: Row
    kind: Literal["taken", "left_out", "problem"]
    remark: str = ""
    level: Level | None = None


class LevelList(Struct, frozen=True):
    sheet: Sheet  # cut into the cells that the roles refer to
    roles: Roles
    titles: Row | None
    steps: list[Step]
    problem: str = ""  # with the sheet as a whole

    @property
    def levels(self) -> list[Level]:
        return [step.level for step in self.steps if step.level]

    @property
    def problems(self) -> list[str]:
        return [self.problem] if self.problem else [in_row(step) for step in self.steps if step.kind == "problem"]

    @property
    def notes(self) -> list[str]:
        each = any(level.ante_by == "each" for level in self.levels)
        return [_("The antes are read as paid by each player, not by the big blind.")] if each else []


class _UnclearError(Exception):
    """A row that cannot be read with certainty."""


def in_row(step: Step) -> str:
    return _("Row {row}: {remark}").format(row=step.row.number, remark=step.remark)


def read_levels(sheet: Sheet, roles: Roles | None = None, left_out: Set[int] = frozenset()) -> LevelList:
    """Read a sheet's levels and breaks, but for the row numbers `left_out`. Without `roles`, columns are guessed."""
    too_long = _("A structure has at most {limit} rows.").format(limit=limits.LEVELS)
    if len(sheet.rows) > _MOST_ROWS:
        return LevelList(sheet, {}, None, [], too_long)
    sheet = in_cells(sheet)
    titles = columns.find_titles(sheet)
    roles = columns.guess_roles(sheet, titles) if roles is None else roles
    if problem := _column_problem(roles):
        steps = [Step(row, "left_out", _("Not read yet")) for row in sheet.rows]
        return LevelList(sheet, roles, titles, steps, problem)
    reader, steps = _Reader(roles, titles), []
    for row in sheet.rows:
        try:
            steps += [Step(row, "left_out", _("Left out by hand"))] if row.number in left_out else [*reader.read(row)]
        except _UnclearError as cause:
            steps.append(Step(row, "problem", str(cause)))
    found = LevelList(sheet, roles, titles, steps)
    if not found.levels and not found.problems:
        return replace(found, problem=_("No row holds blinds. Choose another sheet, or other columns."))
    return replace(found, problem=too_long) if len(found.levels) > limits.LEVELS else found


def _column_problem(roles: Roles) -> str:
    meant = set(roles.values())
    if BLINDS not in meant and not {SMALL, BIG} <= meant:
        return _("It is unclear which columns hold the blinds. Name them “Small blind” and “Big blind”.")
    if unclear := columns.named(roles, UNCLEAR):
        text = _("It is unclear what column {column} holds. Name it, such as “Ante” or “Minutes”.")
        return text.format(column=unclear[0])
    for alike in ((SMALL, BLINDS), (BIG, BLINDS), (ANTE, ANTE_EACH), (MINUTES,), (BREAK_AFTER,)):
        if len(same := columns.named(roles, *alike)) > 1:
            return _("Columns {one} and {other} mean the same. Leave one out.").format(one=same[0], other=same[1])
    return ""


class _Reader:
    def __init__(self, roles: Roles, titles: Row | None) -> None:
        self._columns = {role: column for column, role in roles.items()}
        self._titles = titles
        self._last_big = 0

    def _cell(self, row: Row, role: str) -> str:
        cell = row.cell(self._columns[role]) if role in self._columns else ""
        return "" if amounts.is_nothing(cell) else cell

    def read(self, row: Row) -> Iterator[Step]:
        titles = self._titles
        cells = [self._cell(row, role) for role in (SMALL, BIG, BLINDS)]
        has_blinds = bool(amounts.blinds(cells[2]) or (amounts.chips(cells[0]) is not None and amounts.chips(cells[1])))
        if titles and (row.number <= titles.number or row.filled == titles.filled):
            yield Step(row, "left_out", _("Left out: a heading"))
        elif any(TOTAL.fullmatch(cell.lower()) for cell in row.filled):
            yield Step(row, "left_out", _("Left out: a total"))
        elif self._is_break(row, has_blinds=has_blinds):
            yield self._break(row)
        elif has_blinds or self._is_meant_as_level(row, cells):
            yield self._level(row)
            if (after := self._cell(row, BREAK_AFTER)) and after != "0":
                yield Step(row, "taken", level=Level(minutes=self._break_minutes(row, after), is_break=True))
        elif self._last_big and self._cell(row, BREAK_AFTER):
            yield self._break(row)
        else:
            yield Step(row, "left_out", _("Left out: no blinds in it"))

    def _is_break(self, row: Row, *, has_blinds: bool) -> bool:
        if has_blinds:  # some sheets carry the blinds on through a break
            label = self._cell(row, LABEL)
            return bool(BREAK.search(label)) and not LEVEL_LABEL.match(label)
        return bool(BREAK.search(row.text) or (COLOUR_UP.search(row.text) and self._break_minutes(row)))

    def _is_meant_as_level(self, row: Row, cells: list[str]) -> bool:
        """Tell a level with a slip in it from a remark, such as "Starting stack, 20,000"."""
        first = row.filled[0]
        if LEVEL_LABEL.fullmatch(self._cell(row, LABEL)):
            return True
        in_words = re.search(r"[^\W\d_]{3}", first) and not (first in cells and len(row.filled) > 2)
        return not in_words and any(re.search(r"\d", cell) for cell in cells)

    def _break(self, row: Row) -> Step:
        if not self._last_big:
            return Step(row, "left_out", _("Left out: a break before the first level"))
        minutes = self._break_minutes(row, self._cell(row, BREAK_AFTER))
        if not minutes and re.search(r"\b(every|each|alle|jede[mnr]?)\b", row.text.lower()):
            return Step(row, "left_out", _("Left out: no blinds in it"))
        if not minutes and re.search(r"\d", self._cell(row, MINUTES)):
            minutes = self._minutes(row)
        return Step(row, "taken", level=Level(minutes=minutes, is_break=True))

    def _break_minutes(self, row: Row, named: str = "") -> int:
        """Find a break's minutes: in their column, in the words "15 min break", or as the only number."""
        if named and row.cell(self._columns.get(BIG, self._columns.get(BLINDS, 0))):
            return amounts.minutes(named) or NO_MINUTES
        said = [found[0] for found in amounts.DURATION.finditer(row.text[:500])]
        roles = (SMALL, BIG, BLINDS, ANTE, ANTE_EACH)
        bare = row.filled[1:] if row.separator == " " else [self._cell(row, role) for role in roles]
        if row.separator != " " and not self._titles and LABEL not in self._columns:
            bare = row.filled
        lone = [cell for cell in bare if cell.isdigit() and cell != "0"]
        candidates = (self._cell(row, MINUTES), named, *said, *(lone if len(lone) == 1 else ()))
        return next(filter(None, map(amounts.minutes, candidates)), NO_MINUTES)

    def _level(self, row: Row) -> Step:
        if self._titles and row.separator in ", " and any(row.cells[len(self._titles.cells) :]):
            raise _UnclearError(_("It has more cells than there are titles. Write 1200, not 1,200 or 1 200."))
        small, big, *beside = self._blinds(row)
        ante = self._chips(row, ANTE) or self._chips(row, ANTE_EACH)
        each = ANTE_EACH in self._columns if ante else bool(beside) and columns.is_small_ante(beside[0], big)
        ante = ante or sum(beside)
        if not big or small > big or big > _WIDEST_BLINDS * small > 0:
            text = _("{small} and {big} do not fit as small and big blind. Correct them.")
            raise _UnclearError(text.format(small=formats.number(small), big=formats.number(big)))
        level = Level(minutes=self._minutes(row), small=small, big=big, ante=ante)
        remark = self._doubt(row, level)
        self._last_big = big
        return Step(row, "taken", remark, replace(level, ante_by="each") if each and ante else level)

    def _doubt(self, row: Row, level: Level) -> str:
        if level.big < self._last_big:
            return _("Check: the blinds fall")
        if level.ante > 2 * level.big:
            return _("Check: the ante is far above the big blind")
        if BREAK.search(row.text) and not self._cell(row, BREAK_AFTER):
            return _("Check: it mentions a break, but is read as a level")
        return ""

    def _blinds(self, row: Row) -> tuple[int, ...]:
        if not all(self._cell(row, role) for role in (SMALL, BIG, BLINDS) if role in self._columns):
            raise _UnclearError(_("A blind is missing. Fill it in."))
        if BLINDS not in self._columns:
            return self._chips(row, SMALL), self._chips(row, BIG)
        cell = row.cell(self._columns[BLINDS])
        if found := amounts.blinds(cell):
            return found
        raise _UnclearError(_("“{cell}” is no pair of blinds. Write it as 100/200.").format(cell=cell[:_SHOWN]))

    def _chips(self, row: Row, role: str) -> int:
        cell = self._cell(row, role)
        value = amounts.chips(cell) if cell else 0
        if value is None:
            text = _("“{cell}” is no clear number of chips. Write it as 1500 or 1.5k.")
            raise _UnclearError(text.format(cell=cell[:_SHOWN]))
        return value

    def _minutes(self, row: Row) -> int:
        cell = self._cell(row, MINUTES)
        value = amounts.minutes(cell) if cell else NO_MINUTES
        if value is None:
            raise _UnclearError(_("“{cell}” is no clear length. Write it as 20 min.").format(cell=cell[:_SHOWN]))
        return value
