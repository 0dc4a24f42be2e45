"""Every test runs in English, offscreen, on loopback, and with a home folder of its own."""

import gc
import os
import sys
from threading import Event, current_thread, main_thread

import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import providers
from sqlite_utils import Database

from tests.print_server import PrintServer, keep_from_real_printers
from tournament_director.base import files, i18n
from tournament_director.base.worker import Worker
from tournament_director.gui.shell.process import collect_what_is_due

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":
    # Offscreen, Qt does not ask Windows for its fonts.
    os.environ["QT_QPA_FONTDIR"] = os.environ["WINDIR"] + "\\Fonts"
os.environ["TOURNAMENT_DIRECTOR_HOST"] = "127.0.0.1"
keep_from_real_printers()
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # no word to the real desktop
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# Hypothesis also draws on the constants of whichever modules are loaded, and has no setting against it. The examples
# would then depend on which tests a process has run before.
assert providers._get_local_constants
providers._get_local_constants = providers.Constants


@pytest.fixture(autouse=True)
def _garbage():
    """As in the app, no other thread may collect Qt's objects."""
    gc.disable()
    yield
    collect_what_is_due()


@pytest.fixture(autouse=True)
def _unsynced(request, monkeypatch):
    """Only a test marked `durable` waits for the disk when it commits an event or writes a file."""
    execute = Database.execute

    def without_waiting(db, sql, *values, **named):
        return execute(db, sql.replace("PRAGMA synchronous = EXTRA", "PRAGMA synchronous = OFF"), *values, **named)

    if not request.node.get_closest_marker("durable"):
        monkeypatch.setattr(Database, "execute", without_waiting)
        monkeypatch.setattr(os, "fsync", os.fstat)  # still fails on a closed file
        monkeypatch.setattr(files, "_flush_drive_cache", os.fstat)


@pytest.fixture(autouse=True)
def _workers_in_step(request, monkeypatch):
    """A worker's job is done, on its own thread, before the test goes on. So no outcome depends on who is quicker.

    A test marked `concurrent` goes on at once, and has to hold its jobs at a gate.
    """
    add = Worker.add

    def add_and_wait(worker, job):
        add(worker, job)
        if current_thread() is main_thread():
            add(worker, (done := Event()).set)
            assert done.wait(50), "A job waits for the test. Mark the test `concurrent`."
            worker.wait(50)

    if not request.node.get_closest_marker("concurrent"):
        monkeypatch.setattr(Worker, "add", add_and_wait)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TOURNAMENT_DIRECTOR_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")  # no country, on any system
    i18n.set_language("en")
    return tmp_path / "home"


@pytest.fixture
def new_evening(tmp_path):
    """Makes events in real files; see `tests.evening.Evening`."""
    from tests.evening import Evening

    made = []

    def make(*names, **terms):
        made.append(Evening(tmp_path / f"event-{len(made) + 1}.tdir", *names, **terms))
        return made[-1]

    yield make
    for evening in made:
        evening.director.close()


@pytest.fixture
def print_server():
    """A print server of the test's own, with no printer until `add` makes one; see `tests.print_server`."""
    with PrintServer.running() as server:
        yield server
