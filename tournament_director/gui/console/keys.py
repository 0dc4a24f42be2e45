"""The keys that work on every page, who gets Ctrl+Z, and F1."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QWidget

from tournament_director.base.i18n import N_

from ..kit.dialogs import Dialog
from ..kit.widgets import shortcut

if TYPE_CHECKING:
    from ..help.window import HelpWindow

SHORTCUTS = {
    "Ctrl+D": N_("Do the next thing in To do"),
    "Ctrl+Shift+D": N_("To the buttons of To do"),
    "Ctrl+F": N_("Find a player on the floor"),
    "Ctrl+Z": N_("Undo"),
    "Ctrl+Y, Ctrl+Shift+Z": N_("Redo"),
    "Ctrl+H": N_("The whole history"),
    "Ctrl+Space": N_("Pause or resume the clock"),
    "Ctrl+L": N_("Adjust the clock"),
    "Ctrl+K": N_("Call the clock on a player, or cancel it"),
    "Ctrl+T": N_("Open or close the TV"),
    "F11": N_("The TV on the full screen, or back"),
    "Ctrl+P": N_("Print"),
    "Ctrl+1 … Ctrl+7": N_("Pages, from 1 to 7"),
    "F10": N_("Menu"),
    "F1": N_("The guide, at the section for this page"),
}
_TAKEN_FROM_FIELDS = {key for keys in SHORTCUTS for key in keys.split(", ")}


class HelpKey(QObject):
    """F1 in the window and in each of its dialogs. The manual is loaded only when it is asked for."""

    def __init__(self, window: QWidget, page_name: Callable[[], str]) -> None:
        super().__init__(window)
        self.shown: HelpWindow | None = None
        self._window, self._page_name = window, page_name
        shortcut(window, "F1", self.open)
        application = QApplication.instance()
        if isinstance(application, QApplication):
            application.focusChanged.connect(self._bind_in_dialog)

    def open(self, topic: str = "") -> None:
        """With no topic, at the section for the dialog in front, or else for the page."""
        from ..help.window import HelpWindow

        if self.shown is None:
            self.shown = HelpWindow()
            room = self._window.screen().availableGeometry()
            self.shown.resize(QSize(1180, 860).boundedTo(room.size() - QSize(60, 60)))
            self.shown.move(room.center() - self.shown.rect().center())
        dialog = QApplication.activeModalWidget()
        self.shown.open_at(topic, dialog.topic if isinstance(dialog, Dialog) else "", self._page_name())

    def close(self) -> None:
        if self.shown:
            self.shown.close()
            self.shown.deleteLater()
            self.shown = None

    def renew(self) -> None:
        """After a change of language or theme."""
        was_open = self.shown is not None and self.shown.isVisible()
        self.close()
        if was_open:
            self.open()

    def _bind_in_dialog(self, former: QWidget | None, focused: QWidget | None) -> None:
        """A dialog shuts out every shortcut of the window behind it."""
        dialog = focused.window() if focused else None
        if not isinstance(dialog, QDialog) or dialog.property("has_help_key"):
            return
        owner = dialog.parentWidget()
        while owner is not None and owner is not self._window:
            owner = owner.parentWidget()
        if owner is not None:
            dialog.setProperty("has_help_key", True)
            shortcut(dialog, "F1", self.open)


class UndoKeys(QObject):
    """A text field swallows Ctrl+Z. Unless something is being typed in it, the key belongs to the event."""

    def __init__(self, console: QWidget) -> None:
        super().__init__(console)
        self._console = console
        application = QApplication.instance()
        if isinstance(application, QApplication):
            application.focusChanged.connect(self._watch)

    def _watch(self, former: QWidget | None, focused: QWidget | None) -> None:
        if isinstance(focused, QLineEdit) and self._console.isAncestorOf(focused):
            focused.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        typing = isinstance(watched, QLineEdit) and watched.isModified() and bool(watched.text())
        keys = QKeySequence(event.keyCombination()).toString()
        return keys in _TAKEN_FROM_FIELDS and not (typing and keys == "Ctrl+Z")
