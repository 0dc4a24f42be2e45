"""The routes that anyone may ask for."""

import asyncio
import json
from collections.abc import Callable

from aiohttp import web
from msgspec.json import encode

from tournament_director.base import i18n
from tournament_director.base.paths import resource
from tournament_director.base.worker import Worker
from tournament_director.views.search import Finder

from .live import Live, Snapshot, whole_number
from .public import Json
from .rules import find_rules
from .words import PUBLIC

ROWS = 100
MATCHES = 12
QUERY_LENGTH = 80
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class Pages:
    def __init__(self, live: Live, snapshot: Callable[[], Snapshot]) -> None:
        self._live, self._snapshot = live, snapshot
        self._finders = {False: Finder(), True: Finder()}
        self._files = {path.name: path for path in (*resource("web").iterdir(), resource("icon.svg"))}
        # A walk through a large field must not hold up the live pages.
        self._worker = Worker("web-lists")

    def add_routes(self, app: web.Application) -> None:
        app.router.add_get("/", self._file, name="players.html")
        app.router.add_get("/clock", self._file, name="clock.html")
        app.router.add_get("/staff", self._file, name="staff.html")
        app.router.add_get("/words.js", self._words)
        app.router.add_get("/static/{name}", self._file)
        app.router.add_get("/api/events", self._live.stream, allow_head=False)
        app.router.add_get("/api/now", self._live.once)
        app.router.add_get("/api/status", self._status)
        app.router.add_get("/api/players", self._players)
        app.router.add_get("/api/{list:prizes|standings}", self._list)
        app.router.add_get("/api/rules", self._rule_book)
        app.on_cleanup.append(self._close)

    async def _close(self, app: web.Application) -> None:
        self._worker.close()

    async def _answer(self, work: Callable[[], Json]) -> web.Response:
        body = await asyncio.wrap_future(self._worker.submit(lambda: encode(work())))
        return web.Response(body=body, content_type="application/json", charset="utf-8")

    async def _file(self, request: web.Request) -> web.Response:
        path = self._files.get(request.match_info.get("name") or request.match_info.route.name or "")
        if path is None or path.suffix not in _TYPES:
            raise web.HTTPNotFound
        return web.Response(body=path.read_bytes(), content_type=_TYPES[path.suffix], charset="utf-8")

    async def _words(self, request: web.Request) -> web.Response:
        words = {message: i18n._(message) for message in PUBLIC}
        script = f"window.LANGUAGE = {json.dumps(i18n.language())};\nwindow.WORDS = {json.dumps(words)};\n"
        return web.Response(text=script, content_type="text/javascript")

    async def _status(self, request: web.Request) -> web.Response:
        public, snapshot = self._live.public, self._snapshot()
        return await self._answer(lambda: public.status(snapshot.reading()))

    async def _players(self, request: web.Request) -> web.Response:
        public, query = self._live.public, request.query.get("q", "")[:QUERY_LENGTH].strip()

        def find() -> Json:
            found = self._finders[public.short_names].find(public.masked, query, most=MATCHES) if query else []
            return {"rows": [public.player(public.state.entries[entry].player) for entry in found]}

        return await self._answer(find)

    async def _list(self, request: web.Request) -> web.Response:
        public, start = self._live.public, whole_number(request, "from") or 0

        def page() -> Json:
            rows = public.prizes if request.match_info["list"] == "prizes" else public.standings
            return {"rows": rows[start : start + ROWS], "total": len(rows)}

        return await self._answer(page)

    async def _rule_book(self, request: web.Request) -> web.Response:
        options, query = self._live.public.state.terms.options, request.query.get("q", "")[:QUERY_LENGTH]
        return await self._answer(lambda: {"rows": find_rules(options, query)})
