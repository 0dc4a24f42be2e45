"""200 saves of The Tournament Director, each as large as the largest real ones, from a folder to event files."""

import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from tests.benchmarks.measure import Figure, milliseconds
from tests.tdt import New, buyin, game_round, offer, player, prize, tournament, write
from tournament_director.club.saves.reading import read_save

SAVES = 200
PLAYERS = 30
BYTES = 220_000
# What the import ignores, but has to parse, is most of a real save.
LAYOUT = [New("Cell", Name=f"Cell {n}", Left=n, Top=n, Shown=True, Html='<b class="x">Pot</b>') for n in range(2100)]


def evening(week):
    """Make an evening at which every third player rebuys and every second takes an add-on."""
    start = week * 7 * 24 * 60
    names = [f"Player {number}" for number in Random(week).sample(range(100), PLAYERS)]
    players = []
    for place, name in enumerate(names, 1):
        end = {"out": start + 300 - 5 * place, "by": [names[place // 2 - 1]]} if place > 1 else {}
        buyins = [buyin(at=start - 10, **end)]
        if place % 3 == 0:
            buyins = [buyin(at=start - 10, out=start + place, by=names[:1]), buyin(at=start + place + 1, **end)]
        players.append(player(name, *buyins, add_ons=[buyin(at=start + 60)] * (place % 2)))
    return tournament(
        *players,
        prizes=[prize(place, amount, names[place - 1]) for place, amount in enumerate((2500, 1800, 1200), 1)],
        levels=[game_round(25 * level, 50 * level) for level in range(1, 26)],
        formula="n - r + 1 + nh",
        start=start,
        end=start + 290,
        Title=f"Week {week + 1}",
        Rebuys=offer(),
        AddOns=offer(),
        Layout=LAYOUT,
    )


def import_all(saves, events):
    command = [sys.executable, "-m", "tournament_director", "import", saves, "--into", events]
    subprocess.run(command, check=True, capture_output=True)


def figures():
    with tempfile.TemporaryDirectory() as folder:
        saves, events = Path(folder, "saves"), Path(folder, "events")
        files = [write(saves / f"{week}.tdt", evening(week), ("3.4.3", "3.7.2")[week % 2]) for week in range(SAVES)]
        assert min(file.stat().st_size for file in files) >= BYTES
        read = milliseconds(read_save, files[0])
        taken = milliseconds(import_all, saves, events)
        assert len(list(events.glob("*.tdir"))) == SAVES
    yield Figure("Reading a save of 220 kB", read, "ms")
    yield Figure("200 saves of 220 kB and 30 players to event files", taken / 1000, "s", below=30)
