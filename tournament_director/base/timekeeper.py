"""The time of an open event. It goes on evenly when the system clock is set, and notices sleep."""

import ctypes
import sys
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import NamedTuple

Now = Callable[[], datetime]

_JUMP = timedelta(seconds=0.5)
_SLEEP_SECONDS = 2
_ONE_INSTANT = 0.1
# Modern Standby on Windows halts programs while both uptimes go on, so there a long halt is sleep too.
_LONGEST_FREEZE = 60 if sys.platform == "win32" else float("inf")


class Uptime(NamedTuple):
    """Seconds by two clocks that nobody can set."""

    with_sleep: float
    awake: float


def system_now() -> datetime:
    return datetime.now().astimezone()


def system_uptime() -> Uptime:
    if sys.platform == "win32":
        kernel, awake = ctypes.WinDLL("kernel32"), ctypes.c_uint64()
        kernel.GetTickCount64.restype = ctypes.c_uint64
        kernel.QueryUnbiasedInterruptTime(ctypes.byref(awake))
        return Uptime(kernel.GetTickCount64() / 1000, awake.value / 10_000_000)
    if sys.platform == "darwin":
        return Uptime(time.clock_gettime(time.CLOCK_MONOTONIC_RAW), time.clock_gettime(time.CLOCK_UPTIME_RAW))
    return Uptime(time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC)), time.monotonic())


class Timekeeper:
    """A source of time that evens out jumps of the system clock. Without `uptime`, it takes the time as it comes."""

    def __init__(self, wall: Now, uptime: Callable[[], Uptime] | None = None) -> None:
        self._wall, self._uptime = wall, uptime
        self._last: tuple[datetime, Uptime] | None = None
        self.ahead = timedelta()  # of the system clock, until the event has recorded that this was set
        self.notes_sleep = False  # only where there is someone to ask about it
        self.away_since: datetime | None = None  # until it is known whether play went on
        self.now()

    def now(self) -> datetime:
        if self._uptime is None:
            return self._wall() + self.ahead
        wall, uptime = self._read(self._uptime)
        if self._last:
            last_wall, last = self._last
            passed = uptime.with_sleep - last.with_sleep
            slept = passed - (uptime.awake - last.awake) >= _SLEEP_SECONDS or passed > _LONGEST_FREEZE
            if slept and self.notes_sleep and not self.away_since:
                self.away_since = last_wall + self.ahead
            jump = wall - last_wall - timedelta(seconds=passed)
            if abs(jump) > _JUMP:
                self.ahead -= jump
        self._last = wall, uptime
        return wall + self.ahead

    def _read(self, uptime: Callable[[], Uptime]) -> tuple[datetime, Uptime]:
        """Read all clocks at one instant: a halt between two readings would look like a jump."""
        while True:
            before, wall, after = uptime(), self._wall(), uptime()
            if after.with_sleep - before.with_sleep < _ONE_INSTANT:
                return wall, before
