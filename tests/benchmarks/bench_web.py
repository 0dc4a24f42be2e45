"""How soon 1,000 open pages in another process see an elimination, and how late a Qt timer beside the server runs."""

import asyncio
import json
import re
import subprocess
import sys
import tempfile
from concurrent.futures import Future
from itertools import pairwise
from pathlib import Path
from time import perf_counter, time

from tests.benchmarks.measure import Figure, percentile

PAGES, PLAYERS, CHANGES, TICK_MS = 1000, 2000, 20, 10


async def page(port, player):
    """When each number of players left was first seen."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(f"GET /api/events?player={player} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n\r\n".encode())
    seen = {}
    while PLAYERS - CHANGES not in seen and (data := await reader.read(65536)):
        seen |= {int(left): time() for left in re.findall(rb'"remaining":(\d+)', data)}
    return seen, writer


async def pages(port):
    print(
        json.dumps([list(seen.items()) for seen, _ in await asyncio.gather(*(page(port, n + 1) for n in range(PAGES)))])
    )


def figures():
    from PySide6.QtCore import QEventLoop, Qt, QTimer
    from PySide6.QtWidgets import QApplication

    from tests.evening import Evening, field
    from tournament_director.base.worker import fulfil
    from tournament_director.session.session import Session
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
        server = Server(session := Session(evening.director), on_desk)
        server.start("127.0.0.1", 0)
        clients = subprocess.Popen([sys.executable, "-m", __name__, str(server.port)], stdout=subprocess.PIPE)
        timers = [
            QTimer(interval=interval, timerType=Qt.TimerType.PreciseTimer, timeout=work)
            for interval, work in ((TICK_MS, tick), (400, change))
        ]
        for timer in timers:
            timer.start()
        loop.exec()
        for timer in timers:
            timer.stop()
        sightings = json.loads(clients.communicate()[0])
        server.stop()
        session.close()
    # A page that skips a state has seen that change with the next.
    delays = [min(at for n, at in seen if n <= left) - began for seen in sightings for left, began in changed.items()]
    late = max(after - before for before, after in pairwise(ticks)) * 1000 - TICK_MS
    yield Figure("1,000 pages see a change, 99th percentile", percentile(delays, 99) * 1000, "ms", below=250)
    yield Figure("The console's timer meanwhile, at its latest", late, "ms", below=50)


if __name__ == "__main__":
    asyncio.run(pages(int(sys.argv[1])))
