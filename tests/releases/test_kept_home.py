"""All that a release left in the app's folder still applies. The files in home-1 are never saved again.

Its stored paths begin with /home/club. Beside the folder were a stick for backups, and a drawer with a third event.
"""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QTabBar, QTableView

from tests.evening import SEVEN_PM
from tests.gui import hands
from tests.gui.conftest import open_window  # noqa: F401 (a fixture)
from tournament_director import EventFile
from tournament_director.gui.kit import theme

RUNNING, FINISHED = "events/2026-03-06-1.tdir", "events/2026-02-27-1.tdir"
STICK = "stick/Tournament Director backups"
TOKENS = {
    "floor": "1hV9KU1JsxIg0TIwOKoi_OmFuN2lKTRT9R8wremgKM4",
    "desk": "91VWxyqNy3U7pe0wnx4ntudHxrYAggeNxWL5GkzDz4A",
    "dealer": "fYuU4zGoKUaxb-U0tOG_bZn6IcsmutGkkOBS7iU4PGI",
}


@pytest.fixture
def kept(home, tmp_path):
    """A copy as the app's folder, with the stored paths leading to it. The stick is in, and the drawer is not."""
    shutil.copytree(Path(__file__).with_name("home-1"), home)
    (tmp_path / STICK).mkdir(parents=True)

    def moved(stored):
        below = stored.removeprefix("/home/club/")
        return str((tmp_path / below.replace("home-1", home.name)).resolve())

    for file in home.glob("*.json"):
        pieces = file.read_text(encoding="utf-8").split('"')
        pieces = [json.dumps(moved(each))[1:-1] if each.startswith("/home/club/") else each for each in pieces]
        file.write_text('"'.join(pieces), encoding="utf-8")
    with closing(sqlite3.connect(home / "directory.sqlite")) as directory, directory:
        directory.create_function("moved", 1, lambda path: moved(path.decode()).encode())
        directory.execute("UPDATE events SET path = moved(path)")
    return home.resolve()


@pytest.fixture
def german(kept, open_window):  # noqa: F811
    """The start page, half an hour after the running event began."""
    window = open_window()
    window.watch.wait(minutes=30)
    yield window
    theme.apply_theme("dark")


@pytest.fixture
def window(german):
    german.choose_language("en")
    hands.settle()
    return german


@pytest.fixture
def console(window, kept):
    window.open_file(kept / RUNNING)
    hands.click(hands.dialog(), "Play went on")
    return window.console


def rows(parent):
    return [row for view in parent.findChildren(QTableView) if view.isVisible() for row in hands.cells(view)]


def status(path):
    with EventFile(path) as event:
        return event.apply({"do": "status"})


def test_the_language_the_theme_and_the_recent_events(german, qtbot):
    assert "Letzte Turniere" in hands.words(german)
    assert QApplication.palette().color(QPalette.ColorRole.Window).lightness() > 200
    items = german.shown.event_model.items
    qtbot.waitUntil(lambda: all(item.summary or item.problem for item in items), timeout=20_000)
    assert sorted(item.title for item in items) == ["February Final", "March Open", "autumn.tdir"]


def test_the_events_are_whole_and_a_player_id_that_was_given_twice_is_the_second_players(kept):
    finished, running = status(kept / FINISHED), status(kept / RUNNING)
    assert [(row["player"], row["prize"]) for row in finished["standings"]] == [
        ("Jonas Mueller", 15000),
        ("Anna Berg", 0),
        ("Ben Ott", 0),
    ]
    # Cleo Falk had the id 4 until her registration was undone.
    players = {player["id"]: player["name"] for player in running["players"]}
    assert players == {1: "Anna Berg", 2: "Jonas Müller", 3: "Ben Ott", 4: "Dirk Roth"}
    assert running["tables"][0]["seats"] == {"1": "Anna Berg", "2": "Jonas Müller", "4": "Dirk Roth"}
    assert (running["phase"], running["money"]["collected"]) == ("running", 22000)


def test_an_id_that_was_given_twice_stays_with_the_second_player_and_none_is_given_again(kept):
    for command in ({"do": "register", "player": "Eva Sand", "override": "Held up"}, {"do": "undo"}) * 2:
        with EventFile(kept / RUNNING) as event:
            assert event.apply(command)["ok"]
    with EventFile(kept / RUNNING) as event:
        assert event.apply({"do": "register", "player": "Cleo Falk", "override": "Held up"})["ok"]
    players = {player["id"]: player["name"] for player in status(kept / RUNNING)["players"]}
    assert players == {1: "Anna Berg", 2: "Jonas Müller", 3: "Ben Ott", 4: "Dirk Roth", 7: "Cleo Falk"}


def test_the_heartbeat_tells_when_play_may_have_stopped(window, kept):
    """The last action was at 19:05, and the last beat at 19:12."""
    window.open_file(kept / RUNNING)
    question = hands.words(hands.dialog())
    assert "Did play go on?" in question
    assert re.search(r"from (19|7):12:00.* to (19|7):30:00", question)
    hands.click(hands.dialog(), "Play stopped")
    window.close_event()
    clock = status(kept / RUNNING)["clock"]
    assert (clock["running"], clock["level"], clock["seconds_left"]) == (False, 1, 8 * 60)


def test_the_paper_and_the_choices_for_lists(console, window):
    console.show_page("print")
    assert hands.button(console, "A4").isChecked()
    chosen = window.preferences
    assert (chosen.chart_parts, chosen.by_surname, chosen.paid_places_only) == ("names", True, True)


def test_backups_go_on_to_the_second_folder(console, tmp_path, qtbot):
    qtbot.waitUntil(lambda: any((tmp_path / STICK).glob("*/*March Open.tdbackup")), timeout=20_000)


def test_the_prize_table_is_offered_and_pays_its_shares(console, window, kept):
    console.show_money("prizes")
    (choice,) = [box for box in console.findChildren(QComboBox) if "Club night" in map(box.itemText, range(9))]
    choice.setCurrentText("Club night")
    choice.activated.emit(choice.currentIndex())
    if question := hands.dialog():
        question.ok.click()
    window.close_event()
    assert status(kept / RUNNING)["prizes"] == [14000, 6000]


def test_the_club_rule_is_in_the_rule_book(console):
    console.show_page("rulings")
    tabs = console.page.findChild(QTabBar)
    (book,) = [index for index in range(tabs.count()) if "Rule book" in tabs.tabText(index)]
    QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(book).center())
    hands.settle()
    hands.type_text("coaster")
    assert rows(console.page)[0] == ["Drinks", "Club rule 1"]
    assert "Glasses stay off the felt." in hands.as_read(console.page)


def test_the_tv_has_its_colours_logo_short_names_and_choices(console, window):
    window.tvs.toggle()
    hands.settle()
    picture = window.tvs.windows[0].grab().toImage()
    colours = {picture.pixelColor(x, y).name() for x in range(0, picture.width(), 2) for y in range(picture.height())}
    assert picture.pixelColor(1, 1).name() == "#002244"
    assert {"#ffcc00", "#ff00ff"} <= colours  # the highlight and the logo
    tv_settings = window.tvs.tv_settings
    assert (tv_settings.look.showing("HDMI-1").scene, tv_settings.look.showing("HDMI-1").margin) == ("seats", 4)
    assert (tv_settings.start, tv_settings.state.players[1].name) == (SEVEN_PM, "Anna B.")


def test_the_sound_settings(console, window):
    sound = window.sounds.settings
    assert (sound.on, sound.volume, sound.speak, sound.muted) == (False, 40, False, {"minute", "break-over"})


def test_the_merge_joins_two_spellings_and_the_event_in_the_drawer_counts(window, qtbot):
    window.show_club()
    qtbot.waitUntil(lambda: not window.directory_service.busy, timeout=20_000)
    people = {row[0]: row[2] for row in hands.cells(hands.field(hands.dialog(), "People"))}
    assert people == {"Anna Berg": "2", "Ben Ott": "2", "Dirk Roth": "1", "Jonas Müller": "3", "Olga Lind": "1"}


def test_the_backup_is_listed_and_restores_and_stays_as_it_is(window, kept):
    (backup,) = kept.glob("backups/*/*.tdbackup")
    before = backup.read_bytes()
    hands.click(window, "Restore a backup")
    assert [row[1] for row in rows(hands.dialog())] == ["March Open"]
    hands.click(hands.dialog(), "Restore")
    hands.click(hands.dialog(), "Play went on")
    window.close_event()
    (restored,) = kept.glob("events/*restored*.tdir")
    assert (status(restored)["remaining"], status(kept / RUNNING)["remaining"]) == (4, 3)
    assert backup.read_bytes() == before


def test_the_paired_phones_still_send_commands(kept):
    with EventFile(kept / RUNNING) as event:
        assert event.apply({"do": "set_terms", "late_until": 400})["ok"]
    serve = [sys.executable, "-m", "tournament_director", "serve", kept / RUNNING, "--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]) as server:
        try:
            port = urlsplit(server.stdout.readline().strip()).port

            def ask(role, path, command=None):
                with closing(HTTPConnection("127.0.0.1", port, timeout=20)) as connection:
                    token = {"Authorization": f"Bearer {TOKENS[role]}"}
                    connection.request("POST" if command else "GET", path, command and json.dumps(command), token)
                    return json.load(connection.getresponse())

            devices = [ask(role, "/api/device")["device"] for role in TOKENS]
            assert [(each["role"], each["name"], each["table"]) for each in devices] == [
                ("floor", "Floor 1", None),
                ("desk", "Front desk", None),
                ("dealer", "Dealer 1", 1),
            ]
            assert ask("dealer", "/api/commands", {"do": "call_floor"})["ok"]
            assert ask("desk", "/api/commands", {"do": "register", "player": "Eva Sand"})["ok"]
            assert ask("floor", "/api/commands", {"do": "eliminate", "players": [{"player": 4}]})["ok"]
        finally:
            server.terminate()
    after = status(kept / RUNNING)
    assert (after["entries"], after["standings"][0]["player"]) == (5, "Dirk Roth")
