"""How soon 1,000 open pages in another process see an elimination while ten floor phones act and follow their stream.

Also how soon those phones are answered, and how late a Qt timer beside the server runs.
"""

import asyncio
import json
import re
import subprocess
import sys
import tempfile
from concurrent.futures import Future
from contextlib import AsyncExitStack
from itertools import count, pairwise
from pathlib import Path
from time import perf_counter, time

from tests.benchmarks.measure import Figure, percentile

PAGES, PLAYERS, CHANGES, TICK_MS = 1000, 2000, 20, 10
PHONES, SECONDS_BETWEEN_TAPS = 10, 2
FIRST_SCREEN = [[name, {}] for name in ("home", "room_tables", "calls", "called_clock")]  # what a floor phone follows


async def page(port, player):
    """When each number of players left was first seen."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(f"GET /api/events?player={player} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n\r\n".encode())
    seen = {}
    while PLAYERS - CHANGES not in seen and (data := await reader.read(65536)):
        for left in re.findall(rb'"remaining":(\d+)', data):
            seen.setdefault(int(left), time())  # a phone's action sends the same number again
    return seen, writer


async def follow(client):
    async with client.get("/api/staff/stream", params={"views": json.dumps(FIRST_SCREEN)}) as stream:
        first = b""
        while b"\n\n" not in first:
            first += await stream.content.readany()
        views = json.loads(first.partition(b"\n\n")[0].removeprefix(b"data: "))["views"]
        assert all(view["answer"]["ok"] for view in views), views
        while await stream.content.readany():
            pass


async def tap(client, number, waits):
    """Move a table's button on and log a ruling in turn. Either is an action of which every page is told."""
    await asyncio.sleep(number * SECONDS_BETWEEN_TAPS / PHONES)
    for turn in count():
        command = {"do": "record_ruling", "text": "Dead hand"} if turn % 2 else {"do": "next_hand", "table": number + 1}
        body, began = {"commands": [command], "request": str(turn), "confirmed": [], "tapped": time() * 1000}, time()
        async with client.post("/api/commands", json=body) as response:
            answer = await response.json()
        assert answer["ok"], answer
        waits.append((began, time() - began))
        await asyncio.sleep(SECONDS_BETWEEN_TAPS)


async def room(port, tokens):
    from aiohttp import ClientSession

    waits = []
    async with AsyncExitStack() as stack, asyncio.TaskGroup() as tasks:
        staff = []
        for number, token in enumerate(tokens):
            client = ClientSession(f"http://127.0.0.1:{port}", headers={"Authorization": f"Bearer {token}"})
            await stack.enter_async_context(client)
            staff += [tasks.create_task(follow(client)), tasks.create_task(tap(client, number, waits))]
        pages = await asyncio.gather(*(page(port, n + 1) for n in range(PAGES)))
        for task in staff:
            task.cancel()
    print(json.dumps([[list(seen.items()) for seen, _ in pages], waits]))


def figures():
    from PySide6.QtCore import QEventLoop, Qt, QTimer
    from PySide6.QtWidgets import QApplication

    from tests.evening import Evening, field
    from tournament_director.base.worker import fulfil
    from tournament_director.session.session import Session
    from tournament_director.session.venue import Venue
    from tournament_director.web.server import Server

    QApplication.instance() or QApplication([])
    loop, ticks, changed, jobs = QEventLoop(), [], {}, []

    def on_desk(job):
        jobs.append((result := Future(), job))
        return result

    def tick():
        ticks.append(perf_counter())
        while jobs:
            fulfil(*jobs.pop())

    def change():
        if len(changed) == CHANGES or clients.poll() is not None:
            loop.quit()
        elif server.connected == PAGES:
            changed[evening.state.remaining - 1] = time()
            evening.out(f"Player {len(changed)}")

    with tempfile.TemporaryDirectory() as folder:
        evening = Evening(Path(folder, "event.tdir"), *field(PLAYERS)).start()
        server = Server(Venue(session := Session(evening.director)), on_desk)
        server.start("127.0.0.1", 0)
        tokens = [server.devices.pair(server.devices.invite("floor", f"Floor {n}")) for n in range(PHONES)]
        clients = subprocess.Popen([sys.executable, "-m", __name__, str(server.port), *tokens], stdout=subprocess.PIPE)
        timers = [
            QTimer(interval=interval, timerType=Qt.TimerType.PreciseTimer, timeout=work)
            for interval, work in ((TICK_MS, tick), (400, change))
        ]
        for timer in timers:
            timer.start()
        loop.exec()
        for timer in timers:
            timer.stop()
        sightings, waits = json.loads(clients.communicate()[0])
        server.stop()
        session.close()
    # A page that skips a state has seen that change with the next.
    delays = [min(at for n, at in seen if n <= left) - began for seen in sightings for left, began in changed.items()]
    late = max(after - before for before, after in pairwise(ticks)) * 1000 - TICK_MS
    answered = [wait for began, wait in waits if began >= min(changed.values())]
    what = "1,000 pages see a change while ten floor phones act, 99th percentile"
    yield Figure(what, percentile(delays, 99) * 1000, "ms", below=250)
    yield Figure("A floor phone's answer meanwhile, at its slowest", max(answered) * 1000, "ms")
    yield Figure("The console's timer meanwhile, at its latest", late, "ms", below=50)


if __name__ == "__main__":
    asyncio.run(room(int(sys.argv[1]), sys.argv[2:]))
