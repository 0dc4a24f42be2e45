"""Carries jobs from the server's thread to the one that owns the event."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from threading import Lock
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from tournament_director.base.worker import fulfil

T = TypeVar("T")


class Relay(QObject):
    """A queue of jobs for the window's thread. Closing cancels all, so none meets a closed event or waits for ever."""

    _posted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._waiting: deque[tuple[Future[Any], Callable[[], Any]]] = deque()
        self._lock = Lock()
        self._open = True
        self._posted.connect(self._run_next, Qt.ConnectionType.QueuedConnection)

    def on_desk(self, job: Callable[[], T]) -> Future[T]:
        """Queue a job for the window's thread, and return its future. Any thread may call this."""
        future: Future[T] = Future()
        with self._lock:
            if self._open:
                self._waiting.append((future, job))
                self._posted.emit()
                return future
        _drop(future)
        return future

    def close(self) -> None:
        with self._lock:
            self._open = False
        while self._waiting:
            _drop(self._waiting.popleft()[0])

    def _run_next(self) -> None:
        if self._waiting:
            fulfil(*self._waiting.popleft())


def _drop(future: Future[Any]) -> None:
    future.cancel()
    future.set_running_or_notify_cancel()
