"""The background worker as the window uses it: results and progress arrive by signal, on the window's thread."""

from __future__ import annotations

import weakref
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from time import monotonic

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from tournament_director.base.error_log import log_error
from tournament_director.base.refusal import Refusal
from tournament_director.base.worker import Cancelled, Progress, Report, Worker
from tournament_director.wording.phrases import explain

Job = Callable[[Report], object]
_SECONDS_BETWEEN_REPORTS = 0.025


class BackgroundJobs(QObject):
    """A queue of background jobs, each ending with `done`, `failed` or `stopped`. Its page may close at any time.

    A job must not touch Qt. It is handed a function for its progress, which is also where a cancelled job ends.
    """

    progressed = Signal(int, int)
    done = Signal(object)  # what the job returned
    failed = Signal(str)  # a refusal in words, or where an unexpected error was logged
    stopped = Signal()

    def __init__(self, parent: QObject, name: str, *, daemon: bool = True) -> None:
        super().__init__(parent)
        self._worker = Worker(name, daemon=daemon)
        self._orders: set[_QueuedJob] = set()
        weakref.finalize(self, self._worker.close)

    @property
    def busy(self) -> bool:
        return bool(self._orders)

    def start(self, job: Job) -> None:
        self._orders.add(order := _QueuedJob(job, self))
        self._worker.add(order.carry_out)

    def cancel(self) -> None:
        """Ask the jobs to stop. One that is past its last report still ends with `done`."""
        for order in self._orders:
            order.progress.cancel()

    def forget(self) -> None:
        """Send no more signals about the jobs started so far. They go on unless they are cancelled."""
        self._orders.clear()

    def drop(self) -> None:
        """Cancel the jobs and forget them."""
        self.cancel()
        self.forget()

    def close(self) -> None:
        """End the thread after the jobs started so far."""
        self._worker.close()


class _QueuedJob:
    """One job on its way to the worker and back. The worker's thread sees nothing else of the window."""

    def __init__(self, job: Job, owner: BackgroundJobs) -> None:
        self.progress = Progress(self._report)
        self._owner, self._courier = weakref.ref(owner), _call_relay()
        self._job: Job | None = job
        self._outcome: object = None
        self._reported_at = 0.0

    def carry_out(self) -> None:
        try:
            if self._job is None or self.progress.cancelled:
                raise Cancelled
            self._outcome = self._job(self.progress.report)
        except Exception as error:
            self._outcome = error
        self._courier.post(self._end)

    def _report(self, done: int, total: int) -> None:
        if monotonic() - self._reported_at >= _SECONDS_BETWEEN_REPORTS:
            self._reported_at = monotonic()
            self._courier.post(partial(self._tell_progress, done, total))

    def _tell_progress(self, done: int, total: int) -> None:
        if owner := self._waiting_owner():
            owner.progressed.emit(done, total)

    def _waiting_owner(self) -> BackgroundJobs | None:
        owner = self._owner()
        return owner if owner and isValid(owner) and self in owner._orders else None

    def _end(self) -> None:
        # The job is let go of here, so that nothing it refers to is destroyed on the worker's thread.
        outcome, self._job, self._outcome = self._outcome, None, None
        problem = None
        if isinstance(outcome, Exception) and not isinstance(outcome, Cancelled):
            problem = explain(outcome) if isinstance(outcome, Refusal) else log_error(outcome)
        if owner := self._waiting_owner():
            owner._orders.remove(self)
            if problem:
                owner.failed.emit(problem)
            elif isinstance(outcome, Cancelled):
                owner.stopped.emit()
            else:
                owner.done.emit(outcome)


class _CallRelay(QObject):
    """A relay of calls to the window's thread. It outlives every page, so no thread signals to one that is closing."""

    _posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def post(self, call: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # the app is ending
            self._posted.emit(call)

    def _call(self, call: Callable[[], object]) -> None:
        call()


_call_relay = cache(_CallRelay)
