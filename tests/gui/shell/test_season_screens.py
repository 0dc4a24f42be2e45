"""From the Club window and the open event to the TV and the phones."""

import json
from urllib.request import urlopen

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.club.saves.test_history import week
from tests.gui.dialogs.test_importing import drop
from tests.gui.hands import button, click, dialog, let_pass, settle, words
from tests.league import season_with
from tournament_director.club.members import store
from tournament_director.club.members.member import Member
from tournament_director.gui.dialogs.club.dialog import ClubDialog
from tournament_director.gui.pages.screens.monitor_cards import MonitorCard


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=30_000)


def club_is_read():
    return isinstance(dialog(), ClubDialog) and dialog().seasons.table


def test_a_folder_of_saves_becomes_a_table_on_the_tv_with_no_event_open(open_window, tmp_path, until, new_evening):
    week(tmp_path / "saves", 1)
    week(tmp_path / "saves", 2, "Cleo", "Anna")
    window = open_window()
    drop(window.windowHandle(), QPoint(700, 400), files=[tmp_path / "saves"])
    until(lambda: dialog() and "2 events" in words(dialog()))
    click(dialog(), "Import")
    until(club_is_read)
    club, screens = dialog(), window.season_screens
    click(club, "Show on the TV")
    assert "1 | Anna | 2 | 3 | 2 | Cleo | 1 | 2 | 3 | Bert | 1 | 1" in " | ".join(screens.window.lines)
    QTest.keyClick(screens.window, Qt.Key.Key_Escape)
    assert screens.window is None
    click(club, "Show on the TV")
    click(club, "Take off the TV")
    assert screens.window is None
    click(club, "Show on the TV")
    club.accept()
    window.take_over(new_evening("Anna").director)
    settle()
    assert (screens.window, len(window.tvs.windows)) == (None, 1)
    assert "Starting soon" in window.tvs.windows[0].lines


def test_with_an_event_open_it_is_on_for_two_minutes_above_the_clock(open_window, new_evening, until):
    season_with(new_evening("Zoe"))
    window = open_window(new_evening("Anna", "Ben").start())
    until(lambda: not window.directory_service.busy)
    club = window.show_club()
    until(club_is_read)
    click(club, "Show on the TV")
    (tv,) = window.tvs.windows
    let_pass(window, seconds=119)
    assert {"Spring", "Cleo", "Level 1 · 18:01 · 25 / 50"} <= set(tv.lines)
    let_pass(window, seconds=1)
    assert ("Cleo" in tv.lines, button(club, "Show on the TV").isEnabled()) == (False, True)


def test_the_open_event_s_table_is_offered_on_screens_and_moves_at_the_finish(open_window, new_evening, until):
    evening = new_evening("Anna", "Ben", "Cleo", "Dan").start()
    season_with(evening)
    window = open_window(evening)
    window.phones.use_network("127.0.0.1")
    until(lambda: window.tvs.tv_settings.season)
    click(window.console, "Screens")
    window.tvs.toggle()
    scene = window.console.findChild(MonitorCard).scene
    scene.setCurrentIndex(scene.findText("Season table"))
    (tv,) = window.tvs.windows
    assert "1 | Cleo | 1 | 9" in " | ".join(tv.lines)
    evening.out("Cleo", "Dan", "Ben")
    until(lambda: "1 | Anna | 2 | ↑2 | +16 | 19" in " | ".join(tv.lines))
    window.directory_service.change(lambda db: store.add(db, Member("Anna", publishing="hidden")))
    until(lambda: "Anonymous" in tv.lines)

    def leader_on_phones():
        with urlopen(f"{window.phones.url}api/season", timeout=30) as answer:
            return json.load(answer)["rows"][0]["player"]

    until(lambda: leader_on_phones() == "Anonymous")
    evening.do("undo")
    until(lambda: leader_on_phones() == "Cleo")
