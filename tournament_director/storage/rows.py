"""An action as it is stored: one row of the journal, its names, and the checksum that chains it to the row before."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from functools import cache
from typing import Self
from zlib import crc32

import msgspec
from msgspec import Struct

from tournament_director.tournament.commands import JOURNALLED, Command
from tournament_director.tournament.model.events import Event, Named
from tournament_director.tournament.timeline import Action

_DECODER = msgspec.json.Decoder(tuple[Event, ...])
_PACKER = msgspec.msgpack.Encoder()

Name = tuple[int, str, str | None]  # player, name and member


class Row(Struct, frozen=True, array_like=True, gc=False):
    """One stored action. Its fields, in this order and packed with MessagePack, are what the checksum covers."""

    id: int
    at: str
    verb: str
    events: str
    device: str
    request: str
    names: tuple[Name, ...]  # by player

    @classmethod
    def of(cls, number: int, action: Action) -> Self:
        names = {each.player: (each.player, each.name, each.member) for each in action.events if type(each) is Named}
        events = [Named(each.player, "") if type(each) is Named else each for each in action.events]
        at, text = action.at.isoformat(), msgspec.json.encode(events).decode()
        return cls(number, at, action.verb, text, action.device, action.request, tuple(sorted(names.values())))

    def checksum(self, previous: int) -> int:
        return crc32(_PACKER.encode(self), previous)

    def action(self) -> Action:
        """Decode the row. Raise msgspec.ValidationError for a command, event or field that this version lacks."""
        at, events = datetime.fromisoformat(self.at), _DECODER.decode(self.events)
        if at.tzinfo is None:
            raise ValueError(self.at)
        if self.names or Named in map(type, events):
            named = {name[0]: Named(*name) for name in self.names}
            events = tuple([named[each.player] if type(each) is Named else each for each in events])
        return Action(_commands(self.verb), at, events, self.device, self.request)


class Head(Struct, frozen=True):
    """Where an event's journal ends, and so what the next row is chained to."""

    event_id: bytes
    actions: int
    checksum: int

    @classmethod
    def empty(cls, event_id: bytes) -> Self:
        return cls(event_id, 0, crc32(event_id))


@cache
def _commands(verb: str) -> tuple[type[Command], ...]:
    try:
        return tuple(JOURNALLED[each] for each in verb.split(" "))
    except KeyError as error:
        raise msgspec.ValidationError(f"Unknown command {error}") from error


def _stored(db: sqlite3.Connection) -> Iterator[tuple[Row, int]]:
    """Yield each row, with the checksum that is stored for it."""
    names: defaultdict[int, list[Name]] = defaultdict(list)
    for action, player, name, member in db.execute("SELECT * FROM names ORDER BY action, player").fetchall():
        names[action].append((player, name, member))
    for number, at, verb, events, device, request, checksum in db.execute(
        "SELECT * FROM journal ORDER BY id"
    ).fetchall():
        yield Row(number, at, verb, events, device, request, tuple(names.pop(number, ()))), checksum
    if names:
        raise ValueError("names")


def read(db: sqlite3.Connection) -> tuple[list[Row], Head]:
    """Read all rows. Raise ValueError unless all are there, in their order and as they were written."""
    ((event_id, actions),) = db.execute("SELECT * FROM event").fetchall()
    rows: list[Row] = []
    previous = Head.empty(event_id).checksum
    for row, checksum in _stored(db):
        rows.append(row)
        if row.id != len(rows) or row.checksum(previous) != checksum:
            raise ValueError(f"journal {len(rows)}")
        previous = checksum
    if not rows or len(rows) != actions:
        raise ValueError(f"journal {len(rows) + 1}")
    return rows, Head(event_id, actions, previous)


def append(db: sqlite3.Connection, head: Head, *added: Row) -> Head:
    """Add the rows that follow `head`. The caller holds a transaction, as for `seal`."""
    checksum, values = head.checksum, []
    for row in added:
        checksum = row.checksum(checksum)
        values.append((row.id, row.at, row.verb, row.events, row.device, row.request, checksum))
    db.executemany("INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?)", values)
    db.executemany("INSERT INTO names VALUES (?, ?, ?, ?)", [(row.id, *name) for row in added for name in row.names])
    db.execute("UPDATE event SET actions = ?", [added[-1].id])
    return Head(head.event_id, added[-1].id, checksum)


def seal(db: sqlite3.Connection) -> None:
    """Write the checksums for the rows as they stand."""
    (event_id,) = db.execute("SELECT id FROM event").fetchone()
    checksum, changed = Head.empty(event_id).checksum, []
    for row, stored in _stored(db):
        if (checksum := row.checksum(checksum)) != stored:
            changed.append((checksum, row.id))
    db.executemany("UPDATE journal SET checksum = ? WHERE id = ?", changed)
