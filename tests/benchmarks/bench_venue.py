"""Five events of 600 in one window, each with a TV: from a key to the console, and the idle share of a core."""

from contextlib import ExitStack, contextmanager
from datetime import timedelta
from time import perf_counter, process_time

from PySide6.QtCore import Qt

from tests.benchmarks.fields import let_run, losers, running, window_on
from tests.benchmarks.measure import Figure, milliseconds, percentile
from tests.gui.hands import keys, press, settle, type_text
from tournament_director.session.director import Director

EVENTS, ENTRIES, TABLES, ROUNDS = 5, 600, 70, 500


def on_real_time(evening, number):
    """Let the clock run by itself, out of step with the others."""
    evening.do("set_terms", name=f"Event {number}")
    evening.director.close()
    start = perf_counter() - number * 61.2
    evening.director = Director.open(
        evening.director.path, now=lambda: evening.time + timedelta(seconds=perf_counter() - start)
    )
    evening.director.reopened = False  # or the window would ask about the time away


@contextmanager
def busy_room():
    with ExitStack() as stack:
        rooms = (range(first, first + TABLES) for first in range(1, EVENTS * TABLES, TABLES))
        evenings = [stack.enter_context(running(ENTRIES, tables)) for tables in rooms]
        for number, evening in enumerate(evenings, 1):
            on_real_time(evening, number)
        window = stack.enter_context(window_on(evenings[0]))
        for evening in evenings[1:]:
            window.take_over(evening.director)
        for desk in window.events.desks:
            window.tvs.add_window()
            tv = window.tvs.windows[-1]
            tv.resize(1920, 1080)
            window.tvs.channels.tune(tv.follows, desk.director.journal.event_id)
        window.activateWindow()
        settle()
        yield window
        assert all(desk.clock.running for desk in window.events.desks)
        assert len(window.tvs.windows) == EVENTS


def figures():
    times = {"changing the event": [], "search": [], "elimination": [], "undo": []}
    with busy_room() as window:
        let_run(3000)
        began, used = perf_counter(), process_time()
        let_run(10_000)
        share = (process_time() - used) / (perf_counter() - began)
        for name in [name for name in losers(ENTRIES) if len(name) == len(f"Player {ENTRIES}")][:ROUNDS]:
            former = window.desk
            times["changing the event"].append(milliseconds(keys, "Ctrl+E"))
            assert window.desk is not former
            keys("Ctrl+F")
            times["search"] += [milliseconds(type_text, letter) for letter in name]
            times["elimination"] += [milliseconds(press, Qt.Key.Key_Return) for _ in ("choose", "confirm")]
            assert window.desk.state.remaining == ENTRIES - 1
            times["undo"].append(milliseconds(keys, "Ctrl+Z"))
            assert window.desk.state.remaining == ENTRIES
    for what, taken in times.items():
        yield Figure(
            f"Five events of 600 with their TVs: key to console, {what}, 99th percentile",
            percentile(taken, 99),
            "ms",
            50,
        )
    yield Figure("Five events of 600 with their TVs: idle", share * 100, "% of a core", below=5)
