"""A laptop for tests, which can sleep, freeze and have its time set."""

from datetime import timedelta

from tests.gui.hands import settle
from tournament_director.base.timekeeper import Timekeeper, Uptime


class Laptop:
    def __init__(self, evening):
        self._evening = evening
        self._set_by = self._slept = timedelta()
        self._booted = evening.time
        evening.director.time = Timekeeper(lambda: evening.time, self._uptime)

    def _uptime(self):
        running = self._evening.time - self._booted - self._set_by
        return Uptime(running.total_seconds(), (running - self._slept).total_seconds())

    def sleep(self, **span):
        self._evening.wait(**span)
        self._slept += timedelta(**span)

    def set_time(self, **span):
        self._evening.wait(**span)
        self._set_by += timedelta(**span)


def finish_background(window):
    window.desk.session.wait(60)
    if window.awake:
        window.awake.worker.wait(60)


def catch_up(window, **span):
    """Let time pass, and the background finish what that set off."""
    finish_background(window)
    window.watch.wait(**span)
    window.desk.tick()
    finish_background(window)
    window.desk.tick()
    settle()
