"""The keys that work on every page, and who gets Ctrl+Z."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from tournament_director.base.i18n import N_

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


class UndoKeys(QObject):
    """A filter that keeps a text field from swallowing Ctrl+Z, unless something is being typed in it."""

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
