"""Notes in a file beside the event that the app is alive, and tells after a crash or sleep how long it was not."""

import os
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from msgspec import Struct

from tournament_director.base.files import flush_to_disk
from tournament_director.base.worker import Worker

from .director import Director

_BEAT_EVERY = timedelta(seconds=5)
_NO_TIME = timedelta(seconds=2)
_LENGTH = 80


class Absence(Struct, frozen=True):
    """A time through which the clock ran on, since the laptop went to sleep or the app ended."""

    since: datetime
    slept: bool


class Heartbeat:
    """A regular note that the app is alive. It stops during an absence, so one still open at closing is found again."""

    def __init__(self, director: Director) -> None:
        self.worker = Worker("heartbeat")
        self.time_was_set_back = False  # while the event was closed
        self._director = director
        self._beaten: datetime | None = None
        self._ended: datetime | None = None
        director.time.notes_sleep = True
        if director.reopened and director.clock().running:
            self._come_back(last_alive(director.path, director.saved_at))

    @property
    def absence(self) -> Absence | None:
        """The time of which nobody has said whether play went on. Whoever sets the clock has said it."""
        since, anchor = self._director.time.away_since, self._director.timeline.anchor
        if since and anchor and anchor.running and anchor.at <= since:
            return Absence(since, slept=since != self._ended)
        return None

    @property
    def alive_at(self) -> datetime | None:
        """The time for a beat now, or None while the clock stands or an absence is open."""
        return self._director.now() if self._director.clock().running and not self.absence else None

    def settle(self) -> None:
        """End the absence, and leave the clock as it is."""
        self._director.time.away_since = self._beaten = None

    def tick(self) -> None:
        now = self._director.now()  # reading the time is what notices sleep
        if self._director.time.away_since and not self.absence:
            self.settle()
        if not self.worker.busy and (self._beaten is None or abs(now - self._beaten) >= _BEAT_EVERY):
            self._beat()

    def close(self) -> None:
        self._beat()
        self.worker.close()

    def _come_back(self, alive: datetime) -> None:
        gone = self._director.now() - alive
        if gone >= _NO_TIME:
            self._director.time.away_since = self._ended = alive
        elif gone <= -_NO_TIME:
            # A flat battery can reset the system clock, and then nothing tells how long the app was away.
            self._director.time.ahead -= gone
            self.time_was_set_back = True

    def _beat(self) -> None:
        director = self._director
        if alive := self.alive_at:
            self._beaten = alive
            self.worker.add(partial(beat, director.path, director.saved_at, self._beaten))


def heartbeat_file(event: Path) -> Path:
    return Path(f"{event.resolve()}.alive")


def beat(event: Path, last_action: datetime, now: datetime) -> None:
    """Write a beat in place, which needs no free space. One that fails only makes the last one older."""
    line = f"{last_action.isoformat()} {now.isoformat()}".ljust(_LENGTH).encode()
    with suppress(OSError), os.fdopen(os.open(heartbeat_file(event), os.O_RDWR | os.O_CREAT, 0o666), "r+b", 0) as file:
        file.write(line)
        flush_to_disk(file.fileno())


def last_alive(event: Path, last_action: datetime) -> datetime:
    """Find when the app was last alive. Only a beat after this very action counts, not an older or another event's."""
    with suppress(OSError, ValueError, TypeError), heartbeat_file(event).open("rb") as file:
        after, alive = map(datetime.fromisoformat, file.read(_LENGTH).decode().split())
        if after == last_action:
            return max(alive, last_action)
    return last_action
