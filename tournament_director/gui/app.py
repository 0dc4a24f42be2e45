"""Starts Qt, opens the window, and takes the double-clicked files that are handed to the running app."""

import os
import signal
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication, QDialog

from tournament_director.base.i18n import _
from tournament_director.base.paths import resource
from tournament_director.base.refusal import Refusal
from tournament_director.club import left_open
from tournament_director.club.library import SUFFIX
from tournament_director.club.preferences import Preferences
from tournament_director.gui.dialogs.importing.save_drops import SAVE_SUFFIX
from tournament_director.gui.kit.dialogs import show_message
from tournament_director.session.awake import keep_system_awake

from .shell.process import ErrorReporter, collect_on_this_thread, fitted_application
from .shell.window import MainWindow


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
    """Open a file beside the running events, once no dialog is open. A ruling without an event is not pushed aside."""
    # macOS also announces the words of the command line, such as "demo", as files.
    if file.suffix.lower() not in (SUFFIX, SAVE_SUFFIX):
        return
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
    if dialog := QApplication.activeModalWidget():
        if isinstance(dialog, QDialog):
            again = partial(QTimer.singleShot, 0, window, partial(open_double_clicked, window, file))
            dialog.finished.connect(lambda: again(), Qt.ConnectionType.SingleShotConnection)
    elif window.shows_ruling_desk:
        text = _("Go back to the start page, then open {file} again.").format(file=file.name)
        show_message(window, _("The event cannot be opened"), text)
    else:
        window.open_file(file)


def _has_display() -> bool:
    variables = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return not sys.platform.startswith("linux") or any(os.environ.get(name) for name in variables)


def run(file: Path | None, *, language: str | None = None, sample: bool = False) -> int:
    if not _has_display():
        raise Refusal("no_display", "There is no display to open a window on. See --help for what works without one.")
    if file and file.suffix.lower() == SUFFIX and left_open.hand_over(file):
        return 0
    application = fitted_application(lambda: Application(sys.argv[:1]))
    collect_on_this_thread(application)
    application.setApplicationName("Tournament Director")
    application.setDesktopFileName("tournament-director")  # Wayland finds the icon by it
    application.setWindowIcon(QIcon(str(resource("icon.svg"))))
    # Every action is already on disk, so Ctrl+C in the terminal may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = MainWindow(Preferences.load(), language=language, keep_awake=keep_system_awake, empty=sample or bool(file))
    sys.excepthook = ErrorReporter(window).report
    window.show_on_screen()
    if sample or file:
        # A large event takes seconds, and until then the window should be there.
        application.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    window.comeback.handed.connect(partial(open_double_clicked, window))
    window.comeback.begin()
    if sample:
        window.open_sample()
    elif file:
        window.open_file(file)
    try:
        return application.exec()
    finally:
        window.close()  # on Windows, the thread that keeps the laptop awake would outlive the app
