"""The server with no window: the calling thread is the desk."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any, NoReturn, TypeVar

from tournament_director.base.i18n import _
from tournament_director.base.refusal import Refusal
from tournament_director.session.director import Director
from tournament_director.session.heartbeat import beat
from tournament_director.tournament.model.names import identity

from .devices import ROLES, Devices
from .jobs import run_job

T = TypeVar("T")
_ALIVE_SECONDS = 5


class Jobs:
    def __init__(self, director: Director) -> None:
        self._director = director
        self._waiting: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()

    def on_desk(self, job: Callable[[], T]) -> Future[T]:
        result: Future[T] = Future()
        self._waiting.put((job, result))
        return result

    def work(self) -> NoReturn:
        director, alive = self._director, 0.0
        while True:
            # Windows delivers Ctrl+C only between waits.
            with suppress(Empty):
                run_job(*self._waiting.get(timeout=0.5))
            # Or else the window, opened later, would take these hours for a crash.
            if monotonic() - alive > _ALIVE_SECONDS and director.clock().running:
                alive = monotonic()
                beat(director.path, director.saved_at, director.now())


def invite_all(devices: Devices, wanted: tuple[str, ...]) -> dict[str, str]:
    """Codes by the new phones' names, for roles such as `floor` or `dealer:3`."""
    taken, codes = {identity(device.name) for device in devices.paired}, {}
    for text in wanted:
        asked, table = text.partition(":")[::2]
        role = next((role for role in ROLES if role == asked), None)
        if role is None or not (table.isdecimal() and len(table) < 10 if role == "dealer" else not table):
            raise Refusal("bad_role", "“{role}” is no role. Use floor, desk or dealer:TABLE.", role=text)
        names = (f"{_(ROLES[role])} {number}" for number in count(int(table or 1)))
        name = next(name for name in names if identity(name) not in taken)
        taken.add(identity(name))
        codes[name] = devices.invite(role, name, int(table) if table else None)
    return codes
