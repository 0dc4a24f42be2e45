"""Large events, built without waiting for the disk, and the window on one of them."""

import gc
import tempfile
from contextlib import contextmanager
from pathlib import Path
from random import Random

from PySide6.QtCore import QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication

from tests.evening import LEVELS, Evening, field
from tests.gui.hands import settle
from tournament_director.club.preferences import Preferences
from tournament_director.gui.shell.process import collect_on_this_thread
from tournament_director.gui.shell.window import MainWindow


@contextmanager
def unsynced(evening):
    db = evening.director.journal.db
    (former,) = db.execute("PRAGMA synchronous").fetchone()
    db.execute("PRAGMA synchronous = OFF")
    yield
    db.execute(f"PRAGMA synchronous = {former}")


@contextmanager
def running(size, tables=None):
    """The clock has levels for more than 14 hours."""
    with tempfile.TemporaryDirectory() as folder:
        evening = Evening(Path(folder, "event.tdir"), levels=LEVELS[:-1] * 18 + LEVELS[-1:])
        with unsynced(evening):
            evening.do("register_all", players=field(size))
            if tables:
                evening.do("set_room", tables=list(tables))
            evening.start()
        with evening.director:
            yield evening


def losers(size):
    return Random(1).sample(field(size), size - 1)


def knock_out(evening, name):
    evening.out(name)
    if not evening.state.over:
        evening.do("balance")


@contextmanager
def window_on(evening):
    """Garbage is collected as in the app."""
    QApplication.instance() or QApplication([])
    collector = QObject()
    collect_on_this_thread(collector)
    window = MainWindow(Preferences())
    window.take_over(evening.director)
    window.show()
    window.console.show_page("floor")
    settle()
    try:
        yield window
    finally:
        window.close()
        window.deleteLater()
        collector.deleteLater()
        settle()
        gc.enable()


def let_run(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()
