"""`serve` looks after the event as the window does: a real process, a phone, and signals."""

import json
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.evening import read_state
from tests.session.laptop import kept
from tests.storage.files import not_on_windows
from tournament_director.base import paths
from tournament_director.club.preferences import PREFERENCES, Preferences
from tournament_director.session.director import Director
from tournament_director.session.heartbeat import last_alive
from tournament_director.storage import backups

WINDOWS = sys.platform == "win32"
# There, only a console can signal a process. It does so on a thread of its own, and so does this.
WITH_CTRL_C = """
import os, signal, threading, time
from tournament_director.cli.main import main

def interrupt():
    while not os.path.exists("ctrl-c"):
        time.sleep(0.02)
    signal.raise_signal(signal.SIGINT)

threading.Thread(target=interrupt, daemon=True).start()
main()
"""


@pytest.fixture
def event(new_evening, monkeypatch, pytestconfig):
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath))
    evening = new_evening("Anna", "Boris", "Carla").start()
    evening.director.close()
    return evening.director.path


@pytest.fixture
def stick(tmp_path):
    folder = backups.prepare_second_folder(tmp_path)
    Preferences(second_backup_folder=str(folder)).save()
    return folder


@contextmanager
def serving(event, *beside):
    """Gives the process, and a function with which a floor phone eliminates a player."""
    app = ["-c", WITH_CTRL_C] if WINDOWS else ["-m", "tournament_director"]
    call = [sys.executable, *app, "serve", event, *beside, "--port", "0", "--pair", "floor"]
    with subprocess.Popen(call, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            url, link = process.stdout.readline().strip(), process.stdout.readline().strip()
            with closing(HTTPConnection(url.split("/")[2], timeout=60)) as phone:
                phone.request("POST", "/api/pair", json.dumps({"code": link.partition("#")[2]}))
                token = {"Authorization": f"Bearer {json.load(phone.getresponse())['token']}"}

                def eliminate(name, query=""):
                    body = json.dumps({"do": "eliminate", "players": [{"player": name}]})
                    phone.request("POST", f"/api/commands{query}", body, token)
                    assert json.load(phone.getresponse())["ok"]

                yield process, eliminate
        finally:
            process.kill()


def end(process, ending=signal.SIGTERM):
    """Returns what it has written to standard error."""
    if WINDOWS:
        Path("ctrl-c").touch()
    else:
        process.send_signal(ending)
    assert process.wait(60) == 0
    return process.stderr.read()


@pytest.mark.parametrize("ending", [signal.SIGINT] if WINDOWS else [signal.SIGTERM, signal.SIGINT])
def test_it_backs_up_to_both_folders_when_it_begins_and_ends(event, stick, ending):
    with serving(event) as (process, eliminate):
        eliminate("Anna")
        assert end(process, ending) == ""
    assert kept() == kept(stick) == [("opened", 3), ("closed", 2)]


def test_it_backs_up_at_a_milestone(event):
    with serving(event) as (process, eliminate):
        eliminate("Anna")
        eliminate("Boris")
        end(process)
    assert kept() == [("opened", 3), ("finish", 1)]


def test_it_says_when_backups_fail_and_resume_and_serves_on(event, stick):
    stick.rmdir()
    with serving(event) as (process, eliminate):
        assert process.stderr.readline().startswith(f"The backup folder {stick} is missing.")
        eliminate("Anna")
        stick.mkdir()
        assert end(process) == f"Backups to {stick} have resumed.\n"
    assert kept(stick) == [("opened", 3), ("closed", 2)]


def test_it_says_when_the_laptops_folder_cannot_be_written(event):
    paths.home().mkdir(exist_ok=True)
    paths.backups_folder().write_text("a file")
    with serving(event) as (process, _eliminate):
        assert end(process).startswith(f"No backup can be written to {paths.backups_folder()} (")


def test_its_heartbeat_goes_on_to_the_end(event):
    with serving(event) as (process, eliminate):
        eliminate("Anna")
        end(process)
    with Director.open(event, read_only=True) as saved:
        last_action = saved.saved_at
    assert last_alive(event, last_action) > last_action


@not_on_windows
def test_a_lost_file_is_told_and_the_paired_phone_goes_on_in_a_new_one(event):
    with serving(event) as (process, eliminate):
        eliminate("Anna")
        event.unlink()
        eliminate("Boris")
        process.kill()
        said = process.stderr.read()
    (new,) = paths.events_folder().glob("*.tdir")
    assert "was deleted" in said and str(new) in said
    assert read_state(new).phase == "finished"


def test_damaged_preferences_are_told_and_the_stick_stays_in_use(event, stick):
    PREFERENCES.path.write_bytes(PREFERENCES.path.read_bytes()[:-20])
    with serving(event) as (process, _):
        said = end(process)
    assert "preferences.json is damaged" in said and f"Backups still go to {stick}" in said
    assert kept(stick) == [("opened", 3)]


def test_it_serves_several_files_with_one_pairing_and_the_first_by_default(event, new_evening):
    side = new_evening("Dora", "Emil", "Fritz", "Gerd", name="Turbo").start().director
    named = f"?event={side.journal.event_id}"
    side.close()
    with serving(event, side.path, event) as (process, eliminate):
        eliminate("Anna")
        eliminate("Dora", named)
        assert end(process) == ""
    assert [len(read_state(path).playing) for path in (event, side.path)] == [2, 3]
