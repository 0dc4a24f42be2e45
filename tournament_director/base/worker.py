"""Work that must never hold up the window, done in order on a thread of its own."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from queue import SimpleQueue
from threading import Thread


class Errands:
    """Unlike an executor's, its thread cannot keep the app from ending when a stick hangs."""

    def __init__(self) -> None:
        self._queue: SimpleQueue[tuple[Callable[[], object], Future[None]] | None] = SimpleQueue()
        self._last: Future[None] | None = None
        Thread(target=self._work, daemon=True).start()

    @property
    def busy(self) -> bool:
        return self._last is not None and not self._last.done()

    def add(self, errand: Callable[[], object]) -> None:
        self._last = Future()
        self._queue.put((errand, self._last))

    def wait(self, seconds: float) -> None:
        if self._last:
            wait([self._last], seconds)

    def close(self) -> None:
        """What was added before is still done."""
        self._queue.put(None)

    def _work(self) -> None:
        while item := self._queue.get():
            errand, done = item
            try:
                errand()
            finally:
                done.set_result(None)
