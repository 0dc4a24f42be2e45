"""Work that the server's thread hands to the one that owns the event."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Protocol, TypeVar

T = TypeVar("T")


class OnDesk(Protocol):
    """Runs a job on the thread that owns the director."""

    def __call__(self, job: Callable[[], T], /) -> Future[T]: ...


def run_job(job: Callable[[], T], result: Future[T]) -> None:
    if result.set_running_or_notify_cancel():
        try:
            result.set_result(job())
        except Exception as error:
            result.set_exception(error)
