"""The routes for staff phones: their words, pairing, the search for a player, and commands."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from typing import Protocol, TypeVar

import msgspec
from aiohttp import web

from tournament_director.api.event_file import refused
from tournament_director.base import i18n
from tournament_director.base.refusal import Refusal
from tournament_director.base.worker import Worker
from tournament_director.session.session import Session
from tournament_director.views.search import PlayerFinder

from .commands import Json, carry_out, read_order
from .devices import Device, Devices
from .live import LiveSnapshot
from .public_routes import QUERY_LENGTH
from .staff_view import staff_snapshot, view
from .staff_words import WORDS

FAILURES_ALLOWED = 10
FAILURE_SECONDS = 60
_ADDRESSES_KEPT = 4096
_MOST_FOUND = 30
_STATUS = {"bad_json": 400, "not_paired": 401, "bad_code": 401, "not_allowed": 403, "too_many_attempts": 429}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": str(FAILURE_SECONDS)}}

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]
T = TypeVar("T")


class OnDesk(Protocol):
    """A function that runs a job on the thread that owns the session."""

    def __call__(self, job: Callable[[], T], /) -> Future[T]: ...


class FailedAttempts:
    """Wrong codes or tokens in the last minute, by address."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._times: dict[str | None, list[float]] = {}

    def check(self, address: str | None) -> None:
        if len(self._recent(address)) >= FAILURES_ALLOWED:
            raise Refusal("too_many_attempts", "Too many failed attempts. Wait a minute, then scan a new code.")

    def note(self, address: str | None) -> None:
        self._times[address] = [*self._recent(address), self._clock()]
        if len(self._times) > _ADDRESSES_KEPT:
            del self._times[next(iter(self._times))]

    def _recent(self, address: str | None) -> list[float]:
        return [at for at in self._times.get(address, ()) if self._clock() - at < FAILURE_SECONDS]


def _not_paired() -> Refusal:
    return Refusal("not_paired", "This phone is not paired. Scan a pairing code on the console's Screens page.")


async def _body(request: web.Request) -> Json:
    try:
        return msgspec.json.decode(await request.read(), type=Json)
    except (ValueError, RecursionError) as error:
        raise Refusal("bad_json", "The request has to be one JSON object.") from error


class StaffRoutes:
    def __init__(
        self, session: Session, on_desk: OnDesk, devices: Devices, snapshot: Callable[[], LiveSnapshot]
    ) -> None:
        self._session, self._on_desk, self._devices, self._snapshot = session, on_desk, devices, snapshot
        self._wrong_codes, self._wrong_tokens = FailedAttempts(), FailedAttempts()
        self._finder, self._searcher = PlayerFinder(), Worker("staff-search")

    def add_routes(self, app: web.Application) -> None:
        app.router.add_get("/api/staff/words", self.answering(self.words))
        app.router.add_post("/api/pair", self.answering(self.pair))
        app.router.add_get("/api/device", self.answering(self.device))
        app.router.add_get("/api/staff/players", self.answering(self.players))
        app.router.add_post("/api/commands", self.answering(self.command))
        app.on_cleanup.append(self._close)

    async def _close(self, app: web.Application) -> None:
        self._searcher.close()

    def answering(self, work: Callable[[web.Request], Awaitable[Json]]) -> Handler:
        async def handle(request: web.Request) -> web.Response:
            try:
                answer, status = await work(request), 200
            except Refusal as refusal:
                answer = refused(refusal, self._snapshot().state.terms.currency)
                status = _STATUS.get(refusal.code, 200)
            return web.json_response(answer, status=status, headers=_HEADERS.get(status))

        return handle

    async def words(self, request: web.Request) -> Json:
        return {"language": i18n.language(), "words": {key: i18n._(text) for key, text in WORDS.items()}}

    async def pair(self, request: web.Request) -> Json:
        code = (await _body(request)).get("code")
        self._wrong_codes.check(request.remote)
        if isinstance(code, str) and (token := self._devices.pair(code)):
            return {"ok": True, "token": token}
        self._wrong_codes.note(request.remote)
        raise Refusal("bad_code", "This code is used up or has expired. Show a new one on the console.")

    async def device(self, request: web.Request) -> Json:
        device = self._holder(request)
        known, buttons = request.query.get("version", ""), request.query.get("buttons")
        seen = await asyncio.wrap_future(self._on_desk(lambda: staff_snapshot(self._session, device, known, buttons)))
        return {"ok": True, **view(seen, device)}

    async def players(self, request: web.Request) -> Json:
        """Find players by name or seat, the best fit first. The floor finds only those who are still in."""
        role, state = self._holder(request).role, self._snapshot().state
        if role == "dealer":
            raise Refusal("not_allowed", "This phone may not do that. Use the console.")
        text = request.query.get("q", "")[:QUERY_LENGTH]

        def find() -> Json:
            found = self._finder.find(state, text, playing_only=role == "floor", most=_MOST_FOUND)
            return {"ok": True, "players": [state.entries[entry].player for entry in found]}

        return await asyncio.wrap_future(self._searcher.submit(find))

    async def command(self, request: web.Request) -> Json:
        device = self._holder(request)
        order = read_order(device, await _body(request))

        def job() -> Json:
            # It may have been revoked while the command waited for its turn.
            if device not in self._devices.paired:
                raise _not_paired()
            return carry_out(self._session, order)

        return await asyncio.wrap_future(self._on_desk(job))

    def _holder(self, request: web.Request) -> Device:
        """Return the device whose token a request bears. A valid one always passes, so nobody can lock staff out."""
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() == "bearer" and token:
            if device := self._devices.holder(token.strip()):
                return device
            self._wrong_tokens.check(request.remote)
            self._wrong_tokens.note(request.remote)
        raise _not_paired()
