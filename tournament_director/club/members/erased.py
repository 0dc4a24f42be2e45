"""The marks that erased members leave, so that importing old saves does not bring them back.

A mark is a hash of the member's id. It holds no name, and only someone who has that id can tell whose it is.
"""

from collections.abc import Iterable
from hashlib import sha256

from sqlite_utils import Database


class ErasedIds:
    """The ids of those who had been erased when it was read. It can only be asked whether an id is among them."""

    def __init__(self, db: Database) -> None:
        self._marks = frozenset(mark for (mark,) in db.execute("SELECT mark FROM erased"))

    def __contains__(self, member: object) -> bool:
        return isinstance(member, str) and _mark(member) in self._marks

    def copy_to(self, db: Database) -> None:
        _keep(db, self._marks)


def keep_erased(db: Database, members: Iterable[str]) -> None:
    _keep(db, map(_mark, members))


def _mark(member: str) -> str:
    return sha256(member.encode()).hexdigest()


def _keep(db: Database, marks: Iterable[str]) -> None:
    db.conn.executemany("INSERT OR IGNORE INTO erased VALUES (?)", [(mark,) for mark in marks])
