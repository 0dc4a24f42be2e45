"""The chart of a season: the points of the leaders and of one player, after each event."""

from math import ceil, floor, log10

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _, formats
from tournament_director.club.seasons.progress import running_points
from tournament_director.club.seasons.shown import points
from tournament_director.club.seasons.table import Row, Table

from ...kit import theme

_LEADERS, _MOST_DOTS = 4, 30
_LINE, _NAMES_WIDTH = 15, 112  # pixels
_Align = Qt.AlignmentFlag


def _scale(lowest: float, highest: float) -> list[float]:
    """List a few round figures that reach over a range."""
    rough = max(highest - lowest, 1) / 4
    power = 10 ** floor(log10(rough))
    step = next(each * power for each in (1, 2, 5, 10) if each * power >= rough)
    first = floor(lowest / step)
    return [step * at for at in range(first, max(ceil(highest / step), first + 1) + 1)]


class SeasonChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Points after each event"))
        self.setMinimumHeight(130)
        self.lines: list[tuple[str, list[float]]] = []  # each begins before the first event; the chosen player is last
        self._last_day = ""

    def show_player(self, table: Table, chosen: Row) -> None:
        rows = [*(row for row in table.rows[:_LEADERS] if row is not chosen), chosen]
        self.lines = [(row.name, running_points(table, row)) for row in rows]
        self._last_day = formats.day(table.events[-1].event.date, short=True) if table.events else ""
        self.setAccessibleDescription(", ".join(f"{row.name}: {points(row.points)}" for row in rows))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.lines:
            return
        values = [value for _name, line in self.lines for value in line]
        scale, steps = _scale(min(0, *values), max(0, *values)), max(1, len(self.lines[0][1]) - 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(12))
            left = 8 + max(painter.fontMetrics().horizontalAdvance(points(each)) for each in scale)
            plot = QRectF(self.rect()).adjusted(left, _LINE / 2, -_NAMES_WIDTH, -_LINE - 6)

            def at(step: int, value: float) -> QPointF:
                share = (value - scale[0]) / (scale[-1] - scale[0])
                return QPointF(plot.left() + plot.width() * step / steps, plot.bottom() - plot.height() * share)

            for value in scale:
                painter.setPen(theme.colour("line"))
                painter.drawLine(at(0, value), at(steps, value))
                painter.setPen(theme.colour("muted"))
                beside = QRectF(0, at(0, value).y() - _LINE / 2, left - 8, _LINE)
                painter.drawText(beside, _Align.AlignRight | _Align.AlignVCenter, points(value))
            below = QRectF(plot.left(), plot.bottom() + 6, plot.width(), _LINE)
            painter.drawText(below, _Align.AlignLeft, self.accessibleName())
            painter.drawText(below, _Align.AlignRight, self._last_day)
            self._draw_lines(painter, [[at(*each) for each in enumerate(line)] for _name, line in self.lines], plot)

    def _draw_lines(self, painter: QPainter, courses: list[list[QPointF]], plot: QRectF) -> None:
        """Draw each line with its name at its end. The chosen player's is thick and has dots."""
        heights = _spread([course[-1].y() for course in courses], plot.bottom())
        for (name, _values), course, height in zip(self.lines, courses, heights, strict=True):
            chosen = course is courses[-1]
            painter.setPen(QPen(theme.colour("accent_text" if chosen else "faint"), 2.5 if chosen else 1.2))
            painter.drawPolyline(course)
            if chosen and len(course) <= _MOST_DOTS:
                painter.setBrush(theme.colour("accent_text"))
                for dot in course[1:]:
                    painter.drawEllipse(dot, 2, 2)
            painter.setPen(theme.colour("accent_text" if chosen else "muted"))
            painter.setFont(theme.font(12, bold=chosen))
            short = painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, _NAMES_WIDTH - 10)
            beside = QRectF(plot.right() + 10, height - _LINE / 2, _NAMES_WIDTH, _LINE)
            painter.drawText(beside, _Align.AlignVCenter, short)


def _spread(heights: list[float], bottom: float) -> list[float]:
    """Move names apart until none covers another, keeping their order."""
    spread, above = list(heights), float(-_LINE)
    for count, at in enumerate(sorted(range(len(heights)), key=heights.__getitem__), 1):
        above = spread[at] = min(max(heights[at], above + _LINE), bottom - (len(heights) - count) * _LINE)
    return spread
