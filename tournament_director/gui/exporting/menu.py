"""The choice of what to export."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from tournament_director.base.i18n import _, pgettext
from tournament_director.sheets import export_tables

from ..kit.desk import Desk
from ..kit.widgets import Button, add_action
from .saving import ask_for_csv, ask_for_workbook


def add_exports(menu: QMenu, desk: Desk, parent: QWidget) -> None:
    add_action(menu, _("Everything as an Excel workbook…"), lambda: ask_for_workbook(desk, parent))
    menu.addSeparator()
    for text, title, make in (
        (_("Players as CSV…"), _("Players"), export_tables.players),
        (_("Results as CSV…"), pgettext("export", "Results"), export_tables.results),
        (_("Cash book as CSV…"), _("Cash book"), export_tables.cash_book),
    ):
        add_action(menu, text, partial(ask_for_csv, desk, parent, title, make))


def export_button(desk: Desk, parent: QWidget) -> Button:
    button = Button(_("Export…"))
    menu = QMenu(button)
    add_exports(menu, desk, parent)
    button.clicked.connect(lambda: menu.popup(button.mapToGlobal(button.rect().bottomLeft())))
    return button
