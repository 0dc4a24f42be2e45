"""Which events the window has open, kept so that they come back, and the files that a second copy hands to it."""

import os
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

import msgspec
from filelock import FileLock
from msgspec import Struct

from tournament_director.base import paths
from tournament_director.base.files import write_whole

_SECONDS_TO_HAND_OVER = 5


class OpenTv(Struct, frozen=True):
    """A TV window. What it shows is kept with the screens' settings, by its monitor or its number."""

    monitor: str
    full_screen: bool
    extra: int = 0  # the number of a further window


class LeftOpen(Struct, frozen=True):
    files: tuple[str, ...] = ()  # in the order of their opening
    crashed: bool = False  # so it reads for as long as the window is open
    shown: str = ""  # the file of the event on show
    tvs: tuple[OpenTv, ...] = ()


class WindowRecord:
    """The record of a laptop's open events. The first copy of the app to ask for it keeps it until it ends."""

    def __init__(self) -> None:
        self._path = paths.home() / "open-events.json"
        self._lock = FileLock(paths.home() / "window.lock", timeout=0)

    @property
    def is_mine(self) -> bool:
        return self._lock.is_locked

    def claim(self) -> bool:
        if not self.is_mine:
            with suppress(OSError):  # a timeout is one
                self._lock.acquire()
        return self.is_mine

    def read(self) -> LeftOpen:
        with suppress(OSError, ValueError):
            return msgspec.json.decode(self._path.read_bytes(), type=LeftOpen)
        return LeftOpen()

    def write(
        self, files: Iterable[Path], *, crashed: bool, shown: Path | None = None, tvs: tuple[OpenTv, ...] = ()
    ) -> None:
        """Note two or more events. A single one needs no record, since the start page suggests it."""
        names = tuple(str(file.resolve()) for file in files)
        with suppress(OSError, UnicodeError):  # losing this must never stop the evening
            if len(names) > 1 and self.claim():
                write_whole(
                    self._path,
                    msgspec.json.encode(LeftOpen(names, crashed, str(shown.resolve()) if shown else "", tvs)),
                )
            elif self.is_mine:
                self._path.unlink(missing_ok=True)

    def release(self) -> None:
        self._lock.release()


def inbox() -> Path:
    return paths.home() / "to-open"


def hand_over(file: Path) -> bool:
    """Ask the window that is already running to open a file. False if there is none, or it does not answer."""
    record = WindowRecord()
    if record.claim() or not inbox().is_dir():
        record.release()
        return False
    request = inbox() / f"{uuid4().hex}.path"
    try:
        write_whole(request, os.fsencode(file.absolute()))
    except OSError:
        return False
    end = time.monotonic() + _SECONDS_TO_HAND_OVER
    while request.exists() and time.monotonic() < end:
        time.sleep(0.05)
    return not _remove(request)


def handed_over() -> list[Path]:
    """Take the files that other copies have asked for."""
    files = []
    for request in inbox().glob("*.path"):
        with suppress(OSError):
            file = Path(os.fsdecode(request.read_bytes()))
            files += [file] * _remove(request)
    return files


def _remove(request: Path) -> bool:
    """Tell whether this copy removed a request, and so is the one that opens its file."""
    try:
        request.unlink()
    except OSError:
        return False
    return True
