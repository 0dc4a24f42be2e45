"""Drawn chips to tap."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _, formats
from tournament_director.gui.kit import theme
from tournament_director.gui.kit.widgets import STRETCH, Button, row
from tournament_director.tournament.model.structure import USUAL_CHIPS

_SHOWN, _SIZE = 6, 44
_CLAY = ("#6f7b84", "#c62828", "#23794a", "#22272b", "#6b3fa0", "#b8860b", "#c4561a", "#1f62b0", "#b03a7a", "#14757d")
_INLAY, _INK = "#fbfbf8", "#14181b"


class _Chip(Button):
    def __init__(self) -> None:
        super().__init__("")
        self.value = USUAL_CHIPS[0]
        self.setFixedSize(_SIZE, _SIZE)

    def set_value(self, value: int) -> None:
        self.value = value
        self.setText(f"{value // 10**6}M" if value >= 10**6 else f"{value // 1000}k" if value >= 1000 else str(value))
        self.setAccessibleName(_("Push a chip of {amount}").format(amount=formats.number(value)))
        self.setToolTip(self.accessibleName())

    def paintEvent(self, event: QPaintEvent) -> None:
        centre, radius = QPointF(self.width() / 2, self.height() / 2), _SIZE / 2 - (4 if self.isDown() else 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour("accent_text"), 3) if self.hasFocus() else QPen(theme.colour("edge"), 1))
            painter.setBrush(QColor(_CLAY[USUAL_CHIPS.index(self.value) % len(_CLAY)]))
            painter.drawEllipse(centre, radius, radius)
            painter.setPen(QPen(QColor(_INLAY), 4, c=Qt.PenCapStyle.FlatCap))
            rim = radius - 3
            for angle in range(0, 360, 60):
                painter.drawArc(QRectF(centre.x() - rim, centre.y() - rim, 2 * rim, 2 * rim), angle * 16, 20 * 16)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(_INLAY))
            painter.drawEllipse(centre, radius - 6, radius - 6)
            painter.setPen(QColor(_INK))
            painter.setFont(theme.font(13 if len(self.text()) < 4 else 10, bold=True))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text())


class Rack(QWidget):
    tapped = Signal(int)  # the value of a chip

    def __init__(self) -> None:
        super().__init__()
        self._chips = [_Chip() for _each in range(_SHOWN)]
        for chip in self._chips:
            chip.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keyboard types chips, and Tab would take six stops
            chip.clicked.connect(self._tap)
        self.setLayout(row(*self._chips, STRETCH, spacing=4))

    def start_at(self, smallest: int) -> None:
        first = min(sum(value <= max(1, smallest) for value in USUAL_CHIPS) - 1, len(USUAL_CHIPS) - _SHOWN)
        for chip, value in zip(self._chips, USUAL_CHIPS[first:], strict=False):
            chip.set_value(value)

    def _tap(self) -> None:
        if isinstance(chip := self.sender(), _Chip):
            self.tapped.emit(chip.value)
