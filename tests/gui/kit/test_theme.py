"""Every kind of widget has the app's font."""

from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QLabel, QListView, QMenu, QMessageBox, QTableView

from tournament_director.gui.kit import theme


def test_tables_lists_and_menus_keep_the_apps_font_in_either_theme(qtbot):
    theme.apply_theme("dark")
    for name in ("light", "dark"):
        for kind in ("QAbstractItemView", "QMenu", "QMessageBox"):  # Windows and macOS have fonts for these
            QApplication.setFont(QFont("Segoe UI", 9), kind)
        theme.apply_theme(name)
        for widget in (QLabel(), QTableView(), QListView(), QMenu(), QMessageBox()):
            qtbot.addWidget(widget)
            widget.ensurePolished()
            assert (widget.font().family(), widget.font().pixelSize()) == (theme.font().family(), theme.BODY_PIXELS)
