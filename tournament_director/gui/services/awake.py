"""Keeps the laptop awake while the clock runs, and says so if it cannot."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from contextvars import Context
from functools import partial

from PySide6.QtCore import QObject

from tournament_director.base.i18n import N_, _
from tournament_director.base.worker import Worker
from tournament_director.session.backups import LaptopProblem

from ..kit.desk import Desk

KeepAwake = Callable[[], AbstractContextManager[bool]]  # gives whether it worked

_SECONDS_TO_CLOSE = 5
_MAY_SLEEP = LaptopProblem(
    N_("Laptop may sleep"),
    N_("This laptop cannot be kept awake. Turn off sleep and the screen saver in its power settings."),
)


@contextmanager
def keep_system_awake() -> Iterator[bool]:
    """Keep the laptop awake and its screens lit, for the TV's sake. Yield whether that worked."""
    from wakepy import keep

    with keep.presenting(on_fail="pass") as mode:
        yield mode.active


class SleepBlocker(QObject):
    """The service that keeps the laptop awake, from a thread of its own.

    wakepy can wait for seconds on the desktop, and has to be left in the thread and context that entered it.
    """

    def __init__(self, desk: Desk, keep_awake: KeepAwake) -> None:
        super().__init__(desk)
        self.worker = Worker("awake")
        self._desk, self._keep_awake = desk, keep_awake
        self._held, self._context = ExitStack(), Context()
        self._wanted = self._failed = self._told = False
        desk.changed.connect(self._follow)
        desk.ticked.connect(self._report)
        self._follow()

    def close(self) -> None:
        self.worker.add(partial(self._context.run, self._release))
        self.worker.close()
        self.worker.wait(_SECONDS_TO_CLOSE)

    def _follow(self) -> None:
        if self._desk.clock.running != self._wanted:
            self._wanted = not self._wanted
            self.worker.add(partial(self._context.run, self._hold if self._wanted else self._release))

    def _report(self) -> None:
        failing = self._wanted and self._failed
        self._desk.sleep_problem = _MAY_SLEEP if failing else None
        if failing and not self._told:
            self._told = True
            self._desk.refuse(_(_MAY_SLEEP.advice))

    def _hold(self) -> None:
        try:
            self._failed = not self._held.enter_context(self._keep_awake())
        except Exception:  # whatever the desktop answers, the advice is the same
            self._failed = True

    def _release(self) -> None:
        with suppress(Exception):  # a desktop that has gone holds nothing any more
            self._held.close()
