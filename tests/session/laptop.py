"""A laptop for tests, which can sleep, freeze, crash and have its time set."""

import shutil
from datetime import timedelta

from tests.evening import read_state
from tournament_director.base import paths
from tournament_director.base.timekeeper import Timekeeper, Uptime
from tournament_director.session.heartbeat import heartbeat_file
from tournament_director.storage import backups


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


def let_session_run(session, **span):
    """Let time pass, and the background finish what that set off."""
    session.wait(60)
    session.evening.wait(**span)
    session.tick()
    session.wait(60)
    session.tick()
    session.wait(60)  # the second tick starts work too, which must not race with the test's next step


def crash(session, evening, close=None, **span):
    """Leave the files as they are now, without what closing would write, and open the event again later."""
    session.wait(60)
    alive = heartbeat_file(evening.director.path)
    before = shutil.copy(alive, alive.with_name("kept"))
    (close or session.close)()
    shutil.move(before, alive)
    evening.wait(**span)
    evening.reopen()


def kept(folder=None):
    """Each backup's reason and the players it has left in, the oldest first."""
    found = backups.find([folder or paths.backups_folder()])
    return [(found[file].reason, read_state(file).remaining) for file in reversed(found)]
