"""The start page's large buttons, and its list of events, each drawn as a card."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionButton,
    QStyleOptionViewItem,
)

from ...kit import theme
from ...kit.lists import Index
from ...kit.widgets import ENTER_KEYS, Button
from .event_model import EventListModel, ListedEvent

_CARD_HEIGHT = 76


class Tile(Button):
    def __init__(self, text: str, hint: str, on_click: Callable[[], object]) -> None:
        super().__init__(text, on_click)
        self.setAccessibleDescription(hint)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setMinimumHeight(52)
        self.setMaximumHeight(66)

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), self.maximumHeight())

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        option.text = ""
        inks = ("on_accent", "on_accent") if self.property("kind") == "primary" else ("text", "muted")
        lines = (self.text(), theme.font(17, bold=True), -23), (self.accessibleDescription(), theme.font(13), 0)
        width = self.width() - 36
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)
            for (text, font, top), ink in zip(lines, inks, strict=True):
                painter.setFont(font)
                painter.setPen(theme.colour(ink if self.isEnabled() else "faint"))
                shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, width)
                painter.drawText(18, self.height() // 2 + top, width, 24, Qt.AlignmentFlag.AlignVCenter, shown)


class _Cards(QStyledItemDelegate):
    def __init__(self, event_model: EventListModel, parent: QListView) -> None:
        super().__init__(parent)
        self._event_model = event_model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(200, _CARD_HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item, card = self._event_model.items[index.row()], option.rect.adjusted(1, 1, -1, -9)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _frame(painter, card, item, option.state)
        text = card.adjusted(18, 10, -_badge(painter, card, item) - 32, -10)
        _line(painter, text.adjusted(0, 0, 0, -22), item.title, 17, "text" if item.summary else "muted")
        _line(painter, text.adjusted(0, 26, 0, 0), item.details, 13, "danger" if item.problem else "muted")
        painter.restore()


def _frame(painter: QPainter, card: QRect, item: ListedEvent, state: QStyle.StateFlag) -> None:
    if state & QStyle.StateFlag.State_Selected:
        painter.setPen(QPen(theme.colour("accent_text" if state & QStyle.StateFlag.State_HasFocus else "muted"), 2))
    else:
        painter.setPen(theme.colour("line"))
    fill = "raised" if state & QStyle.StateFlag.State_MouseOver else "panel"
    painter.setBrush(theme.colour("accent_soft" if item.running else fill))
    painter.drawRoundedRect(QRectF(card), 10, 10)


def _badge(painter: QPainter, card: QRect, item: ListedEvent) -> int:
    """Paint an event's status badge on its card, and return the badge's width."""
    if not item.status:
        return 0
    painter.setFont(theme.font(12, bold=True))
    width = painter.fontMetrics().horizontalAdvance(item.status) + 24
    badge = QRectF(card.right() - width - 16, card.center().y() - 12, width, 26)
    fill, ink = ("accent", "on_accent") if item.running else ("control", "text")
    if item.problem:
        fill, ink = "danger_soft", "danger"
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(fill))
    painter.drawRoundedRect(badge, 13, 13)
    painter.setPen(theme.colour(ink))
    painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, item.status)
    return width


def _line(painter: QPainter, box: QRect, text: str, pixels: int, colour: str) -> None:
    painter.setFont(theme.font(pixels, bold=pixels > theme.BODY_PIXELS))
    painter.setPen(theme.colour(colour))
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, shown)


class EventList(QListView):
    taken = Signal()  # by Enter or a double click

    def __init__(self, event_model: EventListModel, name: str) -> None:
        super().__init__()
        self._event_model = event_model
        self.setModel(event_model)
        self.setItemDelegate(_Cards(event_model, self))
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setStyleSheet("QListView { background: transparent; border: none; }")
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.doubleClicked.connect(self.taken)

    @property
    def chosen(self) -> ListedEvent | None:
        index = self.currentIndex()
        return self._event_model.items[index.row()] if index.isValid() else None

    def choose(self, row: int) -> None:
        self.setCurrentIndex(self._event_model.index(row))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.taken.emit()
