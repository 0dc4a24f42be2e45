"""The list of sheets, each with a line on what it is for."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from tournament_director.base.i18n import _
from tournament_director.reports import KINDS

from ..kit import theme
from ..kit.lists import Index

_DESCRIPTION = Qt.ItemDataRole.AccessibleDescriptionRole


class _TwoLines(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, 58)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        area, chosen = option.rect, bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        if chosen:
            painter.fillRect(area, theme.colour("accent_soft"))
            painter.fillRect(area.x(), area.y(), 3, area.height(), theme.colour("accent"))
        lines = (
            (index.data(), theme.font(15, bold=True), "accent_text" if chosen else "text", 25),
            (index.data(_DESCRIPTION), theme.font(13), "muted", 44),
        )
        for text, font, colour, baseline in lines:
            painter.setFont(font)
            painter.setPen(theme.colour(colour))
            shown = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, area.width() - 24)
            painter.drawText(area.x() + 15, area.y() + baseline, shown)
        painter.restore()


class SheetList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Sheets"))
        self.setItemDelegate(_TwoLines(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportMargins(0, 6, 0, 6)
        for kind in KINDS.values():
            QListWidgetItem(_(kind.title), self).setData(_DESCRIPTION, _(kind.description))
        self.setCurrentRow(0)

    @property
    def kind(self) -> str:
        return list(KINDS)[self.currentRow()]

    def choose(self, kind: str) -> None:
        self.setCurrentRow(list(KINDS).index(kind))
