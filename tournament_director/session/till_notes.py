"""The laptop's note of which events were open side by side, and whose tills the floor-man keeps apart.

It only says where to look. What was counted is in the events' own files.
"""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from tournament_director.base import paths
from tournament_director.base.files import write_whole
from tournament_director.tournament.model.names import identity

_MOST_EVENTS = 300


class Noted(Struct):
    name: str
    path: str
    room: str = ""  # the same for events that may have money in one box; empty once an event has none left there
    apart: dict[str, bool] = {}  # by till, where the floor-man has said
    visitor: bool = False  # long over when it was opened beside the others, so apart unless he says otherwise

    def shares(self, till: str) -> bool:
        return not self.apart.get(identity(till), self.visitor)


def _file() -> Path:
    return paths.home() / "shared-tills.json"


def read_notes() -> dict[str, Noted]:
    """Read the notes by event id. Without them, the events that are open still share their tills."""
    with suppress(OSError, ValueError):
        return msgspec.json.decode(_file().read_bytes(), type=dict[str, Noted])
    return {}


def write_notes(notes: dict[str, Noted]) -> None:
    """Write the latest notes. A full disk must not keep an event from opening or closing."""
    with suppress(OSError, ValueError):
        _file().parent.mkdir(parents=True, exist_ok=True)
        write_whole(_file(), msgspec.json.encode(dict([*notes.items()][-_MOST_EVENTS:])))
