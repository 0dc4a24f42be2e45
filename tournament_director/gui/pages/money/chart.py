"""The bar chart of the prizes, their bands of places, and the notes that prizes and deals can be rounded to."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _, formats
from tournament_director.tournament.prizes.curve import FINAL_TABLE, bands_of

from ...kit import theme
from ...kit.desk import Desk
from ...kit.widgets import set_tip

_NOTES = (1, 5, 10, 20, 50, 100, 500, 1000)  # in whole units of the currency
_MARGIN, _LINE, _WIDEST, _MOST_BARS = 10, 18, 56, 80
Align = Qt.AlignmentFlag


def notes_to_offer(currency: str, chosen: int) -> list[int]:
    """Return the notes that amounts can be rounded to, in cents, from one cent up."""
    return sorted({1, chosen, *(formats.minor_units(currency) * note for note in _NOTES)})


def shown_bands(amounts: Sequence[object]) -> list[range]:
    """Group places with the same prize into bands, except in a short table, which lists every place."""
    return bands_of(amounts) if len(amounts) > FINAL_TABLE else single_places(0, len(amounts))


def single_places(start: int, stop: int) -> list[range]:
    return [range(place, place + 1) for place in range(start, stop)]


def band_name(band: range) -> str:
    first = formats.ordinal(band.start + 1)
    return first if len(band) == 1 else f"{first}–{formats.ordinal(band.stop)}"


class PrizeChart(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.bars: list[tuple[range, int]] = []
        self.setAccessibleName(_("Chart of the prizes"))
        self.setMinimumHeight(80)
        self.setMouseTracking(True)

    def show_prizes(self, amounts: Sequence[int]) -> None:
        bands = shown_bands(amounts)
        if len(bands) > _MOST_BARS:
            bands = [bands[index * (len(bands) - 1) // (_MOST_BARS - 1)] for index in range(_MOST_BARS)]
        self.bars = [(band, amounts[band.start]) for band in bands]
        self.setAccessibleDescription(", ".join(map(self._caption, (0, -1))) if bands else "")
        self.update()

    def _caption(self, index: int) -> str:
        band, prize = self.bars[index]
        return f"{band_name(band)}: {self.desk.money(prize)}"

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_MARGIN, _MARGIN + _LINE, -_MARGIN, -_MARGIN - _LINE + 2)

    def bar(self, index: int) -> QRectF:
        plot = self._plot()
        step = plot.width() / len(self.bars)
        width, height = min(step * 0.8, _WIDEST), max(plot.height() * self.bars[index][1] / self.bars[0][1], 2)
        return QRectF(plot.left() + step * (index + 0.5) - width / 2, plot.bottom() - height, width, height)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        plot = self._plot()
        index = int((event.position().x() - plot.left()) / plot.width() * len(self.bars))
        set_tip(self, self._caption(index) if 0 <= index < len(self.bars) else "")

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.bars:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.colour("line"))
            painter.setBrush(theme.colour("panel"))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            for index in range(len(self.bars)):
                painter.fillRect(self.bar(index), theme.colour("accent_text"))
            painter.setFont(theme.font(12))
            self._paint_labels(painter)

    def _paint_labels(self, painter: QPainter) -> None:
        """Label every bar if all the labels fit, or else only the first and the last."""
        plot, last = self._plot(), len(self.bars) - 1
        step = plot.width() / len(self.bars)
        texts = [(self.desk.money(prize), band_name(band)) for band, prize in self.bars]
        roomy = all(painter.fontMetrics().horizontalAdvance(text) < step - 2 for pair in texts for text in pair)
        for index in range(last + 1) if roomy else (0, last):
            left, width = (plot.left() + index * step, step) if roomy else (plot.left(), plot.width())
            side = Align.AlignHCenter if roomy else Align.AlignRight if index else Align.AlignLeft
            # The last label reaches over its neighbours, so it has to clear them.
            top = self.bar(index if roomy else index * 3 // 4).top()
            for text, line, ink in zip(texts[index], (top - _LINE, plot.bottom() + 2), ("text", "muted"), strict=True):
                painter.setPen(theme.colour(ink))
                painter.drawText(QRectF(left, line, width, _LINE), side | Align.AlignVCenter, text)
