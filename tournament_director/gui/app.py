"""Starts Qt and opens the window."""

import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEventLoop
from PySide6.QtGui import QIcon

from tournament_director.base.paths import resource
from tournament_director.base.refusal import Refusal
from tournament_director.club.preferences import Preferences

from .services.awake import keep_system_awake
from .shell.file_open import Application
from .shell.process import Mishaps, collect_on_this_thread, fitted_application
from .shell.window import MainWindow


def _has_display() -> bool:
    variables = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return not sys.platform.startswith("linux") or any(os.environ.get(name) for name in variables)


def run(file: Path | None, *, language: str | None = None, sample: bool = False) -> int:
    if not _has_display():
        raise Refusal("no_display", "There is no display to open a window on. See --help for what works without one.")
    application = fitted_application(lambda: Application(sys.argv[:1]))
    collect_on_this_thread(application)
    application.setApplicationName("Tournament Director")
    application.setDesktopFileName("tournament-director")  # Wayland finds the icon by it
    application.setWindowIcon(QIcon(str(resource("icon.svg"))))
    # Every action is already on disk, so Ctrl+C in the terminal may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = MainWindow(Preferences.load(), language=language, keep_awake=keep_system_awake, empty=sample or bool(file))
    sys.excepthook = Mishaps(window).report
    window.show_on_screen()
    if sample or file:
        # A large event takes seconds, and until then the window should be there.
        application.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    if sample:
        window.open_sample()
    elif file:
        window.open_file(file)
    try:
        return application.exec()
    finally:
        window.close()  # on Windows, the thread that keeps the laptop awake would outlive the app
