"""Qt's objects die on the window's thread."""

import gc
import weakref
from threading import Thread, get_ident

from PySide6.QtCore import QObject

from tournament_director.gui.shell.process import collect_on_this_thread


def test_a_busy_thread_leaves_the_garbage_to_the_window(qtbot):
    owner, died_on, kept = QObject(), [], []
    gc.enable()
    collect_on_this_thread(owner)
    litter = QObject()
    litter.cycle = litter
    weakref.finalize(litter, lambda: died_on.append(get_ident()))
    del litter
    worker = Thread(target=lambda: kept.extend([] for _ in range(100_000)))
    worker.start()
    worker.join()
    assert died_on == []
    qtbot.waitUntil(lambda: died_on == [get_ident()], timeout=20_000)
