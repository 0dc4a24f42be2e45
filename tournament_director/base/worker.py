"""The background worker, for jobs that must never hold up the desk, and a long job's progress."""

import sys
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from functools import partial
from queue import SimpleQueue
from threading import Event, Thread
from typing import TypeVar

Result = TypeVar("Result")
Report = Callable[[int, int], object]  # hears how much of how much is done


class Cancelled(Exception):
    """The exception that ends a job whose result is not wanted any more."""


class Progress:
    """A handle through which a long job says how far it has got, and any thread can cancel it."""

    def __init__(self, heard: Report) -> None:
        self._heard = heard
        self.cancelled = False

    def cancel(self) -> None:
        self.cancelled = True

    def report(self, done: int, total: int) -> None:
        """Pass the job's progress on, or raise Cancelled inside the job."""
        if self.cancelled:
            raise Cancelled
        self._heard(done, total)


class Worker:
    """Does jobs in order on one thread of its own, each in the context (and so the language) of its caller.

    A daemon cannot keep the app from ending when a stick hangs. Any other worker must be closed.
    """

    def __init__(self, name: str, *, daemon: bool = True) -> None:
        self._queue: SimpleQueue[tuple[Callable[[], object], Event] | None] = SimpleQueue()
        self._last_done = Event()
        self._last_done.set()
        Thread(target=self._work, name=name, daemon=daemon).start()

    @property
    def busy(self) -> bool:
        return not self._last_done.is_set()

    def add(self, job: Callable[[], object]) -> None:
        """Queue a job that nobody waits for. An exception in it is reported as any uncaught one is."""
        self._last_done = done = Event()
        self._queue.put((in_this_context(job), done))

    def submit(self, job: Callable[[], Result]) -> Future[Result]:
        """Queue a job, and return the future of its result or its exception."""
        future: Future[Result] = Future()
        self.add(partial(fulfil, future, job))
        return future

    def wait(self, seconds: float) -> None:
        """Wait until the jobs queued so far are done, but no longer than this."""
        self._last_done.wait(seconds)

    def close(self) -> None:
        """End the thread once the jobs queued so far are done."""
        self._queue.put(None)

    def _work(self) -> None:
        while item := self._queue.get():
            job, done = item
            try:
                job()
            except Exception as error:
                sys.excepthook(type(error), error, error.__traceback__)
            del item, job  # an idle worker holds on to nothing
            done.set()


def in_this_context(job: Callable[[], Result]) -> Callable[[], Result]:
    """Bind a job to the caller's context, and so to its language, for another thread to do."""
    return partial(copy_context().run, job)


def fulfil(future: Future[Result], job: Callable[[], Result]) -> None:
    """Do a job on this thread and put its outcome into the future, unless that was cancelled."""
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(job())
        except Exception as error:
            future.set_exception(error)
