"""Which satellites and flights belong to a target, and where their files were last seen.

The list only saves reading every event. Each event writes itself into it again when it is opened beside another.
"""

from contextlib import suppress

import msgspec
from msgspec import Struct

from tournament_director.base import paths
from tournament_director.base.files import write_whole

_FILE = "ticket-links.json"


class Link(Struct, frozen=True):
    name: str
    path: str


class Linked(Struct, frozen=True):
    """The events of one target, by their ids."""

    satellites: dict[str, Link] = {}
    flights: dict[str, Link] = {}  # the target itself, if it has no flights


class Links(Struct, frozen=True):
    targets: dict[str, Linked] = {}


def read() -> Links:
    with suppress(OSError, msgspec.DecodeError, UnicodeError):
        return msgspec.json.decode((paths.home() / _FILE).read_bytes(), type=Links)
    return Links()


def joined(links: Links, key: str, satellites: dict[str, Link], flights: dict[str, Link]) -> Links:
    """Add events to a target's, and save the list if that is news."""
    known = links.targets.get(key, Linked())
    if Linked(known.satellites | satellites, known.flights | flights) == known:
        return links
    saved = read().targets  # another window may have added to it
    other = saved.get(key, Linked())
    linked = Linked(known.satellites | other.satellites | satellites, known.flights | other.flights | flights)
    links = Links(links.targets | saved | {key: linked})
    with suppress(OSError, UnicodeError):  # the satellite's own notes still tell where its tickets were used
        paths.home().mkdir(parents=True, exist_ok=True)
        write_whole(paths.home() / _FILE, msgspec.json.encode(links))
    return links
