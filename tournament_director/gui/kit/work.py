"""A long job in a thread, which tells how far it has got and can be stopped."""

from collections.abc import Callable
from threading import Thread
from typing import Generic, TypeVar

Report = Callable[[int, int], object]  # hears how much of how much is done
Result = TypeVar("Result")
POLL_MS = 25


class Stopped(Exception):
    pass


class Work(Thread, Generic[Result]):
    """The job must touch nothing of Qt's, so that its page may close at any time."""

    def __init__(self, job: Callable[[Report], Result], *, daemon: bool) -> None:
        super().__init__(daemon=daemon)
        self._job = job
        self.wanted = True
        self.progress = 0, 0
        self.outcome: Result | Exception | None = None

    def run(self) -> None:
        try:
            self.outcome = self._job(self._report)
        except Exception as error:
            self.outcome = error

    def _report(self, done: int, total: int) -> None:
        if not self.wanted:
            raise Stopped
        self.progress = done, total
