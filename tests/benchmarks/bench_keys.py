"""From a key to the repainted console: search, elimination and undo on the Floor page."""

from PySide6.QtCore import Qt

from tests.benchmarks.fields import losers, running, window_on
from tests.benchmarks.measure import Figure, milliseconds, percentile
from tests.gui.hands import keys, press, type_text

ROUNDS = 500  # with fewer, the 99th percentile is just the slowest


def figures():
    for size, goal in ((3_000, 50), (30_000, 200)):
        search, out, undo = [], [], []
        with running(size) as evening, window_on(evening) as window:
            # Numbers of full length, since "Player 12" is also the beginning of other names.
            for name in [name for name in losers(size) if len(name) == len(f"Player {size}")][:ROUNDS]:
                keys("Ctrl+F")
                search += [milliseconds(type_text, letter) for letter in name]
                out += [milliseconds(press, Qt.Key.Key_Return) for _ in ("choose", "confirm")]
                assert window.desk.state.remaining == size - 1
                undo.append(milliseconds(keys, "Ctrl+Z"))
                assert window.desk.state.remaining == size
        for what, times in (("search", search), ("elimination", out), ("undo", undo)):
            yield Figure(
                f"Key to console, {what}, {size:,} entries, 99th percentile", percentile(times, 99), "ms", goal
            )
        yield Figure(f"The slowest of those keys, {size:,} entries", max(*search, *out, *undo), "ms")
