"""The background worker."""

import subprocess
import sys
from contextlib import closing
from contextvars import ContextVar
from threading import Event, get_ident

import pytest

from tournament_director.base.worker import Cancelled, Progress, Worker

pytestmark = pytest.mark.concurrent


@pytest.fixture
def worker():
    with closing(Worker("test")) as worker:
        yield worker


def test_jobs_are_done_in_order_on_one_other_thread(worker):
    go, done = Event(), []
    worker.add(go.wait)
    for step in range(3):
        worker.add(lambda step=step: done.append((step, get_ident())))
    assert worker.busy and not done
    go.set()
    worker.wait(30)
    steps, threads = zip(*done, strict=True)
    assert not worker.busy and steps == (0, 1, 2)
    assert len(set(threads)) == 1 and get_ident() not in threads


def test_a_failing_job_is_reported_and_the_next_is_done(worker, monkeypatch):
    reported = []
    monkeypatch.setattr(sys, "excepthook", lambda kind, error, trace: reported.append(kind))
    worker.add(lambda: 1 / 0)
    assert isinstance(worker.submit(lambda: {}["key"]).exception(30), KeyError)
    assert worker.submit(lambda: 7).result(30) == 7
    assert reported == [ZeroDivisionError]


def test_a_job_runs_in_the_context_of_its_caller(worker):
    table = ContextVar("table")
    table.set(3)
    assert worker.submit(table.get).result(30) == 3


def test_a_cancelled_job_ends_at_its_next_report(worker):
    heard = []
    progress = Progress(lambda done, total: (heard.append(done), done == 2 and progress.cancel()))
    job = worker.submit(lambda: [progress.report(done, 9) for done in range(9)])
    assert isinstance(job.exception(30), Cancelled) and heard == [0, 1, 2]


@pytest.mark.parametrize(("daemon", "seconds", "printed"), [(True, 600, ""), (False, 0.2, "written\n")])
def test_only_a_worker_that_is_no_daemon_holds_up_the_end_of_the_app(daemon, seconds, printed):
    program = (
        "import time; from tournament_director.base.worker import Worker\n"
        f"worker = Worker('stick', daemon={daemon})\n"
        f"worker.add(lambda: (time.sleep({seconds}), print('written'))); worker.close()"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True, timeout=120) == printed
