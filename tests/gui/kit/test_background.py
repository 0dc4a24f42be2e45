"""Jobs in the background, as a page sees them."""

import gc
import threading
from threading import Event, current_thread, main_thread

import pytest
from PySide6.QtCore import QObject
from shiboken6 import delete

from tournament_director.base.refusal import Refusal
from tournament_director.gui.kit.background import BackgroundJobs

pytestmark = pytest.mark.concurrent


class Page(QObject):
    def __init__(self):
        super().__init__()
        self.heard, self.background = [], BackgroundJobs(self, "page under test")
        for name in ("progressed", "done", "failed", "stopped"):
            getattr(self.background, name).connect(lambda *told, name=name: self.hear(name, *told))

    def hear(self, *told):
        assert current_thread() is main_thread()
        self.heard.append(told)


@pytest.fixture
def page(qapp):
    return Page()


def refuse(report):
    raise Refusal("no_file", "There is no {what}.", what="stick")


def test_progress_results_and_errors_arrive_in_order_on_the_windows_thread(page, qtbot, home):
    for job in (lambda report: report(1, 3), refuse, lambda report: 1 / 0, lambda report: current_thread().name):
        page.background.start(job)
    qtbot.waitUntil(lambda: not page.background.busy)
    assert page.heard[:3] == [("progressed", 1, 3), ("done", None), ("failed", "There is no stick.")]
    assert "ZeroDivisionError" in page.heard[3][1] and "Traceback" in (home / "errors.log").read_text("utf-8")
    assert page.heard[4:] == [("done", "page under test")]


def test_cancelling_stops_a_job_at_its_report_and_skips_those_behind_it(page, qtbot):
    begun, go, ran = Event(), Event(), []
    page.background.start(lambda report: (begun.set(), go.wait(30), report(1, 1), ran.append("first")))
    page.background.start(lambda report: ran.append("second"))
    begun.wait(30)
    page.background.cancel()
    go.set()
    qtbot.waitUntil(lambda: not page.background.busy)
    assert (page.heard, ran) == ([("stopped",)] * 2, [])


def test_a_forgotten_job_is_done_in_silence(page, qtbot):
    ran = []
    page.background.start(lambda report: ran.append("old"))
    page.background.forget()
    page.background.start(lambda report: "new")
    qtbot.waitUntil(lambda: not page.background.busy)
    assert (page.heard, ran) == ([("done", "new")], ["old"])


def test_a_page_may_close_during_a_job_and_nothing_is_destroyed_on_the_worker(qapp, qtbot):
    page, go, destroyed_on = Page(), Event(), []
    heard, held = page.heard, QObject()
    held.destroyed.connect(lambda: destroyed_on.append(current_thread()))
    before = set(threading.enumerate())
    background = BackgroundJobs(page, "closing")
    (thread,) = set(threading.enumerate()) - before
    background.done.connect(heard.append)
    background.start(lambda report, held=held: (go.wait(30), report(1, 2)))
    delete(page)
    del page, held, background
    gc.collect()
    go.set()
    thread.join(30)
    assert not thread.is_alive() and destroyed_on == []
    qtbot.waitUntil(lambda: destroyed_on == [main_thread()])
    assert heard == []
