"""A season's table as a list that is sorted by a click on a heading, with the qualifying line drawn across it."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen

from tournament_director.base.i18n import _, formats, pgettext
from tournament_director.club.members.member import Known
from tournament_director.club.seasons.shown import ShownRow, ShownTable, points
from tournament_director.tournament.model.names import folded

from ...kit import theme
from ...kit.lists import Column, RowList

_RANK, _NAME, _FINAL, _EVENTS, _KNOCKOUTS, _TOTAL, _POINTS = range(7)
# A first click on a heading puts the best first.
_BEST_FIRST: tuple[Callable[[ShownRow], Any], ...] = (
    lambda row: row.rank,
    lambda row: folded(row.name),
    lambda row: not row.qualified,
    lambda row: -row.events,
    lambda row: -row.knockouts,
    lambda row: -row.total,
    lambda row: -row.points,
)


class TableView(RowList[ShownRow]):
    chose = Signal()  # the rows or the selected player have changed

    def __init__(self) -> None:
        self._shown: ShownTable | None = None
        self._words: list[str] = []
        super().__init__(
            _("Season table"),
            [
                Column(pgettext("season", "Rank"), lambda row: formats.number(row.rank), 72, right=True),
                Column(_("Name"), lambda row: row.name),
                Column(_("Final"), lambda row: _("Qualifies") if row.qualified else "", 100, colour=lambda row: "good"),
                Column(pgettext("directory", "Events"), lambda row: formats.number(row.events), 88, right=True),
                Column(_("Knockouts"), lambda row: points(row.knockouts), 100, right=True),
                Column(_("All results"), lambda row: self._figure(row.total), 112, True, lambda row: "muted"),
                Column(_("Points"), lambda row: self._figure(row.points), 96, right=True),
            ],
        )
        header = self.horizontalHeader()
        header.setSectionsClickable(True)
        header.setSortIndicatorShown(True)
        header.setSortIndicator(_RANK, Qt.SortOrder.AscendingOrder)
        header.sortIndicatorChanged.connect(self._arrange)
        self.selectionModel().selectionChanged.connect(self.chose)

    def _figure(self, value: float) -> str:
        return self._shown.figure(value) if self._shown else ""

    def show_table(self, shown: ShownTable) -> None:
        """Show a table, keeping the order, the search and the selected player."""
        self._shown = shown
        self.fit_columns(
            {_EVENTS: True, _FINAL: shown.line > 0, _KNOCKOUTS: shown.has_knockouts, _TOTAL: bool(shown.best)}
        )
        if self.isColumnHidden(self.horizontalHeader().sortIndicatorSection()):
            self.horizontalHeader().setSortIndicator(_RANK, Qt.SortOrder.AscendingOrder)
        self._arrange()

    def search(self, text: str) -> None:
        self._words = folded(text).split()
        self._arrange()

    def _arrange(self) -> None:
        header, person = self.horizontalHeader(), self.person
        everyone = self._shown.rows if self._shown else ()
        rows = [row for row in everyone if all(word in folded(row.name) for word in self._words)]
        descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        rows.sort(key=_BEST_FIRST[header.sortIndicatorSection()], reverse=descending)
        self.selectionModel().reset()
        self.show_rows(rows)
        self.selectRow(next((at for at, row in enumerate(rows) if row.person == person), 0))
        self.chose.emit()

    @property
    def person(self) -> Known | None:
        return self.chosen.person if self.chosen else None

    @property
    def line(self) -> int:
        """How many rows lie above the qualifying line. It is drawn only while the whole table is in its own order."""
        header = self.horizontalHeader()
        by_rank = header.sortIndicatorSection() in (_RANK, _POINTS)
        in_order = by_rank and header.sortIndicatorOrder() == Qt.SortOrder.AscendingOrder and not self._words
        return self._shown.line if self._shown and in_order else 0

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if line := self.line:
            height = self.rowViewportPosition(line - 1) + self.rowHeight(line - 1) - 1
            with QPainter(self.viewport()) as painter:
                painter.setPen(QPen(theme.colour("good"), 2))
                painter.drawLine(0, height, self.viewport().width(), height)
