"""Opening a double-clicked file on macOS, which hands it to the running app where others start a second copy."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from tournament_director.base.i18n import _
from tournament_director.club.library import SUFFIX

from ..kit.dialogs import show_message
from ..pages.start.page import StartPage
from .window import MainWindow


class Application(QApplication):
    """The Qt application, which catches files to open. An event filter would run Python for every widget's events."""

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        for window in self.topLevelWidgets():
            if isinstance(window, MainWindow):
                open_double_clicked(window, Path(event.file()))
        return True


def open_double_clicked(window: MainWindow, file: Path) -> None:
    """Open a file from the Finder, unless that would take an evening off the screens or lose what is half typed."""
    # macOS also announces the words of the command line, such as "demo", as files.
    if file.suffix.lower() != SUFFIX:
        return
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
    if _shows(window, file):
        return
    dialog = QApplication.activeModalWidget()
    if window.desk:
        text = _("{event} is open. Choose “Close this event” in the menu, then open {file} again.")
        text = text.format(event=window.desk.state.terms.name, file=file.name)
    elif dialog or not isinstance(window.centralWidget(), StartPage | None):
        text = _("Go back to the start page, then open {file} again.").format(file=file.name)
    else:
        window.open_file(file)
        return
    show_message(dialog or window, _("The event cannot be opened"), text)


def _shows(window: MainWindow, file: Path) -> bool:
    with suppress(OSError):
        return window.desk is not None and file.samefile(window.desk.director.path)
    return False
