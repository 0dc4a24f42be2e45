"""When the app was last alive with a running clock: one line in a file beside the event."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

_LENGTH = 80


def heartbeat_file(event: Path) -> Path:
    return Path(f"{event.resolve()}.alive")


def beat(event: Path, last_action: datetime, now: datetime) -> None:
    """Overwrites in place, which needs no free space. A beat that fails only makes the last one older."""
    line = f"{last_action.isoformat()} {now.isoformat()}".ljust(_LENGTH).encode()
    with suppress(OSError), os.fdopen(os.open(heartbeat_file(event), os.O_RDWR | os.O_CREAT, 0o666), "r+b", 0) as file:
        file.write(line)
        os.fsync(file.fileno())


def last_alive(event: Path, last_action: datetime) -> datetime:
    """A beat counts only if it came after this very action: any other is older, or another event's."""
    with suppress(OSError, ValueError, TypeError), heartbeat_file(event).open("rb") as file:
        after, alive = map(datetime.fromisoformat, file.read(_LENGTH).decode().split())
        if after == last_action:
            return max(alive, last_action)
    return last_action
